from datetime import timedelta

import pytest

from hivemem import PermissionDeniedError, ValidationError


def test_an_event_comes_back_with_all_its_fields(alice):
    root = alice.events.append("run.started")
    fields = {
        "session": "s1",
        "run": "r1",
        "parent": root.id,
        "trace_id": "4bf92f35",
        "span_id": "00f067aa",
        "model": "small",
        "input_tokens": 120,
        "output_tokens": 0,
        "cost": 2,
        "embedding": (0.5, -1.0, 2.0),
    }
    payload = {"z": [1, None], "a": "é"}
    event = alice.events.append("llm", payload, latency=timedelta(milliseconds=250), **fields)
    assert alice.events.get(str(event.id)) == event
    assert {name: getattr(event, name) for name in fields} == fields
    assert (event.type, event.payload, event.agent, event.latency) == (
        "llm",
        payload,
        "alice",
        0.25,
    )


def test_events_are_listed_by_agent_session_and_parent_in_pages(project, alice, bob):
    root = alice.events.append("start", session="s1")
    steps = [bob.events.append("step", n, session=f"s{n % 2}", parent=root.id) for n in range(5)]
    assert project.events.list(agent="alice") == project.events.list(type="start") == [root]
    assert project.events.list(session="s1") == [root, steps[1], steps[3]]
    first = project.events.list(parent=root.id, limit=3)
    rest = project.events.list(parent=root.id, limit=3, after=first.next)
    assert (first + rest, rest.next) == (steps, None)


def test_an_agent_reads_and_writes_only_its_own_events(project, alice, bob):
    event = project.events.append("note", agent="alice")
    assert alice.events.list() == [event]
    assert [change.id for change in alice.changes()] == [event.id]
    assert bob.events.get(event.id) is None
    assert bob.events.list(agent="alice") == bob.changes() == []
    with pytest.raises(PermissionDeniedError):
        bob.events.append("note", agent="alice")


def test_the_database_itself_refuses_to_change_events(db, project, raw_sql, backend):
    event = project.events.append("note", "kept")
    other = (
        "TRUNCATE events" if backend == "postgres" else "REPLACE INTO events SELECT * FROM events"
    )
    for sql in ("UPDATE events SET payload = '1'", "DELETE FROM events", other):
        with pytest.raises(Exception, match="append-only"):
            raw_sql(sql)
    assert project.events.list() == [event]
    db.collectives.delete("project")
    assert raw_sql("SELECT count(*) FROM events") == [(0,)]


def test_bad_fields_are_named_and_nothing_is_stored(alice):
    for field, value in [
        ("payload", {1}),
        ("cost", -1),
        ("input_tokens", 1.5),
        ("parent", "x"),
        ("embedding", []),
        ("embedding", 3),
        ("embedding", [float("nan")]),
    ]:
        with pytest.raises(ValidationError, match=field):
            alice.events.append("note", **{field: value})
    assert alice.events.list() == []
