"""The change feed gives every change once, in order, and resumes from a cursor."""

from itertools import islice

import pytest

import hivemem
from hivemem import ConflictError, NewExperience
from tests.support.processes import PATIENCE, Child, elsewhere, together

WRITERS, ROUNDS = 4, 10
TOTAL = WRITERS * ROUNDS * 6


def write(number, target):
    """Returns the changes that it made, in order."""
    made = []
    with hivemem.open(target, durability="fast") as db:
        agent = db.collective("notes").as_agent(str(number))
        for _ in range(ROUNDS):
            first, second, third = agent.record_many(map(NewExperience, "abc"))
            agent.update(first, content="d")
            with pytest.raises(ConflictError):  # A write that is undone leaves no hole.
                agent.update(first, content="e", expected_version=1)
            agent.delete(second)
            agent.purge(third)
            made += [("created", id) for id in (first, second, third)]
            made += [("updated", first), ("deleted", second), ("purged", third)]
    return made


def watched(target, cursor, count):
    with hivemem.open(target) as db:
        return list(islice(db.collective("notes").watch(cursor, timeout=PATIENCE), count))


def polled(target, cursor):
    seen = []
    with hivemem.open(target, read_only=True) as db:
        while len(seen) < TOTAL:
            after = seen[-1].cursor if seen else cursor
            seen += db.collective("notes").changes(after, limit=7)
            with db.collective("notes").watch(after, timeout=PATIENCE) as watch:
                next(watch)
    return seen


def test_followers_of_concurrent_writers_all_see_one_whole_sequence(target, db):
    notes = db.collective("notes", embedder=None)
    start = notes.watch().cursor
    followers = [Child(watched, target, start, TOTAL), Child(polled, target, start)]
    made = together(WRITERS, write, target)
    log = notes.changes()
    assert [follower.result() for follower in followers] == [log, log]
    assert [change.cursor for change in log] == sorted({change.cursor for change in log})
    for number, own in enumerate(made):
        assert [(change.type, change.id) for change in log if change.agent == str(number)] == own


def test_a_cursor_outlives_its_process_and_compaction_or_else_is_refused(target, db):
    notes = db.collective("notes", embedder=None)
    notes.record_many(NewExperience(str(number)) for number in range(10))
    log = notes.changes()
    db.compact(keep_changes=5)
    assert elsewhere(watched, target, log[4].cursor, 5) == log[5:]
    with pytest.raises(AssertionError, match=r"ConflictError.*older than the trimmed log"):
        elsewhere(watched, target, log[3].cursor, 1)
