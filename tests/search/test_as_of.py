"""What held at an earlier time."""

from datetime import UTC, datetime, timedelta

import pytest

from hivemem import Filter, ValidationError


def month(number, day=1):
    return datetime(2025, number, day, tzinfo=UTC)


@pytest.fixture
def homes(alice):
    made = [None]
    for city, number in (("Berlin", 1), ("Lisbon", 4), ("Oslo", 7)):
        old = made[-1] and made[-1].id
        made.append(alice.record(f"Lives in {city}", created_at=month(number), supersedes=old))
    return made[1:]


@pytest.mark.parametrize("mode", ["hybrid", "vector", "keyword"])
def test_each_time_has_its_own_fact(bob, homes, mode):
    def held(as_of, **how):
        hits = bob.search("lives in Berlin", mode=mode, as_of=as_of, **how)
        return [hit.experience for hit in hits]

    instant = timedelta(microseconds=1)
    assert held(month(1) - instant) == []
    assert held(month(1)) == held(month(4) - instant) == [homes[0]]
    assert held(month(4)) == [homes[1]]
    assert held(month(12)) == held(None) == held(datetime.max.replace(tzinfo=UTC)) == [homes[2]]
    assert held(month(5), where=Filter(include_superseded=True)) == homes[:2]
    assert held(month(5), where=Filter(include_superseded=True, until=month(2))) == homes[:1]


def test_a_context_holds_nothing_from_later(alice, bob, homes):
    berlin = alice.update(homes[0].id, pinned=True)
    doubt = bob.record("Never lived in Berlin", supersedes=berlin.id)
    alice.relations.add(doubt.id, berlin.id, "contradicts")
    alice.insights.store("Moves often", [berlin.id])
    bob.activity.register("Checking addresses")
    then = bob.context("lives", as_of=month(3), include_neighbours=True)
    assert then.recent == then.pinned == (berlin,)
    assert [(hit.experience, hit.disputed) for hit in then.similar] == [(berlin, ())]
    assert not (then.insights or then.active_agents or then.neighbours or then.disputes)
    assert bob.context(as_of=month(5)).pinned == (homes[1],)


def test_dates_in_the_query_are_relative_to_that_time(project):
    wanted = project.record("Ate soup", created_at=month(3, 9))
    project.record("Ate soup", created_at=month(2, 1))
    best = project.search("ate yesterday", as_of=month(3, 10))[0]
    assert (best.experience, best.parts["date"] > 0) == (wanted, True)


@pytest.mark.parametrize("bad", ["March", 3, month(3).replace(tzinfo=None)])
def test_a_bad_time_is_refused(project, bad):
    for call in (project.search, project.context):
        with pytest.raises(ValidationError, match="as_of"):
            call("lives", as_of=bad)
