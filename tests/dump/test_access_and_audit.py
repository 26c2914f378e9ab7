"""A dump carries rights, events, the guard and the chain, from either backend to the other."""

from datetime import UTC, datetime, timedelta

import hivemem
from hivemem.model.access import EVERYONE, Group
from tests.support.embedder import WordsEmbedder


def state(project):
    access = project.access
    return (
        [access.grants(), access.delegations(), access.groups()],
        [access.reachable(agent=name) for name in ("alice", "bob", "carol", "dave")],
        [project.events.list(), project.guard.settings(), project.guard.quarantined()],
        [project.profiles.list(), project.profiles.baseline("alice").count],
        [project.checkpoints.list(), project.audit.entries()],
    )


def test_export_and_load_carry_all_of_it(db, project, alice, secret, backend, new_target, tmp_path):
    shared, revoked, erased = (alice.record(f"note {n}", scope="private").id for n in range(3))
    project.access.add_to_group("ops", "carol")
    alice.access.grant(shared, Group("ops"), expires_at=datetime.now(UTC) + timedelta(days=1))
    alice.access.grant(revoked, EVERYONE)
    alice.access.revoke(revoked, EVERYONE)
    alice.access.delegate("bob", tag="ops", depth=1)
    project.as_agent("bob").access.delegate("dave", ids=[secret])
    alice.events.append("call", {"tool": "ls"}, cost=0.1, embedding=[0.25, 1])
    alice.checkpoints.save("run", {"step": 1})
    alice.redact(erased)
    project.guard.enable(phrases=["wire it"])
    alice.record("wire it")
    db.export(tmp_path / "dump.jsonl")
    other = new_target("postgres" if backend == "sqlite" else "sqlite")
    with hivemem.open(other, durability="fast") as copy:
        copy.load(tmp_path / "dump.jsonl")
        moved = copy.collective("project", embedder=WordsEmbedder())
        assert state(moved) == state(project)
        assert moved.audit.verify(project.audit.head()) and copy.check().problems == ()
        assert [item.id for item in moved.as_agent("dave").list()] == [secret]
        assert moved.as_agent("bob").record("wire it now").quarantine_reason
