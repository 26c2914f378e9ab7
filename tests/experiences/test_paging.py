import pytest

from hivemem import ConflictError, Filter, NewExperience, ValidationError
from tests.support.reading import contents


@pytest.mark.parametrize("where", [None, Filter(tags=["all"]), Filter(agent="a")])
def test_pages_hold_each_item_once_and_say_when_there_are_more(project, where):
    ids = project.record_many(NewExperience(str(n), tags=["all"], agent="a") for n in range(9))
    pages = [project.list(where, limit=3)]
    while pages[-1].next:
        pages.append(project.list(where, limit=3, after=pages[-1].next))
    assert [[item.id for item in page] for page in pages] == [ids[:3], ids[3:6], ids[6:]]


def test_writes_between_pages_cause_no_skip_even_when_the_clock_goes_back(project, clock):
    ids = project.record_many(NewExperience(text) for text in "abcd")
    first = project.list(limit=2)
    project.purge(ids[1])
    clock.advance(days=-1)
    project.record("e")
    assert contents(project.list(after=first.next)) == ["c", "d", "e"]


def test_the_feed_tells_who_did_what_in_order(project):
    coder = project.as_agent("coder")
    item = coder.record("x")
    coder.update(item.id, content="y")
    for call in (coder.archive, coder.unarchive, coder.delete, coder.restore, coder.redact):
        call(item.id)
    project.purge(item.id)
    changes = project.changes()
    assert " ".join(change.type for change in changes) == (
        "created updated archived unarchived deleted restored redacted purged"
    )
    assert {(change.entity, change.id) for change in changes} == {("experience", item.id)}
    assert [change.agent for change in changes] == ["coder"] * 7 + [None]
    assert changes[0].time == item.created_at


def test_the_feed_resumes_from_every_cursor(project):
    project.record_many(NewExperience(str(n), tags=[f"t{n % 2}"]) for n in range(6))
    changes = project.changes()
    for place, change in enumerate(changes):
        assert project.changes(change.cursor) == changes[place + 1 :]
    assert (project.changes(limit=5).next, project.changes(limit=6).next) == (
        (changes[4].cursor, None)
    )
    assert project.changes(where=Filter(tags=["t1"])) == changes[1::2]


def test_a_cursor_that_would_leave_a_gap_is_refused(db, project):
    other = db.collective("other", embedder=None)
    other.record("x")
    project.record_many(NewExperience(str(n)) for n in range(5))
    changes = project.changes()
    db.compact(keep_changes=2)
    assert project.changes() == project.changes(changes[2].cursor) == changes[3:]
    with pytest.raises(ConflictError, match="trimmed"):
        project.changes(changes[1].cursor)
    with pytest.raises(ConflictError, match="another"):
        project.changes(other.changes()[0].cursor)
    with pytest.raises(ValidationError, match="cursor"):
        project.changes("3")
