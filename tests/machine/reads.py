"""Every read path, compared with the model."""

import json
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from math import log
from operator import attrgetter
from statistics import fmean
from uuid import UUID

import numpy as np
import pytest
from pytest import approx

import hivemem
from hivemem import ConflictError, PermissionDeniedError
from tests.machine.dice import ENTITIES, KEYS, SESSIONS, TAGS, WORDS
from tests.machine.model import EMBEDDER, NAME, REDACTED, View, vector_of
from tests.machine.rights import AGENTS, PERMISSIONS
from tests.machine.world import outcome
from tests.support.filters import matches
from tests.support.vectors import cosines

ALL = 1000
STANDING = hivemem.Filter(tags=TAGS[:2])
"""Used at every step, so that what a process keeps of a filter must follow all changes."""
NO_TALLIES = {"access_count": 0, "accessed_at": None, "applications": 0, "reinforced_at": None}


def paged(call, limit, *args, **options):
    """Follows `next` to the end. Only the last page may be short, and only the first empty."""
    page = call(*args, limit=limit, **options)
    found = list(page)
    while page.next:
        assert len(page) == limit
        page = call(*args, limit=limit, after=page.next, **options)
        assert page
        found += page
    return found


def ids(records):
    return [one.id for one in records]


def untallied(items):
    """Uses are counted for an experience, not for one of its versions."""
    return [replace(item, **NO_TALLIES) for item in items]


def cosine(text, query):
    return None if text == REDACTED else cosines([vector_of(text)], vector_of(query))[0]


def nearest(records, query):
    spoken = [one for one in records if one.content != REDACTED]
    return sorted(spoken, key=lambda one: -cosine(one.content, query))


class Reads(View):
    """One agent's reads through one handle. Each `check_` method compares a family of them."""

    def __init__(self, world, agent, dice, database=None):
        super().__init__(world.model, agent)
        self.world, self.dice = world, dice
        self.db = database or world.database()
        self.handle = world.handle(agent, self.db)
        self.visible = self.all("experience")

    def check(self, *names):
        self.world.story.append(f"{self.agent} reads {names or 'all'}")
        for name in names or [name[6:] for name in vars(Reads) if name.startswith("check_")]:
            getattr(self, f"check_{name}")()

    def probes(self):
        """Ids to ask for: the last one changed, some of any kind, and another collective's."""
        last = [entry.key for entry in self.model.log if entry.entity == "experience"][-1:]
        hidden = self.dice.id(test=lambda item: not self.readable(item))
        return [*last, self.dice.id(), hidden, *self.world.foreign[: self.dice.chance(0.2)]]

    def latest(self, where):
        return sorted(self.selected(where), key=attrgetter("created_at", "id"), reverse=True)

    def check_lists(self):
        where, limit = self.dice.filter(), self.dice.randint(4, 20)
        expected = self.selected(where)
        assert paged(self.handle.list, limit, where) == expected, where
        assert self.handle.count(where) == len(expected), where
        assert self.handle.recent(limit, where) == self.latest(where)[:limit], where

    def check_single_items(self):
        for id in self.probes():
            item = self.find("experience", id)
            got = self.handle.get(id, include_embedding=True)
            assert got == item
            if item:
                vector = None if item.content == REDACTED else approx(vector_of(item.content))
                assert got.embedding == vector
            assert untallied(self.handle.history(id)) == untallied(self.history(item))
        for key in KEYS:
            got, expected = outcome(self.handle.get_by_key, key), outcome(self.by_key, key)
            assert got == expected or type(got) is type(expected) is ConflictError

    def history(self, item):
        states = [*self.model.versions[item.id], item] if item else []
        return [past for past in states if self.published(past, item)]

    def published(self, past, item):
        secret = (past.scope, item.scope) == ("private", "collective")
        return not secret or self.agent in (None, item.agent)

    def check_totals(self):
        live = self.selected()
        assert self.handle.list() == live
        assert self.handle.count() == len(live)
        kept = [item for item in self.items.values() if self.reachable(item)]
        size = sum(
            len(item.content)
            + (len(json.dumps(item.metadata, separators=(",", ":"))) if item.metadata else 0)
            + 4 * EMBEDDER.dimension * (item.content != REDACTED)
            for item in kept
        )
        counts = len(live), len(self.visible) - len(live), len(kept) - len(self.visible), size
        span = (end((item.created_at for item in live), default=None) for end in (min, max))
        assert self.handle.stats() == hivemem.Stats(self.db.backend, *counts, *span)

    def check_vector_search(self):
        """Half of the queries are an experience's own text, whoever may read that."""
        where, k = self.dice.filter(), self.dice.choice((1, 3, 10, ALL))
        near = self.items.get(self.dice.choice(self.probes()))
        query = near.content if near and self.dice.chance(0.5) else self.dice.text()
        for one in (where, STANDING):
            hits = self.handle.search(embedding=vector_of(query), k=k, where=one)
            self.same_hits(hits, query, k, one)

    def same_hits(self, hits, query, k, where):
        """A fast path may miss a neighbour, which is counted. It may break no promise."""
        ranked = self.corrected(where, nearest(self.selected(where), query))
        found, best = [hit.experience for hit in hits], ranked[:k]
        assert len(found) == len({*found} & {*ranked}) == len(best), (query, k, where)
        exact = [cosine(item.content, query) for item in found]
        assert [hit.similarity for hit in hits] == approx(exact, abs=1e-5)
        assert list(hits) == sorted(hits, key=lambda hit: -hit.score)
        disputes = [{r.source, r.target} for r in self.disputes(where, ids(found))]
        for item, hit in zip(found, hits, strict=True):
            assert [{item.id, id} for id in hit.disputed] == [d for d in disputes if item.id in d]
        assert all(item in found for item in best if item.content == query)
        assert self.world.approximate or found == best, (query, k, where)
        if k < len(ranked):
            self.world.recalled += [item in found for item in best]

    def check_text_search(self):
        where, k, word = self.dice.filter(), self.dice.choice((2, ALL)), self.dice.choice(WORDS)
        passing = self.selected(where)
        worded = [item for item in passing if word in item.content.split()]
        # A redacted turn has no vector, but hybrid search may bring it in beside its neighbours.
        for mode, least, most in (
            ("keyword", worded, worded),
            ("hybrid", nearest(passing, word), passing),
        ):
            hits = self.handle.search(word, k=k, where=where, mode=mode)
            found = {hit.experience for hit in hits}
            assert min(k, len(self.corrected(where, least))) <= len(found) == len(hits) <= k
            assert found <= set(self.corrected(where, most)), (mode, word, where)
            assert hits == sorted(hits, key=lambda hit: -hit.score)

    def check_context(self):
        where, query = self.dice.filter(), self.dice.text()
        more = {f"include_{part}": True for part in ("entities", "neighbours", "wisdom")}
        got = self.handle.context(
            embedding=vector_of(query), where=where, similar=3, recent=3, insights=2, **more
        )
        self.same_hits(got.similar, query, 3, where)
        similar = [hit.experience for hit in got.similar]
        latest = self.corrected(where, self.latest(where))
        recent = [one for one in latest if one.content != REDACTED][:3]
        assert list(got.recent) == recent
        core, links = {*ids(similar + recent)}, self.all("relation")
        ends = {end for r in links if core & {r.source, r.target} for end in (r.source, r.target)}
        linked = self.corrected(
            where, [one for one in self.selected(where) if one.id in ends - core]
        )
        assert set(got.neighbours) == {item for item in linked if item.id not in core}
        assert set(got.pinned) == self.pins(where)
        held = core | {*ids(got.neighbours), *ids(got.pinned)}
        assert list(got.relations) == [r for r in links if held >= {r.source, r.target}]
        assert list(got.disputes) == self.disputes(where, held)
        drawn = [
            insight
            for insight in self.all("insight")
            if all(matches(where, self.items[id]) for id in insight.sources)
        ]
        assert list(got.insights) == nearest(drawn, query)[:2]
        assert list(got.entities) == self.mentioned(held)
        assert list(got.active_agents) == self.handle.activity.list() == self.active()
        pattern = self.world.pattern
        assert got.wisdom == (replace(pattern, sources=(NAME,)) if self.agent else pattern,)

    def check_across(self):
        """One collective read through `across` gives what it gives by itself."""
        across, vector = self.db.across([NAME], agent=self.agent), vector_of(self.dice.text())
        options = {"embedding": vector, "where": self.dice.filter()}
        assert across.search(**options) == self.handle.search(**options)
        assert across.context(**options) == self.handle.context(**options)

    def check_users(self):
        users, user, file = (
            self.handle.users,
            self.dice.choice(SESSIONS),
            self.world.folder / "user",
        )
        if self.agent:
            assert type(outcome(users.list)) is PermissionDeniedError
            assert type(outcome(users.export, user, file)) is PermissionDeniedError
            return
        assert {item.user for item in self.items.values()} - {None} <= set(users.list())
        users.export(user, file)
        lines = map(json.loads, file.read_text("utf-8").splitlines())
        exported = {UUID(one["id"]) for one in lines if one["record"] == "experience"}
        assert {id for id, item in self.items.items() if item.user == user} <= exported
        assert all(self.items[id].user in (None, user) for id in exported)

    def pins(self, where):
        pinned = [one for one in self.selected(where) if one.pinned and one.content != REDACTED]
        return set(self.corrected(where, pinned, of_pins=True))

    def check_the_past(self):
        then = Reads(self.world, self.agent, self.dice, self.db)
        then.as_of, where, query = self.dice.past(), self.dice.filter(), self.dice.text()
        got = self.handle.context(embedding=vector_of(query), where=where, as_of=then.as_of)
        hits = self.handle.search(embedding=vector_of(query), where=where, as_of=then.as_of)
        then.same_hits(hits, query, 10, where)
        latest = then.corrected(where, then.latest(where))
        assert list(got.recent) == [one for one in latest if one.content != REDACTED][:10]
        assert set(got.pinned) == then.pins(where)

    def active(self):
        fresh = self.now - self.handle.activity.stale_after()
        return [task for _, task in sorted(self.model.tasks.items()) if task.heartbeat_at > fresh]

    def check_claims(self):
        live = [one for _, one in sorted(self.tables["claim"].items()) if self.unexpired(one)]
        assert self.handle.claims.list() == live

    def check_inbox(self):
        inbox, seen = self.handle.inbox, self.all("inbox_message")
        assert paged(inbox.list, 5) == seen
        for id in list(self.tables["inbox_message"])[-3:]:
            assert inbox.get(id) == self.find("inbox_message", id)
        assert inbox.unread(ALL) == [
            one
            for one in filter(self.is_sent, seen)
            if one.sender != self.agent or one.to == self.agent
            if (one.id, self.agent) not in self.tables["receipt"]
        ]

    def check_feed(self):
        got = paged(self.handle.changes, self.dice.choice((40, ALL)))
        self.same_changes(got, self.model.floor)
        where = self.dice.filter(least=1)
        self.same_changes(self.handle.changes(where=where), self.model.floor, where)
        cursor, start = self.world.cursors.get(self.agent, (None, 0))
        if cursor and start < self.model.floor:
            with pytest.raises(ConflictError):
                self.handle.changes(cursor)
        elif cursor and start > self.model.floor:  # At the floor, unlisted entries decide.
            self.same_changes(list(self.handle.watch(cursor, timeout=0)), start)
        with self.handle.watch() as watch:
            self.world.cursors[self.agent] = watch.cursor, len(self.model.log)

    def same_changes(self, got, start, where=None):
        """Within one call, which has its second to itself, the order is free."""
        heard = [entry for entry in self.model.log[start:] if self.hears(entry)]
        expected = [entry[:5] for entry in heard if not where or self.wanted(entry, where)]
        named = {entity for _, entity, key, *_ in expected if isinstance(key, UUID)}
        told = [(c.time, c.entity, c.id, c.type, c.agent) for c in got]
        left, right = (
            Counter(
                (time, entity, entity in named and id, *rest) for time, entity, id, *rest in side
            )
            for side in (told, expected)
        )
        assert (left - right, right - left) == ({}, {}), where
        assert [change.time for change in got] == [time for time, *_ in expected]
        assert [change.cursor for change in got] == sorted({change.cursor for change in got})

    def wanted(self, entry, where):
        if entry.entity != "experience":
            return False
        erased = entry.type in ("redacted", "purged", "expired")
        if erased and (where.ids is None or entry.key in where.ids):
            return True
        return entry.key in self.items and matches(where, self.items[entry.key])

    def check_rights(self):
        rank = self.dice.randrange(len(PERMISSIONS))
        held = [item for item in self.visible if self.may(item, rank)]
        assert paged(self.handle.access.reachable, 15, PERMISSIONS[rank]) == held, rank
        id = self.dice.choice(self.probes())
        asked = self.world.handle(None).access.check(id, PERMISSIONS[rank], agent=self.agent)
        assert self.handle.access.check(id, PERMISSIONS[rank]) == asked == (id in ids(held))

    def check_access_lists(self):
        access, id = self.handle.access, self.dice.choice(self.probes())
        grants = list(filter(self.unexpired, self.all("grant")))
        assert access.grants() == grants
        assert access.grants(id) == [one for one in grants if one.experience == id]
        assert access.delegations() == [
            replace(one, ids=one.ids and tuple(id for id in one.ids if id in ids(self.visible)))
            for one in filter(self.unexpired, self.all("delegation"))
        ]
        members = [(group, agent) for group, agents in access.groups().items() for agent in agents]
        assert members == sorted(self.all("member"))

    def check_relations(self):
        relations, links = self.handle.relations, self.all("relation")
        assert paged(relations.list, 8) == links
        id = self.dice.id("relation")
        assert relations.get(id) == self.find("relation", id)
        link = self.tables["relation"].get(id)
        start = link.source if link else self.dice.id()
        assert relations.list(start, direction="outgoing") == [
            r for r in links if r.source == start
        ]
        depths = {start: 0} if self.find("experience", start) else {}
        for depth in range(10):
            for ends in ({r.source, r.target} for r in links):
                if depth in map(depths.get, ends):
                    depths = dict.fromkeys(ends, depth + 1) | depths
        walked = relations.traverse(start, depth=10)
        expected = {self.items[id]: depth for id, depth in depths.items()}
        assert dict(zip(walked.nodes, walked.depths, strict=True)) == expected
        goal = self.dice.choice([*depths, self.dice.id()])
        path = relations.path(start, goal)
        assert len(path.nodes) == depths.get(goal, -1) + 1
        assert {*path.links, *walked.links} <= set(links)

    def check_insights(self):
        insights, expected = self.handle.insights, self.all("insight")
        assert paged(insights.list, 5) == expected
        id, source, query = self.dice.id("insight"), self.dice.id(), self.dice.text()
        assert insights.get(id) == self.find("insight", id)
        assert insights.list(source=source) == [one for one in expected if source in one.sources]
        hits = insights.search(query, k=2, mode="vector")
        assert [hit.insight for hit in hits] == nearest(expected, query)[:2]
        hits = insights.search("red", k=ALL, mode="keyword")
        assert {hit.insight for hit in hits} == {one for one in expected if "red" in one.content}

    def mentioned(self, experiences):
        names = {name for name, id in self.all("mention") if id in experiences}
        return [self.tables["entity"][name] for name in sorted(names)]

    def check_entities(self):
        entities, name, id = self.handle.entities, self.dice.choice(ENTITIES), self.dice.id()
        mentions = self.all("mention")
        assert entities.mentions(name) == [
            one for one in self.visible if (name, one.id) in mentions
        ]
        assert entities.mentioned_in(id) == self.mentioned([id])
        first, *_, last = everyone = self.all("entity")
        assert entities.get(name) == self.find("entity", name)
        assert entities.list() == everyone
        assert [(one.source, one.target) for one in entities.links()] == self.all("entity_link")
        assert entities.neighbours(first.name) == everyone[1:2]
        assert entities.traverse(first.name).nodes == tuple(everyone)
        assert entities.path(last.name, first.name).nodes == tuple(everyone[::-1])

    def check_energy(self):
        energy, where, id = self.handle.energy, self.dice.filter(), self.dice.choice(self.probes())
        half_life = timedelta(days=30)
        assert energy.half_life() == half_life

        def level(item):
            fading = 0.5 ** ((self.now - (item.reinforced_at or item.created_at)) / half_life)
            return min(1, item.importance * (1 + 0.25 * log(1 + item.applications)) * fading)

        item = self.find("experience", id)
        assert energy.get(id) == (item and approx(level(item)))
        cold = {one: level(one) for one in self.selected(where) if not one.pinned}
        got = {one.experience: one.energy for one in paged(energy.cold, 3, 0.55, where=where)}
        assert got == approx({item: value for item, value in cold.items() if value < 0.55})

    def check_cache(self):
        blobs = self.model.blobs
        for prefix in TAGS:
            offered = (blobs[key] for by in (self.agent, None) if (key := (prefix, by)) in blobs)
            usable = (data for data, sources in offered if {*sources} <= {*ids(self.visible)})
            assert self.handle.cache.get(model="m", prefix=prefix) == next(usable, None)
        assert self.handle.cache.stats().entries == sum(self.agent in (None, by) for _, by in blobs)

    def check_profiles(self):
        spoken = [item for item in self.visible if item.content != REDACTED]
        own = {agent: [item for item in spoken if item.agent == agent] for agent in AGENTS}
        expected = {
            agent: hivemem.Profile(
                agent,
                len(items),
                approx(fmean(item.importance for item in items)),
                approx(fmean(len(item.content) for item in items)),
            )
            for agent, items in own.items()
            if items
        }
        profiles, agent = self.handle.profiles, self.dice.choice(AGENTS)
        assert profiles.list() == list(expected.values())
        assert profiles.get(agent) == expected.get(agent)
        vectors = [vector_of(item.content) for item in own[agent]]
        mean = np.mean([v / np.linalg.norm(v) for v in vectors], axis=0) if vectors else None
        baseline = profiles.baseline(agent)
        assert (baseline and baseline.mean) == (approx(mean, abs=1e-5) if vectors else None)

    def check_sessions_and_events(self):
        sessions, events, id = self.handle.sessions, self.handle.events, self.dice.id("event")
        listed = [(one.id, one.agent, one.scope, one.messages) for one in sessions.list()]
        assert sorted(listed) == sorted(
            (*one[:3], len(one.messages)) for one in self.all("session")
        )
        for name in SESSIONS if self.agent else ():
            session, got = self.session(name), sessions.get(name)
            assert (got and got.agent) == (session and session.agent)
            assert sessions.load(name) == (list(session.messages) if session else [])
        assert paged(events.list, 5) == self.all("event")
        assert events.get(id) == self.find("event", id)

    def check_training(self):
        wrong, file = self.corrections(), self.world.folder / "training.jsonl"
        spoken = {item.id: item for item in self.selected() if item.content != REDACTED}
        sound = [item for item in spoken.values() if item.id not in wrong]
        lessons = [(str(item.id),) for item in sound if item.kind != "difficulty"]
        joined = [{link.source, link.target} for link in self.all("relation")]
        solved = [
            (str(problem.id), str(answer.id))
            for problem in spoken.values()
            for answer in sound
            if (problem.kind, answer.kind) == ("difficulty", "solution")
            and {problem.id, answer.id} in joined
        ]
        expected = [*lessons, *solved, *((session.name,) for session in self.all("session"))]
        assert [one.source_ids for one in self.handle.training.examples()] == expected
        if self.dice.chance(0.2) or not file.exists():
            assert self.handle.training.export(file) == len(expected)
            lines = map(json.loads, file.read_text().splitlines())
            assert [tuple(line["source_ids"]) for line in lines] == expected

    def check_checkpoints(self):
        checkpoints, id = self.handle.checkpoints, self.dice.id("checkpoint")
        seen = {*ids(self.visible)}
        shown = {
            one.id: replace(
                one, experiences={k: v for k, v in one.experiences.items() if k in seen}
            )
            for one in reversed(self.all("checkpoint"))
        }
        assert checkpoints.list() == list(shown.values())
        assert checkpoints.get(id) == shown.get(id)
        own = (one for one in shown.values() if one.agent == self.agent)
        assert checkpoints.latest("run") == next(own, None)
        moment = self.dice.past()
        replayed = paged(checkpoints.replay, 20, moment, skip_trimmed=True)
        assert untallied(replayed) == untallied(self.as_they_stood(self.visible, moment, {}))
        saved = outcome(self.require, "checkpoint", id)
        if isinstance(saved, Exception):
            refusals = outcome(checkpoints.replay, id), outcome(checkpoints.diff, id)
            assert {*map(repr, refusals)} == {repr(saved)}
            return
        then = list(self.as_they_stood(self.visible, saved.as_of, saved.experiences))
        assert untallied(checkpoints.replay(id, skip_trimmed=True)) == untallied(then)
        self.same_diff(outcome(checkpoints.diff, id), saved)

    def as_they_stood(self, items, moment, pins):
        for item in items:
            states = [*self.model.versions[item.id], item]
            if moment and self.recorded(item.id) <= moment:
                fitting = [one for one in states if one.updated_at <= moment]
            elif item.id in pins:
                fitting = [one for one in states if one.version == pins[item.id]]
            else:
                continue
            for past in fitting[-1:] or [one for one in states[:1] if one.content == REDACTED]:
                if not (past.deleted_at or past.quarantine_reason) and self.published(past, item):
                    yield past

    def recorded(self, id):
        return next(entry.time for entry in self.model.log if entry.key == id)

    def same_diff(self, got, saved):
        kept = [item for item in self.items.values() if self.reachable(item)]
        if isinstance(got, ConflictError):
            assert any(len(self.model.versions[item.id]) < item.version - 1 for item in kept)
            return
        stood = {one.id: one.version for one in self.as_they_stood(kept, saved.as_of, {})}
        expected = []
        for item in kept:
            before = saved.experiences.get(item.id) or stood.get(item.id)
            after = None if item.deleted_at else item.version
            if before != after and (before or saved.as_of):
                expected.append((item.id, before, after))
        assert [(one.item, one.before, one.after) for one in got.experiences] == expected

    def check_what_is_the_owners(self):
        audit, guard, id = self.handle.audit, self.handle.guard, self.dice.id()
        if self.agent:
            for call in (
                audit.head,
                audit.verify,
                audit.entries,
                guard.settings,
                guard.quarantined,
            ):
                with pytest.raises(PermissionDeniedError):
                    call()
            entries = self.world.handle(None).audit.entries(agent=self.agent, limit=10**6)
            assert audit.latest() == (entries[-1].head if entries else None)
            return
        assert audit.verify(audit.head()).problem is None
        assert [(one.time, one.type, one.agent) for one in audit.entries(id=id)] == [
            (entry.time, entry.type, entry.agent) for entry in self.model.log if entry.key == id
        ]
        assert guard.settings() == (self.tables["setting"].get("guard") or None)
        suspects = (item for item in self.items.values() if item.quarantine_reason)
        assert guard.quarantined() == list(filter(self.unexpired, suspects))


def check_the_database(world, dice):
    """What is read from the database as a whole. Its copies must agree with the model too."""
    db, pattern = world.database(), world.pattern
    assert db.check().problems == ()
    assert [info.name for info in db.collectives.list()] == ["decoy", NAME]
    assert ids(db.collectives.get("decoy").list()) == world.foreign
    assert [db.wisdom.get(pattern.id)] == db.wisdom.list() == [pattern]
    assert [hit.pattern for hit in db.wisdom.search("red")] == [pattern]
    db.export(world.folder / "dump.jsonl")
    db.backup(world.folder / "backup.hive")
    with hivemem.open(":memory:") as loaded, hivemem.open(world.folder / "backup.hive") as backup:
        loaded.load(world.folder / "dump.jsonl")
        for copy in (loaded, backup):
            for agent in (None, *AGENTS):
                Reads(world, agent, dice, copy).check("totals", "single_items", "vector_search")
