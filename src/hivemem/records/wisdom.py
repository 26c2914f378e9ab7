"""An owner's wisdom. It lives in a collective of its own, which no list shows and no agent joins.

So it is logged, audited, exported and replicated like any other record.
"""

import json
from typing import NamedTuple

from hivemem.errors import NotFoundError, ValidationError
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import Store
from hivemem.model.ids import to_uuid
from hivemem.model.knowledge import Pattern
from hivemem.model.times import to_datetime
from hivemem.records import collectives
from hivemem.sql.clause import Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import Index


class PatternRow(NamedTuple):
    id: bytes
    created_at: int
    category: str
    confidence: float
    sources: str
    tags: str | None
    content: str
    embedding: bytes | None


PATTERNS = RecordType(
    "pattern",
    "patterns",
    PatternRow,
    indexes=[Index(("created_at", "id")), Index(("seq",))],
    embeds="content",
)


def collective_of(tx: Tx, owner: str | None) -> CollectiveRow | None:
    return collectives.named(tx, *_address(owner))


def ensure_collective(
    store: Store, tx: Tx, owner: str | None, source: collectives.VectorSource
) -> CollectiveRow:
    name, purpose = _address(owner)
    return collectives.ensure(store, tx, name, source, owner, purpose)


def owned(tx: Tx, owner: str | None) -> list[CollectiveRow]:
    """An owner's collectives, oldest first."""
    theirs = Clause("r.owner IS NULL") if owner is None else Clause("r.owner = ?", owner)
    found = collectives.listed(tx, Clause("r.purpose = ''") & theirs)
    return sorted(found, key=lambda collective: collective.created_at)


def require_sources(tx: Tx, names: list[str], owner: str | None) -> None:
    for name in names:
        collective = collectives.named(tx, name)
        if collective is None:
            raise NotFoundError(f"there is no collective named {name!r}")
        if collective.owner != owner:
            raise ValidationError(
                f"the owner of the source {name!r} is {collective.owner!r}, and owner is {owner!r}:"
                " wisdom stays among one owner's collectives"
            )


def to_pattern(row: PatternRow, owner: str | None) -> Pattern:
    return Pattern(
        to_uuid(row.id),
        row.content,
        row.category,
        tuple(json.loads(row.sources)),
        row.confidence,
        tuple(json.loads(row.tags or "[]")),
        owner,
        to_datetime(row.created_at),
    )


def _address(owner: str | None) -> tuple[str, str]:
    """A name and a purpose. An owner may have any name, so having none takes another purpose."""
    return ("wisdom", "unowned wisdom") if owner is None else (owner, "wisdom")
