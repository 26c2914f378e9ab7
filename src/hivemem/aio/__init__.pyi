# Generated from hivemem.api by `python scripts/aio_stub.py`. Do not edit.

import builtins
import os
from collections.abc import (
    AsyncIterable,
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Mapping,
    Sequence,
)
from datetime import datetime, timedelta
from os import PathLike
from types import EllipsisType
from typing import Any, Literal, Self, Unpack
from uuid import UUID

from psycopg_pool import ConnectionPool

from hivemem.aio.handle import Handle, Opening
from hivemem.aio.watch import Watch as Watch
from hivemem.api import database
from hivemem.embed.protocol import Embedder
from hivemem.flows.replication.transport import Transport
from hivemem.model.access import Delegation, Grant, Grantee, Group, Permission
from hivemem.model.activity import ActiveAgent
from hivemem.model.audit import AuditEntry, AuditReport
from hivemem.model.cache import CacheStats
from hivemem.model.checkpoint import Checkpoint, CheckpointDiff, MergeResult, Side
from hivemem.model.context import Context
from hivemem.model.dream import DreamReport
from hivemem.model.dump import DumpReport
from hivemem.model.energy import ColdExperience
from hivemem.model.event import Event
from hivemem.model.experience import Experience, Fields, NewExperience, Scope, Vector
from hivemem.model.filter import Filter
from hivemem.model.graph import Direction, Entity, EntityLink, NewEntity, Relation, Subgraph
from hivemem.model.guard import GuardSettings
from hivemem.model.ids import Id
from hivemem.model.imports import ImportReport
from hivemem.model.knowledge import Insight, InsightHit, InsightType, Pattern, PatternHit
from hivemem.model.profile import Baseline, Profile
from hivemem.model.replication import Direction as _ReplicationDirection
from hivemem.model.replication import Peer, SyncReport, SyncStatus
from hivemem.model.results import (
    Change,
    CheckReport,
    CollectiveInfo,
    ForgetAction,
    Hit,
    Mode,
    Page,
    Stats,
)
from hivemem.model.session import Message, Session, SessionFields
from hivemem.model.token import NewToken, Token
from hivemem.model.training import ExampleSource, TrainingExample

__all__ = ["Collective", "Database", "SyncManager", "Watch", "open"]

def open(
    target: str | PathLike[str] | ConnectionPool[Any],
    *,
    durability: Literal["full", "fast"] = "full",
    read_only: bool = False,
    timeout: timedelta | float = 60.0,
    schema: str | None = None,
) -> Opening[Database]:
    """Open or create a database: a path, ":memory:", a postgresql:// URL or a psycopg pool.

    With `durability="fast"`, a power cut may lose the last commits, and never corrupts. `timeout`
    is how long a write waits for its turn. `schema` is the PostgreSQL schema to use.
    """

class Access(Handle):
    """Who may do what. Permissions rank read < write < delete < share < delegate < admin."""

    async def grant(
        self,
        id: Id,
        to: Grantee,
        permission: Permission = "read",
        *,
        expires_at: datetime | None = None,
    ) -> Grant:
        """Give an agent, a `Group` or `EVERYONE` a permission on one experience.

        It replaces this giver's earlier grant, and counts only while the giver could make it anew.
        """

    async def revoke(self, id: Id, to: Grantee) -> int:
        """Take back grants on an experience, and so all that rests on them. Returns how many."""

    async def grants(self, id: Id | None = None) -> list[Grant]:
        """Unexpired grants, on one experience or on all, that this handle gave, got or admins."""

    async def delegate(
        self,
        to: str,
        permission: Permission = "read",
        *,
        tag: str | None = None,
        ids: Iterable[Id] | None = None,
        depth: int = 0,
        expires_at: datetime | None = None,
    ) -> Delegation:
        """Lend an agent a permission on all that this handle may delegate, a tag, or listed ids.

        `depth` is how many more times it may be passed on. It never exceeds what the delegator
        holds at the time of a read or write.
        """

    async def revoke_delegation(self, id: Id) -> None:
        """End a delegation, and so all that rests on it."""

    async def delegations(self) -> list[Delegation]:
        """The unexpired delegations that this agent gave or got. The owner sees all."""

    async def check(
        self, id: Id, permission: Permission = "read", *, agent: str | None = None
    ) -> bool:
        """Whether this handle holds a permission now. The owner may ask about any `agent`."""

    async def reachable(
        self,
        permission: Permission = "read",
        *,
        agent: str | None = None,
        limit: int | None = None,
        after: Id | None = None,
    ) -> Page[Experience]:
        """The experiences, archived ones too, for which `check` is true. It pages like `list`."""

    async def add_to_group(self, group: str | Group, agents: str | Iterable[str]) -> None:
        """Add members to a group, which the first one creates. Owner only."""

    async def remove_from_group(self, group: str | Group, agents: str | Iterable[str]) -> None:
        """Take members out of a group, which ends what they held through it. Owner only."""

    async def groups(self) -> dict[str, list[str]]:
        """The members of each group. An agent sees only its own memberships."""

class Activity(Handle):
    """`project.activity`. An agent has one task at a time. The owner names it with `agent`."""

    async def register(
        self, task: str, summary: str | None = None, *, agent: str | None = None
    ) -> ActiveAgent:
        """Announce a task, in place of the agent's earlier one. Every agent can read it."""

    async def heartbeat(self, *, agent: str | None = None) -> None:
        """Say that the task goes on. Raises `NotFoundError` if there is none."""

    async def end(self, *, agent: str | None = None) -> None:
        """End the task, if there is one."""

    def working(
        self, task: str, summary: str | None = None, *, agent: str | None = None
    ) -> Opening[Working]:
        """A context manager that registers a task, keeps its heartbeat going, and ends it."""

    async def list(self) -> builtins.list[ActiveAgent]:
        """The agents whose heartbeat is not stale, by name."""

    async def stale_after(self) -> timedelta:
        """How long an agent stays listed after its last heartbeat."""

    async def set_stale_after(self, span: timedelta | float) -> None:
        """Change that from 300 seconds, for the whole collective. It takes the owner."""

class Audit(Handle):
    """The hash chain of all changes. It names every record, so all but `latest` is the owner's."""

    async def collective(self) -> str:
        """One line of text that commits to the whole history. Keep it outside the database."""

    async def verify(self, collective: str | None = None) -> AuditReport:
        """Find the first entry or record that was changed behind the chain's back.

        Given an earlier `head`, it also finds a cut tail and a rewritten chain.
        """

    async def latest(self, *, agent: str | None = None, session: str | None = None) -> str | None:
        """The head as of an agent's or a session's last entry. An agent is told of its own."""

    async def entries(
        self,
        *,
        id: Id | None = None,
        agent: str | None = None,
        session: str | None = None,
        limit: int = 1000,
        after: str | None = None,
    ) -> Page[AuditEntry]:
        """Matches, oldest first. `after` is a page's `next`, or any head."""

class Cache(Handle):
    """`project.cache`. A key is a `model`, with either an `experience` or a `prefix` hash."""

    async def put(
        self,
        data: bytes | bytearray | memoryview,
        *,
        model: str,
        experience: Id | None = None,
        version: int | None = None,
        prefix: str | None = None,
        sources: Iterable[Id] = ...,
    ) -> None:
        """Keep a blob until its experience or one of its `sources` changes, or it is evicted.

        Raises `ConflictError` if the experience is no longer at `version`.
        """

    async def get(
        self,
        *,
        model: str,
        experience: Id | None = None,
        version: int | None = None,
        prefix: str | None = None,
    ) -> bytes | None:
        """This handle's blob, or else the one that the owner or the experience's agent put."""

    async def delete(
        self, *, model: str, experience: Id | None = None, prefix: str | None = None
    ) -> bool:
        """Drop the blob that this handle put. False if there was none."""

    async def clear(self) -> int:
        """Drop an agent's own blobs or, for the owner, all. Returns how many."""

    async def stats(self) -> CacheStats:
        """Counts an agent's own blobs or, for the owner, all."""

    async def set_limit(self, size: int) -> None:
        """Change the limit from 256 MiB, and evict what is over it. It takes the owner."""

class Checkpoints(Handle):
    """`project.checkpoints`. Each agent has threads of its own; the owner sees them all."""

    async def save(
        self,
        thread: str,
        state: Mapping[str, Any] | None = None,
        *,
        branch: str = "main",
        label: str | None = None,
        experiences: Filter | Iterable[Id] | None = None,
        expected_parent: Id | None = None,
        agent: str | None = None,
    ) -> Checkpoint:
        """Add a checkpoint to a branch. It stands for all memory, or just for `experiences`.

        Raises `ConflictError` if the branch's head is no longer `expected_parent`.
        """

    async def get(self, id: Id) -> Checkpoint | None:
        """None if it is missing or another agent's."""

    async def latest(
        self, thread: str, *, branch: str = "main", agent: str | None = None
    ) -> Checkpoint | None:
        """The head of a branch of this handle's own thread or, for the owner, of `agent`'s."""

    async def list(
        self,
        thread: str | None = None,
        *,
        branch: str | None = None,
        label: str | None = None,
        agent: str | None = None,
        limit: int | None = None,
        after: Id | None = None,
    ) -> Page[Checkpoint]:
        """Newest first. If `limit` cut them, pass the page's `next` as `after`."""

    async def diff(self, old: Id, new: Id | None = None) -> CheckpointDiff:
        """What changed from one checkpoint to another or, without `new`, in its memory since."""

    async def branch(self, id: Id, name: str, *, label: str | None = None) -> Checkpoint:
        """Start a branch of a checkpoint's thread, with a copy of that checkpoint."""

    async def merge(
        self,
        source: Id,
        *,
        into: str = "main",
        keys: Iterable[str] | None = None,
        experiences: Iterable[Id] | None = None,
        prefer: Side | None = None,
        label: str | None = None,
    ) -> MergeResult:
        """Bring a checkpoint's changes, or only the given keys and experiences, into a branch.

        Conflicts are reported, and nothing is saved unless `prefer` says which side wins them.
        """

    async def replay(
        self,
        at: Id | datetime,
        *,
        limit: int | None = None,
        after: Id | None = None,
        include_deleted: bool = False,
        skip_trimmed: bool = False,
    ) -> Page[Experience]:
        """Experiences as they stood at a checkpoint or a time, in the order recorded.

        It leaves out what may not be read now. Raises `ConflictError` if a version that it needs
        was trimmed, unless `skip_trimmed`.
        """

    async def delete(self, id: Id) -> None:
        """Erase one checkpoint. Its children become its parent's."""

    async def delete_thread(
        self, thread: str, *, branch: str | None = None, agent: str | None = None
    ) -> int:
        """Erase a thread of this handle's, or `agent`'s, or one branch. Returns how many went."""

class Collective(Handle):
    """A shared memory, as its owner or one agent sees it."""

    @property
    def name(self) -> str:
        """The collective's name."""

    @property
    def agent(self) -> str | None:
        """The acting agent, or None for the owner."""

    @property
    def info(self) -> CollectiveInfo:
        """Its id, owner, embedder and dimension, as of this handle's last call."""

    def as_agent(self, name: str) -> Collective:
        """A handle that acts as one agent, and is checked on every path."""

    async def record(self, content: str, **fields: Unpack[Fields]) -> Experience:
        """Store an experience. A known `key` updates that one's given fields, and unarchives it."""

    async def record_many(
        self, experiences: Iterable[NewExperience] | AsyncIterable[NewExperience]
    ) -> builtins.list[UUID]:
        """Store all in one transaction, or none. Returns their ids, in order."""

    async def import_file(
        self,
        path: str | PathLike[str],
        *,
        format: str | None = None,
        encoding: str | None = None,
        key_prefix: str = "",
        update: bool = False,
        revive: bool = False,
        keep_vectors: bool = False,
        progress: Callable[[int, int], Awaitable[None] | None] | None = None,
    ) -> ImportReport:
        """Import a table, JSON or another tool's file.

        A bad row changes nothing, and a second run adds nothing.
        """

    async def update(
        self,
        id: Id,
        *,
        expected_version: int | None = None,
        content: str | None = None,
        **fields: Unpack[Fields],
    ) -> Experience:
        """Change the given fields; None empties one that can be empty.

        Raises `ConflictError` if the experience is no longer at `expected_version`.
        """

    async def touch(self, id: Id) -> Experience:
        """Count an access."""

    async def reinforce(self, id: Id) -> Experience:
        """Count an application, which renews the experience's energy."""

    async def archive(self, id: Id) -> None:
        """Take it out of searches and lists. It stays readable by id."""

    async def unarchive(self, id: Id) -> None:
        """Undo `archive`."""

    async def delete(self, id: Id) -> None:
        """Hide it from every read until it is restored."""

    async def restore(self, id: Id) -> None:
        """Undo `delete`. Raises `ConflictError` if another experience has taken its key."""

    async def redact(self, id: Id) -> None:
        """Erase its content, details, labels, metadata, vector and history. The rest stays."""

    async def purge(self, id: Id) -> None:
        """Erase it for good. After `db.compact()`, no file holds any of it."""

    async def forget(
        self, where: Filter, *, action: ForgetAction = "delete", dry_run: bool = False
    ) -> int:
        """Archive, delete, redact or purge every match that this handle may. Returns how many.

        Whatever the filter includes, it reaches the archived and, to redact or purge, the deleted.
        """

    async def get(self, id: Id, *, include_embedding: bool = False) -> Experience | None:
        """None if it is missing or may not be seen."""

    async def get_by_key(self, key: str, *, include_embedding: bool = False) -> Experience | None:
        """None if it is missing or may not be seen.

        Raises `ConflictError` if its only holders are the private ones of several other agents.
        """

    async def history(self, id: Id) -> builtins.list[Experience]:
        """Its versions, oldest first and ending with the current one. Empty if it is missing."""

    async def list(
        self,
        where: Filter | None = None,
        *,
        limit: int | None = None,
        after: Id | None = None,
        include_embedding: bool = False,
    ) -> Page[Experience]:
        """Matches in the order recorded. If `limit` cut them, pass the page's `next` as `after`."""

    async def recent(
        self, limit: int = 10, where: Filter | None = None
    ) -> builtins.list[Experience]:
        """The `limit` latest by `created_at`, newest first. To page through all, use `list`."""

    async def count(self, where: Filter | None = None) -> int:
        """How many `list` would return."""

    async def search(
        self,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
        where: Filter | None = None,
        mode: Mode | None = None,
        min_similarity: float | None = None,
        energy_weight: float = 0.0,
        rerank: Callable[[str, Sequence[Hit]], Awaitable[Iterable[float]] | Iterable[float]]
        | None = None,
        include_embedding: bool = False,
    ) -> builtins.list[Hit]:
        """The k best matches, best first. Filters and permissions apply before the cut.

        `energy_weight`, from 0 to 1, favours what is important and recently reinforced. `rerank`
        is given the query and the best 50 hits (or k), and returns a new score for each.
        """

    async def changes(
        self, after: str | None = None, limit: int = 1000, *, where: Filter | None = None
    ) -> Page[Change]:
        """The changes after a cursor or, given None, from the start of the retained log.

        With `where`, only changes to experiences that now match it.
        """

    async def stats(self) -> Stats:
        """Counts, bytes, and the oldest and newest times."""

    async def reembed(
        self,
        embedder: Embedder,
        *,
        progress: Callable[[int], Awaitable[object] | object] | None = None,
    ) -> int:
        """Switch to another embedder, atomically. Returns how many experiences were embedded.

        `progress` is called with the number done since its last call.
        """

    def watch(
        self,
        after: str | None = None,
        where: Filter | None = None,
        timeout: timedelta | float | None = None,
    ) -> Watch:
        """Follow the changes after a cursor or, given None, from this moment on.

        It ends after `timeout` seconds without a change, or when it or the database is closed.
        """

    async def context(
        self,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        where: Filter | None = None,
        similar: int = 20,
        recent: int = 10,
        insights: int = 5,
        include_entities: bool = False,
        include_neighbours: bool = False,
        include_wisdom: bool = False,
    ) -> Context:
        """One consistent snapshot of what an agent should know, which renders as prompt text."""

    async def dream(
        self,
        llm: Callable[[str], Awaitable[str] | str] | None = None,
        *,
        max_sessions: int = 20,
        min_confidence: float = 0.3,
        max_entries: int | None = None,
        prefer: Literal["newer", "confident"] = "newer",
        dry_run: bool = False,
    ) -> DreamReport:
        """Turn new sessions into memories, and fold near-duplicates. Removals can be restored."""

    @property
    def relations(self) -> Relations:
        """Typed links between experiences."""

    @property
    def insights(self) -> Insights:
        """Knowledge derived from experiences."""

    @property
    def entities(self) -> Entities:
        """Named things, and the graph of them."""

    @property
    def activity(self) -> Activity:
        """Who is working on what."""

    @property
    def energy(self) -> Energy:
        """How alive experiences are, and which have gone cold."""

    @property
    def cache(self) -> Cache:
        """Opaque blobs, such as precomputed KV caches."""

    @property
    def training(self) -> Training:
        """Examples for fine-tuning."""

    @property
    def sessions(self) -> Sessions:
        """Conversations, kept exactly as given."""

    @property
    def access(self) -> Access:
        """Grants, groups and delegation."""

    @property
    def events(self) -> Events:
        """The append-only log of what agents did."""

    @property
    def audit(self) -> Audit:
        """The tamper-evident chain of all changes."""

    @property
    def checkpoints(self) -> Checkpoints:
        """Saved state, and memory as it stood."""

    @property
    def profiles(self) -> Profiles:
        """Each agent's running profile and baseline."""

    @property
    def guard(self) -> Guard:
        """The opt-in screening of writes, and the quarantine."""

class Collectives(Handle):
    """`db.collectives`. None of these calls creates one."""

    async def list(self, *, owner: str | None = None) -> builtins.list[CollectiveInfo]:
        """All collectives, or one owner's, by name."""

    async def get(self, name: str) -> Collective | None:
        """The collective as it was made, or None."""

    async def rename(self, name: str, new_name: str) -> None:
        """Open handles go on working, and tokens follow it to the new name."""

    async def delete(self, name: str) -> None:
        """Erase a collective and all that it holds. Tokens that name it lose it."""

class Database(Handle):
    """An open database. It and the handles that it gives out are thread-safe."""

    async def close(self) -> None:
        """End its watchers and release its connections. Closing twice is harmless."""

    @property
    def backend(self) -> str:
        """Either "sqlite" or "postgres"."""

    @property
    def collectives(self) -> Collectives:
        """List, get, rename and delete collectives."""

    @property
    def wisdom(self) -> Wisdom:
        """Patterns that cross an owner's collectives."""

    @property
    def replication(self) -> Replication:
        """Exchanges with other databases, and the peers known to this one."""

    @property
    def tokens(self) -> Tokens:
        """The bearer tokens that this database's server accepts."""

    async def collective(
        self,
        name: str,
        *,
        embedder: Embedder | EllipsisType | None = ...,
        dimension: int | None = None,
        owner: str | None = None,
    ) -> Collective:
        """Get or create a collective, as its owner.

        A new one embeds text with the built-in model. With `dimension` alone it takes the caller's
        vectors, and with `embedder=None` it has keywords only. By name alone, an existing one opens
        as it was made; arguments that contradict it are refused.
        """

    async def check(self) -> CheckReport:
        """Check the storage, the rows, the indexes and the audit chain. Changes nothing."""

    async def backup(self, path: str | PathLike[str]) -> None:
        """Write a consistent copy to a new file, while others go on writing."""

    async def export(
        self,
        path: str | PathLike[str],
        *,
        collectives: Iterable[str] | None = None,
        agent: str | None = None,
    ) -> DumpReport:
        """Write all collectives, or the named ones, to a lossless JSONL dump.

        With `agent`, it holds only what that agent may read, and no audit chain.
        """

    async def load(
        self,
        path: str | PathLike[str],
        *,
        progress: Callable[[int], Awaitable[object] | object] | None = None,
    ) -> DumpReport:
        """Add what a dump holds, from either backend. Loading it again adds nothing.

        `progress` is called with the number of records read since its last call.
        """

    async def compact(self, *, keep_changes: int = 10000, keep_versions: int | None = None) -> None:
        """Erase what has expired, trim the log, and give back space.

        Each collective keeps its last `keep_changes` changes. Each experience keeps all of its
        earlier versions, or the last `keep_versions`.
        """

    async def __aenter__(self) -> Self: ...
    async def __aexit__(self, *exception: object) -> None: ...

class Energy(Handle):
    """`project.energy`. It grows with importance and `reinforce`, and halves every half-life."""

    async def get(self, id: Id) -> float | None:
        """An experience's energy now, from 0 to 1. None if it is missing or may not be seen."""

    async def cold(
        self,
        below: float = 0.05,
        *,
        limit: int | None = 100,
        after: str | None = None,
        where: Filter | None = None,
    ) -> Page[ColdExperience]:
        """The unpinned with less energy than `below`, coldest first.

        If `limit` cut them, pass the page's `next` as `after`.
        """

    async def half_life(self) -> timedelta:
        """How long energy takes to halve."""

    async def set_half_life(self, span: timedelta | float) -> None:
        """Change that from 30 days, for the whole collective. It takes the owner."""

class Entities(Handle):
    """`project.entities`. Every agent sees every entity and link, and names them exactly."""

    async def upsert(
        self, name: str, type: str | None = None, *, properties: Mapping[str, Any] | None = None
    ) -> Entity:
        """Add an entity, or set the given type and properties of a known one.

        Other properties are kept. A property given as None is removed.
        """

    async def upsert_many(self, items: Iterable[NewEntity]) -> builtins.list[Entity]:
        """Upsert all in one transaction, or none. Returns them in order."""

    async def get(self, name: str | UUID) -> Entity | None:
        """The entity with this name or alias, or None. A `Change`'s id finds it too."""

    async def list(
        self, *, type: str | None = None, limit: int | None = None, after: str | None = None
    ) -> Page[Entity]:
        """By name. If `limit` cut them, pass the page's `next` as `after`."""

    async def merge(self, name: str, into: str) -> Entity:
        """Make `name` an alias of `into`, which gains its links, mentions and other properties.

        That takes the author of `name`, or the owner.
        """

    async def delete(self, name: str) -> None:
        """Erase it with its aliases, links and mentions. That takes its author or the owner."""

    async def link(self, source: str, target: str, type: str = "related_to") -> bool:
        """Join two entities. False if they were already joined in this way."""

    async def link_many(self, links: Iterable[tuple[str, str, str]]) -> int:
        """Add each (source, target, type) in one transaction. Returns how many were new."""

    async def unlink(self, source: str, target: str, type: str = "related_to") -> None:
        """Erase a link. That takes its author or the owner."""

    async def links(
        self, name: str | None = None, *, direction: Direction = "both", type: str | None = None
    ) -> builtins.list[EntityLink]:
        """One entity's links, or all, oldest first."""

    async def neighbours(
        self, name: str, *, direction: Direction = "both", type: str | None = None
    ) -> builtins.list[Entity]:
        """All the entities that are one link away."""

    async def traverse(
        self,
        start: str,
        *,
        depth: int = 2,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 1000,
    ) -> Subgraph[Entity, EntityLink]:
        """`start` and all within `depth` steps of it, following at most `limit` links."""

    async def path(
        self,
        source: str,
        target: str,
        *,
        depth: int = 10,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 10000,
    ) -> Subgraph[Entity, EntityLink]:
        """A shortest path, in order. It is empty if none was found within `depth` and `limit`."""

    async def mention(self, name: str, experience: Id) -> bool:
        """Note that an experience mentions an entity. False if that was already known."""

    async def mention_many(self, pairs: Iterable[tuple[str, Id]]) -> int:
        """Add each (name, experience) in one transaction. Returns how many were new."""

    async def unmention(self, name: str, experience: Id) -> None:
        """Erase a mention. That takes its author or the owner."""

    async def mentions(
        self, name: str, *, limit: int | None = None, after: Id | None = None
    ) -> Page[Experience]:
        """The experiences that mention an entity, in the order recorded, archived ones too."""

    async def mentioned_in(self, experience: Id) -> builtins.list[Entity]:
        """The entities that an experience mentions, by name."""

class Events(Handle):
    """What agents did. An agent reads its own events, and the owner reads all."""

    async def append(
        self,
        type: str,
        payload: object = None,
        *,
        agent: str | None = None,
        session: str | None = None,
        run: str | None = None,
        parent: Id | None = None,
        trace_id: str | None = None,
        span_id: str | None = None,
        model: str | None = None,
        input_tokens: int | None = None,
        output_tokens: int | None = None,
        latency: timedelta | float | None = None,
        cost: float | None = None,
        embedding: Vector | None = None,
    ) -> Event:
        """Add an event for good: only deleting the collective erases it.

        `payload` is any JSON value. `parent` may be any event's id, also another agent's.
        """

    async def get(self, id: Id) -> Event | None:
        """None if it is missing or another agent's."""

    async def list(
        self,
        *,
        agent: str | None = None,
        session: str | None = None,
        parent: Id | None = None,
        run: str | None = None,
        type: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Event]:
        """Matches, oldest first. If `limit` cut them, pass the page's `next` as `after`."""

class Guard(Handle):
    """Screens new and changed experiences, and holds the suspects for review. Owner only."""

    async def enable(self, *, threshold: float = 1.0, phrases: Iterable[str] = ...) -> None:
        """Screen from now on, in every process. What is already stored is left alone.

        A clear sign of injection, or one of your own `phrases`, scores 1. A weak sign or an
        unusual meaning scores 0.5, and an unusual length or importance 0.25.
        """

    async def disable(self) -> None:
        """Stop screening. What is in quarantine stays there."""

    async def settings(self) -> GuardSettings | None:
        """None while the guard is off."""

    async def quarantined(self) -> list[Experience]:
        """What awaits review, oldest first, each with its `quarantine_reason`."""

    async def quarantine(self, id: Id, reason: str) -> None:
        """Hold an experience for review, whether or not the guard is on."""

    async def release(self, id: Id) -> Experience:
        """Let it be read. Raises `ConflictError` if another experience has taken its key."""

    async def reject(self, id: Id) -> None:
        """Purge a quarantined experience, with its earlier versions."""

class Insights(Handle):
    """`project.insights`. An insight can be read only while all of its sources can."""

    async def store(
        self,
        content: str,
        sources: Iterable[Id],
        *,
        type: InsightType = "pattern",
        confidence: float = 0.5,
        tags: Iterable[str] = ...,
        embedding: Vector | None = None,
    ) -> Insight:
        """Keep a conclusion from 1 to 100 experiences. Purging or redacting one erases it."""

    async def get(self, id: Id) -> Insight | None:
        """None if it is missing or may not be seen."""

    async def list(
        self,
        *,
        type: InsightType | None = None,
        source: Id | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Insight]:
        """All, or those derived from `source`, oldest first. `after` takes a page's `next`."""

    async def search(
        self,
        query: str | None = None,
        *,
        embedding: Vector | None = None,
        k: int = 10,
        type: InsightType | None = None,
        tags: Iterable[str] | None = None,
        mode: Mode | None = None,
        min_similarity: float | None = None,
    ) -> builtins.list[InsightHit]:
        """The k best matches, best first, in the modes of `Collective.search`. Any tag matches."""

    async def delete(self, id: Id) -> None:
        """Erase an insight. That takes its author or the owner."""

class Profiles(Handle):
    """What each agent usually records, over the experiences that this handle can read now."""

    async def get(self, agent: str) -> Profile | None:
        """None if there is nothing of that agent's to read."""

    async def list(self) -> list[Profile]:
        """Every agent's, by name."""

    async def baseline(self, agent: str) -> Baseline | None:
        """Where the agent's vectors lie. None if there are none to read."""

class Relations(Handle):
    """`project.relations`. A relation can be read only while both of its ends can."""

    async def add(
        self,
        source: Id,
        target: Id,
        type: str = "related_to",
        *,
        strength: float = 1.0,
        metadata: Mapping[str, Any] | None = None,
    ) -> Relation:
        """Say that `source` supports, contradicts, elaborates, supersedes or implies `target`.

        Any other `type` is kept as given. A repeat raises `ConflictError`.
        """

    async def remove(self, id: Id) -> None:
        """Erase a relation. That takes its author or the owner."""

    async def get(self, id: Id) -> Relation | None:
        """None if it is missing or may not be seen."""

    async def list(
        self,
        experience: Id | None = None,
        *,
        direction: Direction = "both",
        type: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Relation]:
        """One experience's relations, or all, oldest first. `after` takes a page's `next`."""

    async def traverse(
        self,
        start: Id,
        *,
        depth: int = 2,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 1000,
    ) -> Subgraph[Experience, Relation]:
        """`start` and all within `depth` steps of it, following at most `limit` relations."""

    async def path(
        self,
        source: Id,
        target: Id,
        *,
        depth: int = 10,
        direction: Direction = "both",
        type: str | None = None,
        limit: int = 10000,
    ) -> Subgraph[Experience, Relation]:
        """A shortest path, in order. It is empty if none was found within `depth` and `limit`."""

class Replication(Handle):
    """`db.replication`."""

    def manager(
        self,
        target: Database | database.Database | Transport | str | os.PathLike[str],
        *,
        direction: _ReplicationDirection = "both",
        collectives: Iterable[str] | None = None,
        batch_size: int = 1000,
        server_wins: bool = False,
        progress: Callable[[int], Awaitable[object] | object] | None = None,
        token: str | None = None,
        ca_file: str | os.PathLike[str] | None = None,
    ) -> Opening[SyncManager]:
        """Exchanges with another database: an open one, a path, a URL or a `Transport`.

        All collectives travel unless some are named. With `server_wins`, the target wins a field
        that both sides changed. `progress` is given the number of records in each batch.
        A server's URL takes a `token`, and a `ca_file` to trust in place of the system's.
        """

    async def transport(
        self,
        *,
        collectives: Iterable[str] | None = None,
        write: bool = True,
        agent: str | None = None,
    ) -> Transport:
        """A way into this database for another's manager, limited as a server's token is.

        With `agent`, the caller gets only what that agent may read, and is held to its rights.
        """

    async def peers(self) -> list[Peer]:
        """Each database that this one has exchanged with, once for each collective."""

    async def drop_peer(self, id: Id) -> None:
        """Stop keeping the log for a peer. If it comes back, it starts from a snapshot."""

class Sessions(Handle):
    """Ordered messages, kept exactly as given. Any text of up to 1 KiB is a session id.

    Every agent may read and append to a collective session. A private one is its agent's alone,
    and missing to the others. Any other change takes the agent that began it, or the owner."""

    async def append(
        self,
        id: str,
        messages: Mapping[str, Any] | Iterable[Mapping[str, Any]],
        *,
        remember: bool = False,
        scope: Scope | None = None,
        keys: Iterable[str | None] | None = None,
        times: Iterable[datetime | None] | None = None,
        **fields: Unpack[SessionFields],
    ) -> int:
        """Add one message or several, all or none, to a session that is made if it is missing.

        `remember` also records user and assistant turns as experiences. `keys` and `times` have an
        entry for each message, and one whose key the session holds is skipped. Returns how many
        were added.
        """

    async def save(
        self,
        id: str,
        messages: Iterable[Mapping[str, Any]],
        *,
        remember: bool = False,
        scope: Scope | None = None,
        **fields: Unpack[SessionFields],
    ) -> None:
        """Make these the session's messages. Those it held already are not remembered again."""

    async def load(self, id: str, limit: int | None = None) -> builtins.list[Message]:
        """All its messages or the last `limit`, oldest first. Empty if it is missing."""

    async def get(self, id: str | UUID) -> Session | None:
        """Its metadata, times and number of messages, or None. A `Change`'s id finds it too."""

    async def list(
        self,
        *,
        agent: str | None = None,
        user: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Session]:
        """The latest to change first. If `limit` cut them, pass the page's `next` as `after`."""

    async def update(self, id: str, **fields: Unpack[SessionFields]) -> Session:
        """Replace its `metadata`, `max_messages` or `user`. None empties one."""

    async def pop(self, id: str) -> Message | None:
        """Remove and return the last message, if any. Its remembered turn is soft-deleted."""

    async def clear(self, id: str) -> int:
        """Remove its messages, and return how many. Its metadata and remembered turns stay."""

    async def delete(self, id: str, *, purge_turns: bool = False) -> bool:
        """Erase it, and say whether it was there. Turns and dreams stay unless `purge_turns`."""

class SyncManager(Handle):
    """Exchanges with one peer. Close it, or use it in a `with` block, to release what it opened."""

    async def sync_once(self) -> SyncReport:
        """One full exchange. If it fails, the next goes on from the last batch that arrived."""

    async def start(
        self, *, interval: float | timedelta = 5.0, max_backoff: float | timedelta = 60.0
    ) -> None:
        """Exchange in the background: as soon as either side changes, and every `interval` seconds.

        After a failure it waits twice as long each time, up to `max_backoff` seconds.
        """

    async def stop(self) -> None:
        """End background exchange, after the batch in hand. It can be started again."""

    async def status(self) -> SyncStatus:
        """Its totals and last error, and the peer's watermarks for each collective."""

    async def close(self) -> None:
        """Stop, and close the target if it was given as a path or a URL."""

    async def __aenter__(self) -> Self: ...
    async def __aexit__(self, *exception: object) -> None: ...

class Tokens(Handle):
    """`db.tokens`."""

    async def create(
        self,
        *,
        collectives: Iterable[str] | None,
        agent: str | None = None,
        replica: bool = False,
        write: bool = False,
        name: str | None = None,
    ) -> NewToken:
        """A token for the named collectives, or for all if that is None.

        It is either one `agent`'s, and held to that agent's rights, or a trusted `replica`'s, which
        has the owner's. It only reads unless `write` is set. `name` is a label for lists.
        """

    async def list(self) -> builtins.list[Token]:
        """Oldest first."""

    async def revoke(self, token: Id) -> None:
        """Remove a token, given its id or its secret. Running servers end its connections."""

class Training(Handle):
    """`project.training`. Its examples hold only what this handle may read."""

    def examples(
        self,
        where: Filter | None = None,
        *,
        sources: Iterable[ExampleSource] | None = None,
        min_quality: float = 0.0,
    ) -> AsyncIterator[TrainingExample]:
        """Stream chats made from experiences, solved difficulties and sessions, or some of them."""

    async def export(
        self,
        path: str | PathLike[str],
        where: Filter | None = None,
        *,
        sources: Iterable[ExampleSource] | None = None,
        min_quality: float = 0.0,
    ) -> int:
        """Write `examples` as a JSONL file, whole or not at all. Returns how many it holds."""

class Wisdom(Handle):
    """`db.wisdom`. Each `owner` has its own, and None stands for the collectives without one."""

    async def store(
        self,
        content: str,
        *,
        category: str = "general",
        sources: Iterable[str] = ...,
        confidence: float = 0.5,
        tags: Iterable[str] = ...,
        owner: str | None = None,
    ) -> Pattern:
        """Keep a pattern. `sources` names the owner's collectives where it was seen.

        Wisdom takes the embedder of the owner's oldest collective that has one, if any does.
        """

    async def get(self, id: Id, *, owner: str | None = None) -> Pattern | None:
        """None if the owner has no such pattern."""

    async def list(
        self,
        *,
        category: str | None = None,
        owner: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Pattern]:
        """Oldest first. `after` takes a page's `next`."""

    async def search(
        self,
        query: str,
        *,
        k: int = 10,
        category: str | None = None,
        tags: Iterable[str] | None = None,
        mode: Mode | None = None,
        owner: str | None = None,
    ) -> builtins.list[PatternHit]:
        """The k best matches, best first, in the modes of `Collective.search`. Any tag matches."""

    async def delete(self, id: Id, *, owner: str | None = None) -> None:
        """Erase a pattern."""

    async def reembed(self, embedder: Embedder, *, owner: str | None = None) -> int:
        """Switch an owner's wisdom to another embedder, atomically. Returns how many patterns."""

class Working(Handle):
    """A task that is registered for as long as its `with` block runs."""

    async def __aenter__(self) -> ActiveAgent: ...
    async def __aexit__(self, *exception: object) -> None: ...
