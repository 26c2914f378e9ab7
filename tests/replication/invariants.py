"""What must hold once the simulated replicas have come to rest."""

import re
from pathlib import Path
from uuid import UUID

from hivemem import Filter
from tests.replication.simulation import OUTSIDER
from tests.support.edits import RULE, project_of, words_in
from tests.support.replicas import held

PROJECT = ("project", "")
EVERYTHING = Filter(include_archived=True, include_superseded=True)


def verify(world):
    """Returns what the replicas hold."""
    state = replicas_agree(world)
    rows = {
        key[1:]: found[0]
        for key, found in state.items()
        if key[0] == PROJECT and isinstance(found, tuple)
    }
    experiences = {UUID(bytes=id): row for (kind, id), row in rows.items() if kind == "experience"}
    # What the laptop did to these may not have counted.
    refused = {UUID(id) for id in re.findall(r"[0-9a-f-]{36}", " ".join(world.refusals))}
    ledger = world.editor
    assert all(("event", id.bytes) in rows for id in ledger.events)
    nothing_is_lost(ledger, experiences, refused)
    a_folded_rule_is_still_said(ledger, experiences)
    removals_hold(ledger, experiences, refused)
    uses_add_up(ledger, experiences, exactly=not world.refusals)
    keys_are_unique(experiences)
    nothing_private_is_published(world)
    quarantine_reaches_everything(world, experiences)
    nothing_erased_survives(world, refused)
    return state


def replicas_agree(world):
    first, *others = states = [held(replica.db) for replica in world.replicas]
    for state in others:
        differing = [k for k in first.keys() | state.keys() if first.get(k) != state.get(k)]
        assert not differing, [(key, [s.get(key) for s in states]) for key in differing[:1]]
    for replica in world.everyone:
        assert replica.db.check().problems == ()
    return first


def nothing_is_lost(ledger, experiences, refused):
    # A sweep may be final for what was erased or hidden, also by losing its key.
    final = ledger.redacted | ledger.deleted | ledger.hidden | ledger.keyed
    expired = ledger.expiring - (ledger.extended - final)
    dreams = {id for id, session in ledger.dreamt.items() if session not in ledger.erased_sessions}
    intact = experiences.keys() - ledger.redacted
    dreams = {id for id in dreams if ledger.quoted[id] <= intact}
    # Recording under a dreamt memory's key only rewrites it, so it still goes with its turns.
    recorded = ledger.recorded.keys() - ledger.dreamt.keys()
    lasting = (recorded | dreams) - ledger.purged - expired - refused
    assert lasting - experiences.keys() == set()


def a_folded_rule_is_still_said(ledger, experiences):
    """Unless someone removed or changed a copy of it who could have removed this one."""
    said = {row["content"] for row in experiences.values() if is_live(row)}
    for id, text in ledger.recorded.items():
        if (
            text.startswith(RULE)
            and id in experiences
            and id not in ledger.granted | ledger.expiring
        ):
            entitled = {None, experiences[id]["agent"]}
            assert text in said or entitled & ledger.changed_by[text], (id, text)


def is_live(row):
    hidden = row["deleted_at"] or row["archived"] or row["quarantine_reason"] or row["expires_at"]
    return row["scope"] == "collective" and not hidden


def removals_hold(ledger, experiences, refused):
    assert (ledger.purged - refused) & experiences.keys() == set()
    for id in (ledger.deleted - ledger.restored - refused) & experiences.keys():
        assert experiences[id]["deleted_at"] is not None, id


def uses_add_up(ledger, experiences, exactly):
    for id, row in experiences.items():
        for field, use in (("access_count", "touch"), ("applications", "reinforce")):
            assert row[field] <= ledger.uses[id, use]
            assert row[field] == ledger.uses[id, use] or id in ledger.expiring or not exactly


def keys_are_unique(experiences):
    keys = [
        row["key"]
        for row in experiences.values()
        if row["key"] and row["scope"] == "collective" and not row["expires_at"]
        if row["deleted_at"] is row["quarantine_reason"] is None
    ]
    assert len(keys) == len(set(keys))


def nothing_private_is_published(world):
    for replica in world.everyone:
        stranger = project_of(replica.db).as_agent("stranger")
        seen = [stranger.history(one.id) for one in stranger.list(EVERYTHING)]
        assert words_in(repr(seen)) & world.editor.secrets == set()


def quarantine_reaches_everything(world, experiences):
    quarantined = {id for id, row in experiences.items() if row["quarantine_reason"]}
    words = set().union(*(world.editor.words[id] for id in quarantined))
    for project in (project_of(world.hub.db), project_of(world.laptop.db).as_agent(OUTSIDER)):
        readable = project.list(EVERYTHING)
        assert quarantined & {one.id for one in readable} == set()
        assert words & words_in(repr(readable)) == set()


def nothing_erased_survives(world, refused):
    ledger = world.editor
    erased = {**ledger.erased_words, **{id: ledger.words[id] for id in ledger.purged}}
    words = set().union(*(own for id, own in erased.items() if id not in refused))
    for replica in world.everyone:
        assert words & words_in(repr(held(replica.db))) == set()
        if replica.db.backend == "sqlite":
            replica.db.compact()
            replica.db.close()
            path = Path(replica.target)
            for file in (path, *path.parent.glob(f"{path.name}-*")):
                if file.is_file():
                    assert words & words_in(file.read_text("latin-1")) == set(), file
