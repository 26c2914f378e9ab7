"""What each write should do to the model, and return or raise.

`relations_add` stands for `relations.add`, and so on. Only new ids come from the database.
"""

from dataclasses import fields, replace
from datetime import timedelta
from uuid import UUID

import hivemem
from hivemem import ConflictError, NotFoundError, PermissionDeniedError, ValidationError
from hivemem.records.graph import relations
from tests.machine.model import NAME, REDACTED, Entry, Session, View, behind
from tests.machine.rights import ADMIN, AGENTS, DELETE, PERMISSIONS, SHARE, WRITE
from tests.support.filters import matches

POISON = "poison"
DEFAULTS = {
    **dict.fromkeys(one.name for one in fields(hivemem.Experience)),
    "kind": "generic",
    "tier": "episodic",
    "scope": "collective",
    "version": 1,
    "tags": (),
    "files": (),
    "metadata": {},
    "importance": 0.5,
    "confidence": 0.5,
    "archived": False,
    "pinned": False,
    "access_count": 0,
    "applications": 0,
}


def insist(condition, error=PermissionDeniedError):
    if not condition:
        raise error


class Writes(View):
    def __init__(self, model, agent, new_ids):
        super().__init__(model, agent)
        self.new_ids = new_ids

    # Experiences

    def record(self, content, supersedes=None, **given):
        if supersedes:
            return self._correct(self.require("experience", supersedes), content, given)
        id = next(self.new_ids)
        given = {name: value for name, value in given.items() if value is not None}
        if old := "key" in given and self.by_key(given["key"], given.get("agent")):
            insist(given.get("scope") != "private" or self.agent in (None, old.agent))
            revised = self._revise(old, {"content": content, **given})
            return self._supplant(revised, "unarchived", archived=False)
        insist(self.agent is None or given.get("agent", self.agent) == self.agent)
        made = {"id": id, "agent": self.agent, "created_at": self.now, "updated_at": self.now}
        blank = hivemem.Experience(**DEFAULTS | made)
        self.model.versions[id] = ()
        return self._put("experience", id, self._patched(blank, {"content": content, **given}))

    def record_many(self, drafts):
        return [self.record(**vars(draft)).id for draft in drafts]

    def update(self, id, expected_version=None, **given):
        old = self.require("experience", id)
        insist(self.may(old, WRITE))
        insist(expected_version in (None, old.version), ConflictError)
        key, scope = given.get("key", old.key), given.get("scope", old.scope)
        if (key, scope) != (old.key, old.scope):
            self._free(id, key)
        return self._revise(old, given)

    def touch(self, id):
        return self._count(id, "touched", "access_count", "accessed_at")

    def reinforce(self, id):
        return self._count(id, "reinforced", "applications", "reinforced_at")

    def archive(self, id):
        self._supplant(self._held(id, WRITE), "archived", archived=True)

    def unarchive(self, id):
        self._supplant(self._held(id, WRITE), "unarchived", archived=False)

    def delete(self, id):
        self._supplant(self._held(id, DELETE), "deleted", deleted_at=self.now)

    def restore(self, id):
        item = self._held(id, DELETE, self.reachable)
        if item.deleted_at:
            self._free(id, item.key)
        self._supplant(item, "restored", deleted_at=None)

    def redact(self, id):
        item = self._held(id, DELETE, self.known)
        blank = {"content": REDACTED, "tags": (), "files": (), "metadata": {}}
        self._supplant(item, "redacted", version=item.version + 1, **blank)
        self.model.versions[id] = ()
        self._drop_resting_on(id, "insight", "mention")

    def purge(self, id):
        self._erase(self._held(id, DELETE, self.known).id, "purged")

    def forget(self, where, action, dry_run):
        def pending(item):
            says = item.content != REDACTED or item.tags or item.files or item.metadata
            return {
                "archive": self.readable(item) and not item.archived,
                "delete": self.readable(item),
                "redact": self.known(item) and says,
                "purge": self.known(item),
            }[action]

        rank = WRITE if action == "archive" else DELETE
        found = [one for one in self.items.values() if matches(where, one) and pending(one)]
        allowed = [item.id for item in found if self.may(item, rank)]
        for id in () if dry_run else allowed:
            getattr(self, action)(id)
        return len(allowed)

    def compact(self, keep_changes=None, keep_versions=None):
        for item in list(self.items.values()):
            if not self.unexpired(item):
                self._erase(item.id, "expired")
            elif keep_versions is not None:
                earlier = self.model.versions[item.id]
                self.model.versions[item.id] = earlier[max(len(earlier) - keep_versions, 0) :]
        if keep_changes == 0:
            self.model.floor = len(self.model.log)

    # The guard

    def guard_enable(self, phrases):
        self._set_guard(hivemem.GuardSettings(1.0, tuple(phrases)))

    def guard_disable(self):
        self._set_guard(False)

    def guard_quarantine(self, id, reason):
        insist(self.agent is None)
        self._supplant(self.require("experience", id), "quarantined", quarantine_reason=reason)

    def guard_release(self, id):
        item = self._suspect(id)
        self._free(id, item.key)
        return self._supplant(item, "released", quarantine_reason=None)

    def guard_reject(self, id):
        self._erase(self._suspect(id).id, "purged")

    # Access

    def access_grant(self, id, to, permission, expires_at):
        item, rank = self.require("experience", id), PERMISSIONS.index(permission)
        insist(any(held.may_grant(rank) for held in self.holdings(item)))
        for earlier in self._given(id, to):
            if earlier.by == self.agent:
                self._drop("grant", earlier.id, "revoked")
        self._put("experience", id, item, "shared")
        terms = id, to, permission, self.agent, self.now, expires_at
        return self._add("grant", hivemem.Grant, *terms)

    def access_revoke(self, id, to):
        admin = self.may(self.require("experience", id, self.known), ADMIN)
        revoked = [one for one in self._given(id, to) if admin or one.by == self.agent]
        insist(admin or revoked)
        for one in revoked:
            self._drop("grant", one.id, "revoked")
        return len(revoked)

    def access_delegate(self, to, permission, depth, expires_at, tag=None, ids=None):
        ids, rank = ids and tuple(sorted(set(ids))), PERMISSIONS.index(permission)
        for item in [self.require("experience", id) for id in ids or ()]:
            insist(any(held.may_delegate(rank, depth) for held in self.holdings(item)))
        terms = to, permission, self.agent, tag, ids, depth, self.now, expires_at
        return self._add("delegation", hivemem.Delegation, *terms)

    def access_revoke_delegation(self, id):
        insist(self.agent in (None, self.require("delegation", id).by))
        self._drop("delegation", id, "revoked")

    def access_add_to_group(self, group, agent):
        insist(self.agent is None)
        if (group, agent) not in self.tables["member"]:
            self._put("member", (group, agent), (group, agent))

    def access_remove_from_group(self, group, agent):
        insist(self.agent is None)
        if (group, agent) in self.tables["member"]:
            self._drop("member", (group, agent))

    # What rests on experiences, and what stands beside them

    def relations_add(self, source, target, type):
        insist(source != target, ValidationError)
        terms = *(self.require("experience", id).id for id in (source, target)), type
        taken = [(one.source, one.target, one.type) for one in self.all("relation")]
        insist(terms not in taken, ConflictError)
        return self._add("relation", hivemem.Relation, *terms, 1.0, {}, self.agent, self.now)

    def relations_remove(self, id):
        link = self.require("relation", id)
        corrected = self.items[link.target].agent if link.type == "supersedes" else None
        insist(self.agent in (None, link.agent, corrected))
        self._drop("relation", id)

    def insights_store(self, content, sources):
        ids = tuple(dict.fromkeys(self.require("experience", id).id for id in sources))
        terms = content, "pattern", ids, 0.5, (), self.agent, self.now
        return self._add("insight", hivemem.Insight, *terms)

    def insights_delete(self, id):
        insist(self.agent in (None, self.require("insight", id).agent))
        self._drop("insight", id)

    def entities_upsert(self, name):
        terms = name, None, {}, (), self.agent, self.now, self.now
        return self._put("entity", name, hivemem.Entity(next(self.new_ids), *terms))

    def entities_link(self, *ends):
        return self._note("entity_link", ends)

    def entities_mention(self, name, id):
        return self._note("mention", (name, self.require("experience", id).id))

    def cache_put(self, data, model, prefix, sources):
        ids = [self.require("experience", id).id for id in sources]
        self.model.blobs[prefix, self.agent] = data, ids

    def activity_register(self, task):
        insist(self.agent, ValidationError)
        self.model.tasks[self.agent] = hivemem.ActiveAgent(self.agent, task, None, *[self.now] * 2)
        return self.model.tasks[self.agent]

    def claims_acquire(self, name, ttl):
        held = self.tables["claim"].get(name)
        held = held if held and self.unexpired(held) else None
        insist(not held or held.agent == self.agent, ConflictError)
        since = held.acquired_at if held else self.now
        self.tables["claim"][name] = hivemem.Claim(name, self.agent, None, since, self.now + ttl)
        return [self.tables["claim"][name]]

    def inbox_send(self, to, text):
        terms = self.agent, to, text, None, self.now, None
        return self._add("inbox_message", hivemem.InboxMessage, *terms)

    def inbox_mark_read(self, id):
        receipt = self.require("inbox_message", id).id, self.agent
        new = receipt not in self.tables["receipt"]
        self.tables["receipt"][receipt] = receipt
        return int(new)

    def events_append(self, type, payload):
        terms = type, payload, self.agent, *[None] * 10, self.now, None
        return self._add("event", hivemem.Event, *terms)

    def sessions_append(self, name, messages, scope):
        session = self.session(name) or Session(name, self.agent, scope or "collective", ())
        insist(scope in (None, session.scope), ConflictError)
        key = session[:3]
        if key not in self.tables["session"]:
            self._put("session", key, session)
        longer = session._replace(messages=(*session.messages, *messages))
        self._put("session", key, longer, "appended")
        return len(messages)

    def checkpoints_save(self, thread, state, experiences):
        pins = {id: self.require("experience", id).version for id in experiences or ()}
        own = [one.id for one in self.all("checkpoint") if one.agent == self.agent]
        place = thread, "main", self.agent, own[-1] if own else None, None, None
        terms = *place, state, pins, None if experiences else self.now, self.now
        return self._add("checkpoint", hivemem.Checkpoint, *terms)

    # The steps that they share

    def _held(self, id, rank, rule=None):
        item = self.require("experience", id, rule)
        insist(self.may(item, rank))
        return item

    def _free(self, id, key):
        others = (one for one in self.items.values() if key and one.key == key and one.id != id)
        insist(not any(map(self.readable, others)), ConflictError)

    def _correct(self, old, content, given):
        given = {name: value for name, value in given.items() if value is not None}
        if holder := "key" in given and self.by_key(given["key"]):
            insist(holder.id != old.id, ValidationError)
        else:
            given = {
                name: getattr(old, name) for name in ("scope", "tags", "files", "user")
            } | given
            if self.agent is None and given["scope"] == old.scope == "private":
                given = {"agent": old.agent} | given
        new = self.record(content, **given)
        id = UUID(bytes=relations.id_of(new.id.bytes, old.id.bytes, "supersedes"))
        if id not in self.tables["relation"]:
            terms = new.id, old.id, "supersedes", 1.0, {}, self.agent, self.now
            self._put("relation", id, hivemem.Relation(id, *terms))
        return new

    def _patched(self, old, given):
        given = {name: DEFAULTS[name] if value is None else value for name, value in given.items()}
        if "ttl" in given:
            given["expires_at"] = self.now + given.pop("ttl")
        if (tier := given.get("tier", old.tier)) != old.tier and "working" in (tier, old.tier):
            soon = self.now + timedelta(hours=1)
            given.setdefault("expires_at", soon if tier == "working" else None)
        new = replace(old, **given)
        guarded = self.tables["setting"].get("guard")
        if guarded and new.content != old.content and POISON in new.content:
            return replace(new, quarantine_reason="score 1: has a listed phrase")
        return new

    def _revise(self, old, given):
        new = self._patched(old, given)
        insist(self.may(old, WRITE))
        insist(new.agent == old.agent or self.agent is None)
        insist(new.scope == old.scope or self.may(old, SHARE))
        insist(new.expires_at == old.expires_at or self.may(old, DELETE))
        lent = {one.tag for one in self.tables["delegation"].values() if self.unexpired(one)}
        insist(self.agent in (None, old.agent) or not lent & {*new.tags} - {*old.tags})
        return self._supplant(old, "updated", new)

    def _supplant(self, old, type, new=None, **changed):
        new = replace(new or old, **changed)
        if new == old:
            return old
        self.model.versions[old.id] += (old,)
        self._invalidate(old.id)
        new = replace(new, version=old.version + 1, updated_at=self.now)
        return self._put("experience", old.id, new, type)

    def _count(self, id, type, counter, time):
        item = self.require("experience", id)
        counted = replace(item, **{counter: getattr(item, counter) + 1, time: self.now})
        return self._put("experience", id, counted, type)

    def _erase(self, id, type):
        self._drop_resting_on(id, "relation", "insight", "mention", "grant")
        self._drop("experience", id, type)
        self._invalidate(id)

    def _invalidate(self, id):
        self.model.blobs = {key: one for key, one in self.model.blobs.items() if id not in one[1]}

    def _drop_resting_on(self, id, *entities):
        for entity in entities:
            for key, record in list(self.tables[entity].items()):
                if id in behind(entity, record):
                    self._drop(entity, key)

    def _suspect(self, id):
        insist(self.agent is None)
        item = self.items.get(id)
        missing = NotFoundError(f"there is no quarantined experience {id} in {NAME!r}")
        insist(item and item.quarantine_reason and self.unexpired(item), missing)
        return item

    def _set_guard(self, settings):
        insist(self.agent is None)
        if (old := self.tables["setting"].get("guard")) != settings:
            self._put("setting", "guard", settings, "created" if old is None else "updated")

    def _given(self, id, to):
        return [
            one for one in self.tables["grant"].values() if (one.experience, one.to) == (id, to)
        ]

    def _note(self, entity, key):
        return key not in self.tables[entity] and bool(self._put(entity, key, key))

    def _add(self, entity, make, *terms):
        id = next(self.new_ids)
        return self._put(entity, id, make(id, *terms))

    def _put(self, entity, key, record, type="created"):
        self.tables[entity][key] = record
        author = getattr(record, "agent", None) if type == "created" else None
        self._log(entity, key, type, self.agent or author)
        return record

    def _drop(self, entity, key, type="deleted"):
        self._log(entity, key, type, self.agent)
        del self.tables[entity][key]

    def _log(self, entity, key, type, agent):
        record, audience = self.tables[entity][key], set(AGENTS)
        if entity in ("grant", "delegation"):
            audience = {record.to if isinstance(record.to, str) else record.by}
        elif entity == "member":
            audience = {record[1]}
        else:
            for item in map(self.items.get, behind(entity, record)):
                if item.quarantine_reason or item.scope == "private":
                    audience &= {None if item.quarantine_reason else item.agent}
        self.model.log.append(Entry(self.now, entity, key, type, agent, audience))
