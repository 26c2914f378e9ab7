import subprocess
import sys

import pytest

from hivemem import PermissionDeniedError, ValidationError
from hivemem.model.access import Group

UNGUARD_EVENTS = {
    "sqlite": "DROP TRIGGER events_guard_update; DROP TRIGGER events_guard_delete",
    "postgres": "ALTER TABLE events DISABLE TRIGGER USER",
}


@pytest.fixture
def notes(project, alice):
    """Entries 1 to 5 are experiences, and entry 6 is an event."""
    made = [alice.record(f"note {n}", tags=["a"], session=f"s{n % 2}") for n in range(1, 6)]
    return [*made, alice.events.append("call", {"tool": "ls"})]


def test_every_kind_of_change_leaves_a_valid_chain(db, project, alice, bob, notes):
    first, second, third = (note.id for note in notes[:3])
    early = project.audit.head()
    alice.update(first, content="changed", importance=1)
    bob.reinforce(first)
    project.access.add_to_group("ops", "bob")
    project.access.remove_from_group("ops", "bob")
    project.access.add_to_group("ops", "bob")
    alice.access.grant(first, Group("ops"))
    alice.access.grant(second, "bob")
    alice.access.delegate("bob", ids=[first, third])
    alice.delete(third)
    alice.redact(first)
    alice.purge(second)
    db.compact(keep_changes=0)
    report = project.audit.verify(f" {early.upper()}\n")
    assert report and report.entries == len(project.audit.entries())
    assert db.check().problems == ()


@pytest.mark.parametrize(
    ("sql", "seq", "words"),
    [
        ("UPDATE experiences SET content = 'x' WHERE seq IN (2, 4)", 2, "was edited"),
        ("""UPDATE experiences SET tags = '["b"]' WHERE seq = 3""", 3, "was edited"),
        ("UPDATE experiences SET agent = 'bob' WHERE seq = 5", 5, "was edited"),
        ("UPDATE experiences SET seq = 1 WHERE seq = 4", 4, "was put back"),
        ("DELETE FROM experiences WHERE seq = 2", 2, "was removed"),
        ("UPDATE events SET payload = '{}'", 6, "was edited"),
        ("DELETE FROM events", 6, "was removed"),
    ],
)
def test_verify_names_the_first_altered_record(
    db, project, notes, raw_sql, backend, sql, seq, words
):
    raw_sql(UNGUARD_EVENTS[backend])
    raw_sql(sql)
    report = project.audit.verify()
    assert (report.ok, report.seq, report.id) == (False, seq, notes[seq - 1].id)
    assert f"{report.entity} {report.id} {words}" in report.problem
    assert f"project: {report.problem}" in db.check().problems


COPY_ENTRY = (
    "INSERT INTO audit SELECT cid, {}, at, agent, session, entity, id, type, prior, digest, hash"
    " FROM audit WHERE seq = 1"
)


@pytest.mark.parametrize(
    ("sql", "seq", "words"),
    [
        ("UPDATE audit SET agent = 'bob' WHERE seq = 3", 3, "edited"),
        ("UPDATE audit SET at = at + 1 WHERE seq = 6", 6, "edited"),
        ("DELETE FROM audit WHERE seq = 1", 1, "removed"),
        ("DELETE FROM audit WHERE seq > 4", 5, "removed"),
        (COPY_ENTRY.format(7), 7, "inserted"),
        (COPY_ENTRY.format(0), 0, "inserted"),
        (
            "UPDATE audit SET seq = -seq WHERE seq > 2; UPDATE audit SET seq = 1 - seq"
            f" WHERE seq < 0; {COPY_ENTRY.format(3)}",
            3,
            "inserted",
        ),
        (
            "UPDATE audit SET seq = -seq WHERE seq IN (2, 4);"
            " UPDATE audit SET seq = 6 + seq WHERE seq < 0",
            2,
            "moved",
        ),
    ],
)
def test_verify_names_the_first_altered_entry(project, notes, raw_sql, sql, seq, words):
    raw_sql(sql)
    report = project.audit.verify()
    assert (report.ok, report.seq) == (False, seq) and words in report.problem


def test_a_record_put_back_behind_the_chains_back_is_found(db, project, alice, secret, raw_sql):
    grant = alice.access.grant(secret, "bob")
    raw_sql("CREATE TABLE old AS SELECT * FROM grants")
    raw_sql("CREATE TABLE old_links AS SELECT * FROM access_links")
    alice.access.revoke(secret, "bob")
    raw_sql("INSERT INTO access_links SELECT * FROM old_links")
    [problem] = db.check().problems
    assert "index of permissions" in problem
    raw_sql("INSERT INTO grants SELECT * FROM old")
    report = project.audit.verify()
    assert (report.entity, report.id) == ("grant", grant.id) and "inserted" in report.problem


def test_a_tag_changed_only_in_its_index_is_found(db, secret, raw_sql):
    raw_sql("UPDATE labels SET label = 'delegated'")
    [problem] = db.check().problems
    assert "index of tags and files" in problem


def test_a_record_rolled_back_to_an_earlier_state_is_found(project, alice, secret, raw_sql):
    raw_sql("CREATE TABLE old AS SELECT * FROM experiences")
    alice.update(secret, content="corrected")
    raw_sql("DELETE FROM experiences; INSERT INTO experiences SELECT * FROM old")
    report = project.audit.verify()
    assert report.id == secret and "put back to a state before" in report.problem


def test_only_a_saved_head_shows_a_neatly_cut_tail(project, notes, raw_sql):
    project.record("the one to lose")
    saved = project.audit.head()
    for table in ("audit", "changes", "experiences"):
        raw_sql(f"DELETE FROM {table} WHERE seq = 7")
    sixth = "SELECT hash FROM audit WHERE cid = collectives.cid AND seq = 6"
    raw_sql(f"UPDATE collectives SET seq = 6, hash = ({sixth})")
    assert project.audit.verify()
    assert "tail was cut" in project.audit.verify(saved).problem
    project.record("another in its place")
    assert "rewritten" in project.audit.verify(saved).problem
    with pytest.raises(ValidationError, match="head"):
        project.audit.verify(saved[:-1])


def test_entries_and_the_latest_hash_by_agent_and_session(project, alice, bob, notes):
    assert bob.audit.latest() is None
    bob.record("later", session="s1")
    entries = project.audit.entries(limit=4)
    entries += project.audit.entries(after=entries.next)
    assert [entry.seq for entry in entries] == [1, 2, 3, 4, 5, 6, 7]
    assert project.audit.entries(id=notes[1].id) == [entries[1]]
    assert project.audit.latest(agent="alice") == alice.audit.latest() == entries[5].head
    assert project.audit.latest(session="s1") == project.audit.head() == entries[6].head
    assert alice.audit.latest(session="s1") == entries[4].head
    assert project.audit.verify(alice.audit.latest())


def test_the_chain_tells_an_agent_nothing_of_others(bob, secret):
    audit = bob.audit
    for call in (audit.verify, audit.head, audit.entries, lambda: audit.latest(agent="alice")):
        with pytest.raises(PermissionDeniedError):
            call()


WRITER = """
import sys, hivemem
with hivemem.open(sys.argv[1], durability="fast") as db:
    me = db.collective("shared", embedder=None).as_agent(sys.argv[2])
    sys.stdin.read()
    for n in range(15):
        me.record(f"note {n}")
        me.events.append("step", n)
"""


def test_eight_concurrent_writers_leave_one_valid_chain(db, target):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, target, f"w{n}"], stdin=subprocess.PIPE)
        for n in range(8)
    ]
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait(120) for writer in writers] == [0] * 8
    report = db.collective("shared").audit.verify()
    assert (report.problem, report.entries) == (None, 240)
