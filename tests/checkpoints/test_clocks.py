"""A checkpoint parts earlier writes from later ones, whatever the clocks do."""

from datetime import UTC, datetime

import pytest

from hivemem.model import times
from tests.support.replicas import sync


def replayed(project, point):
    return [one.content for one in project.checkpoints.replay(point.id)]


@pytest.mark.parametrize("fault", ["peer ahead", "stopped", "set back", "was far ahead"])
def test_a_checkpoint_holds_all_before_it_and_nothing_after(
    db, project, laptop, local, clock, monkeypatch, fault
):
    if fault == "stopped":
        now = times.now()
        monkeypatch.setattr(times, "now", lambda: now)
    lead = {"peer ahead": 5, "set back": 3600, "was far ahead": 10**8}.get(fault, 0)
    clock.advance(seconds=lead)
    (local if fault == "peer ahead" else project).record("ahead")
    clock.advance(seconds=-lead)
    sync(laptop, db)
    note = project.record("old", created_at=datetime(2999, 1, 1, tzinfo=UTC))
    first = project.checkpoints.save("job")
    project.update(note.id, content="new")
    later = project.record("later", created_at=datetime(2001, 1, 1, tzinfo=UTC))
    second = project.checkpoints.save("job")
    project.update(note.id, content="newest")
    project.update(later.id, content="latest")
    assert replayed(project, first) == ["ahead", "old"]
    assert replayed(project, second) == ["ahead", "new", "later"]
    differences = project.checkpoints.diff(first.id, second.id).experiences
    assert [(d.item, d.type) for d in differences] == [(note.id, "changed"), (later.id, "added")]
    stamps = [one.updated_at for one in project.history(note.id)]
    assert stamps == sorted(set(stamps))
