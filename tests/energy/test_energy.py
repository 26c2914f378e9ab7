import math
import uuid
from datetime import timedelta

import pytest

from hivemem import Filter, PermissionDeniedError, ValidationError
from hivemem.records import energy


def test_energy_follows_its_formula(project, ada, clock):
    id = project.record("lesson", importance=0.8).id
    clock.advance(days=30)
    assert project.energy.get(id) == pytest.approx(0.4, abs=1e-3)
    ada.reinforce(id)
    assert project.energy.get(id) == pytest.approx(0.8 * (1 + 0.25 * math.log(2)), abs=1e-3)
    assert project.reinforce(id).applications == 2
    assert project.energy.get(id) == 1
    project.energy.set_half_life(timedelta(days=1))
    clock.advance(days=2)
    assert ada.energy.half_life() == timedelta(days=1)
    assert ada.energy.get(id) == pytest.approx(0.2 * (1 + 0.25 * math.log(3)), abs=1e-3)
    assert project.energy.get(uuid.uuid4()) is None
    with pytest.raises(PermissionDeniedError):
        ada.energy.set_half_life(1)
    with pytest.raises(ValidationError, match="positive"):
        project.energy.set_half_life(0)


def test_the_cold_list_is_coldest_first_and_spares_the_pinned(project, clock, monkeypatch):
    def cold(*below, **how):
        return [one.experience.content for one in project.energy.cold(*below, **how)]

    monkeypatch.setattr(energy, "BATCH", 2)
    project.record("cool", importance=0.6, tags=["x"])
    project.record("pinned", importance=0.1, pinned=True)
    project.archive(project.record("archived").id)
    used = project.record("used").id
    project.record("cold", importance=0.2)
    project.record("coldest", importance=0.1)
    assert cold() == []
    clock.advance(days=120)
    project.reinforce(used)
    assert cold() == ["coldest", "cold", "cool"]
    assert cold(0.02) == cold(limit=2) == ["coldest", "cold"]
    assert cold(where=Filter(tags=["x"])) == ["cool"]


def test_energy_can_weigh_on_a_search(project, clock):
    used = project.record("retry the upload slowly").id
    unused = project.record("retry the upload").id
    project.record("something else")
    clock.advance(days=300)
    project.reinforce(used)
    for weight, best in ((0, unused), (1, used)):
        hits = project.search("retry the upload", mode="vector", energy_weight=weight)
        assert hits[0].experience.id == best


def test_the_cold_list_pages_while_energy_falls(project, clock):
    ids = [project.record("x", importance=level).id for level in (0.01, 0.02, 0.02, 0.03, 0.04)]
    first = project.energy.cold(limit=2)
    clock.advance(days=90)
    rest = project.energy.cold(limit=None, after=first.next)
    assert ([one.experience.id for one in first + rest], rest.next) == (ids, None)
    assert project.energy.cold(limit=5).next is None
    with pytest.raises(ValueError, match="after"):
        project.energy.cold(after="nonsense")
