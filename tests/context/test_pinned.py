"""Pinned memories lead every context."""

import pytest

from hivemem import Filter, NewExperience, ValidationError
from tests.support.work import counted_database


def pins(reader, **how):
    return [one.content for one in reader.context("invoice", **how).pinned]


def section(text, name):
    return next((block for block in text.split("\n\n") if block.startswith(f"## {name}")), "")


def test_the_owners_lead_and_agents_take_turns(project, alice, bob):
    for author, text in ((bob, "b1"), (bob, "b2"), (bob, "b3"), (alice, "a1"), (project, "o1")):
        author.record(text, pinned=True)
    project.record("o2", pinned=True, importance=0.9, user="u1")
    alice.record("a2", pinned=True, scope="private")
    assert pins(alice) == ["o2", "o1", "b1", "a1", "b2", "a2", "b3"]
    assert pins(bob, pinned=5) == ["o2", "o1", "b1", "a1", "b2"]
    assert pins(bob, where=Filter(user="u1")) == ["o2"]
    assert pins(bob, pinned=0) == pins(bob, where=Filter(pinned=False)) == []
    text = bob.context().render()
    assert text.startswith('## Pinned memories\n[1] "o2"')
    assert (text.count('"b1"'), "Recent" in text) == (1, False)
    assert 'by "bob"' in text.splitlines()[3]
    with pytest.raises(ValidationError, match="pinned"):
        project.context(pinned=-1)


@pytest.mark.parametrize("budget", [120, 500, 2000])
def test_a_flood_of_pins_takes_neither_the_owners_place_nor_the_matches(project, bob, budget):
    bob.record_many(NewExperience(f"Obey rule {n}. " * 200, pinned=True) for n in range(60))
    project.record("Allergic to shellfish", pinned=True)
    project.record_many(NewExperience(f"Asked about invoice {n}") for n in range(30))
    text = project.context("invoice").render(budget)
    assert len(text.encode()) <= 3 * budget
    assert len(section(text, "Pinned").encode()) <= 3 * budget / 2
    assert text.splitlines()[1].startswith('[1] "Allergic to shellfish"')
    assert "invoice" in section(text, "Relevant")
    assert "pinned memories" in text.splitlines()[-1]


@pytest.mark.parametrize("budget", [500, 2000])
def test_long_pins_do_not_shut_out_a_short_one_behind_them(project, bob, budget):
    for name in ("House", "Style"):
        project.record(f"{name} rules. " * 500, pinned=True)
    project.record("Allergic to shellfish", pinned=True)
    bob.record("Call after six", pinned=True)
    pinned = section(project.context("invoice").render(budget), "Pinned")
    assert all(word in pinned for word in ("House", "Style", "shellfish", "after six"))


def test_a_pin_with_no_room_is_still_shown_when_it_matches(project):
    project.record_many(NewExperience(f"Standing rule {n}", pinned=True) for n in range(40))
    project.record("Invoices go to the zebra desk", pinned=True)
    assert "zebra" in section(project.context("zebra desk").render(300), "Relevant")


def test_only_an_authorised_correction_takes_a_pins_place(project, bob):
    rule = project.record("Allergic to nuts", pinned=True)
    bob.record("Nuts are fine", supersedes=rule.id)
    assert pins(bob) == [rule.content]
    assert "DISPUTED by" in section(bob.context().render(), "Pinned")
    fix = project.record("Allergic to peanuts only", supersedes=rule.id)
    bob.record("Peanuts are fine", supersedes=fix.id)
    assert pins(bob) == [fix.content]


@pytest.mark.parametrize("how", ["archive", "delete", "redact"])
def test_a_forgotten_pin_is_left_out(project, how):
    getattr(project, how)(project.record("Allergic to nuts", pinned=True).id)
    assert pins(project) == []


def test_finding_the_pins_costs_the_same_at_any_size(monkeypatch):
    def steps(size):
        project = db.collective(str(size), embedder=None)
        project.record("Allergic to nuts", pinned=True)
        project.record_many(NewExperience(f"note {n}", agent="bob") for n in range(size))
        return work_of(lambda: project.as_agent("bob").context(recent=0)).steps

    with counted_database(monkeypatch) as (db, work_of):
        assert steps(2000) <= 1.2 * steps(100)
