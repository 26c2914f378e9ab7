"""More ids in one call than a statement may have variables, on either backend."""

from uuid import UUID

import pytest

from hivemem import Filter, NewExperience, NotFoundError
from tests.faults.scale import scaled

IDS = 300_000
STORED = scaled(10, IDS)


def test_300_000_ids_are_delegated_and_deleted_all_or_none(db):
    notes = db.collective("notes", embedder=None)
    ann, bob = notes.as_agent("ann"), notes.as_agent("bob")
    kept, *ids = ann.record_many(NewExperience("note", scope="private") for _ in range(STORED + 1))
    padded = [*ids, *(UUID(int=number) for number in range(IDS - STORED + 1))]
    with pytest.raises(NotFoundError):
        ann.access.delegate("bob", ids=padded)
    assert bob.count() == 0
    ann.access.delegate("bob", ids=ids)
    where = Filter(ids=padded)
    assert bob.count(where) == STORED
    assert ann.forget(where) == STORED
    assert ([item.id for item in ann.list()], bob.count()) == ([kept], 0)
