"""LangGraph's long-term store. An item is an experience, whose metadata is the item's value."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any, NamedTuple

from langgraph.store.base import (
    BaseStore,
    GetOp,
    IndexConfig,
    Item,
    ListNamespacesOp,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    TTLConfig,
    ensure_embeddings,
    get_text_at_path,
    validate_op_namespace,
)

from hivemem import (
    ConflictError,
    Experience,
    Filter,
    Hit,
    NewExperience,
    NotFoundError,
    PermissionDeniedError,
    ReadOnlyError,
)
from hivemem.adapters._base import Adapter, Target
from hivemem.adapters._stores import default_mode, require_erasable, require_own_vectors, score_of
from hivemem.adapters.langgraph._matching import divided, fits, meets
from hivemem.adapters.langgraph._paging import paged
from hivemem.model import times, validate
from hivemem.model.results import Mode

INDEXED, UNINDEXED = "langgraph", "langgraph-unindexed"
"""The `source` of items that a query can find, and of the others."""
TTL_TAG = "ttl-minutes:"
# A read renews an item only after this share of its time to live has passed. Renewing is a write,
# so a larger share saves writes, and lets an item expire that much early.
RENEW_AFTER = 0.01
PAGE = 500  # Items in one read. Larger pages take fewer queries and more memory.

Vectors = Mapping[str, Sequence[float]]


class Change(NamedTuple):
    """The last put of an item in a batch."""

    op: PutOp
    content: str
    source: str


class HivememStore(Adapter, BaseStore):
    """A LangGraph store for long-term memory, which keeps each item as an experience.

    Args:
        target: A path, a PostgreSQL URL, a database or a collective.
        collective: The name of the collective to use. The default is `"default"`, or `"langgraph"`
            if `index` has `embed`.
        index: LangGraph's index settings. `fields` names the parts of a value to search. Without
            `embed` and `dims`, the collective's own embedder is used.
        ttl: LangGraph's settings for how long items live.
        mode: How to search. The default is by vector, or by keyword if the collective has none.
        user: An end user. The store labels new items with this, and finds only theirs.
    """

    supports_ttl = True

    def __init__(
        self,
        target: Target,
        *,
        collective: str | None = None,
        index: IndexConfig | None = None,
        ttl: TTLConfig | None = None,
        mode: Mode | None = None,
        user: str | None = None,
    ) -> None:
        index = index or {}
        self.ttl_config = ttl
        self._fields = index.get("fields") or ["$"]
        self._mode = mode
        self._embeddings = ensure_embeddings(index["embed"]) if "embed" in index else None
        if self._embeddings is None:
            super().__init__(target, collective, user=user)
        else:
            dimension = validate.integer("the index's dims", index.get("dims"), 1)
            super().__init__(target, collective, "langgraph", user=user, dimension=dimension)
            require_own_vectors(self.collective)

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        """Run the operations. The reads see the store as it was before this batch's writes."""
        ops = list(ops)
        changes = self._changes(ops)
        documents: Vectors = {}
        queries: Vectors = {}
        if model := self._embeddings:
            if texts := _contents(changes):
                vectors = model.embed_documents(self._for_embedding(texts))
                documents = dict(zip(texts, vectors, strict=True))
            asked = self._queries(ops)
            vectors = list(map(model.embed_query, self._for_embedding(asked)))
            queries = dict(zip(asked, vectors, strict=True))
        return self._run(ops, changes, documents, queries)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        ops = list(ops)
        changes = self._changes(ops)
        documents: Vectors = {}
        queries: Vectors = {}
        if model := self._embeddings:
            if texts := _contents(changes):
                shown = await self._off_loop(self._for_embedding, texts)
                documents = dict(zip(texts, await model.aembed_documents(shown), strict=True))
            if asked := self._queries(ops):
                shown = await self._off_loop(self._for_embedding, asked)
                vectors = await asyncio.gather(*map(model.aembed_query, shown))
                queries = dict(zip(asked, vectors, strict=True))
        if changes:
            return await self._off_loop(self._run, ops, changes, documents, queries)
        # On threads of their own, so that reads do not queue behind writes that wait for a lock.
        return await self._off_loop(self._read, ops, queries)

    def _changes(self, ops: Sequence[Op]) -> dict[str, Change]:
        changes = {}
        for op in ops:
            if not isinstance(op, Op):
                raise validate.refusal("an operation", "must be one of a LangGraph store's", op)
            validate_op_namespace(op)
            if isinstance(op, PutOp):
                key, text = _key(op.namespace, op.key), self._text(op)
                changes[key] = Change(op, text or key, INDEXED if text else UNINDEXED)
        return changes

    def _text(self, op: PutOp) -> str:
        if op.value is None or op.index is False:
            return ""
        paths = self._fields if op.index is None else op.index
        try:
            texts = [text for path in paths for text in get_text_at_path(op.value, path)]
        except TypeError:
            validate.json_object("value", op.value)  # Raises an error that names the cause.
            raise
        return "\n".join(texts).strip()

    def _queries(self, ops: Sequence[Op]) -> list[str]:
        asked = {op.query for op in ops if isinstance(op, SearchOp) and op.query}
        return [] if self._mode == "keyword" else list(asked)

    def _run(
        self, ops: Sequence[Op], changes: dict[str, Change], documents: Vectors, queries: Vectors
    ) -> list[Result]:
        results = self._read(ops, queries)
        puts, deleted = [], []
        for key, (op, content, source) in changes.items():
            if op.value is None:
                deleted.append(key)
                continue
            minutes = validate.optional(validate.number, "ttl", op.ttl)
            puts.append(
                NewExperience(
                    content,
                    key=key,
                    embedding=documents.get(content),
                    metadata=op.value,
                    source=source,
                    user=self.user,
                    tags=[] if minutes is None else [f"{TTL_TAG}{minutes}"],
                    ttl=None if minutes is None else minutes * 60,
                )
            )
        if gone := deleted and self._for_user(Filter(keys=deleted, include_archived=True)):
            require_erasable(self.collective, gone)
        for stored in self._record(puts):
            if stored.expires_at and not stored.tags:  # It replaced an item that was to expire.
                with suppress(ConflictError, NotFoundError):
                    self.collective.update(
                        stored.id, expected_version=stored.version, expires_at=None
                    )
        if gone:
            self.collective.forget(gone, action="purge")
        return results

    def _record(self, puts: list[NewExperience]) -> list[Experience]:
        if len(puts) > 1:
            return self.collective.list(Filter(ids=self.collective.record_many(puts)))
        return [self.collective.record(**vars(put)) for put in puts]

    def _read(self, ops: Sequence[Op], queries: Vectors) -> list[Result]:
        results: list[Result] = []
        for op in ops:
            if isinstance(op, GetOp):
                found = self._by_key(_key(op.namespace, op.key))
                results.append(Item(**self._item(found, op.refresh_ttl)) if found else None)
            elif isinstance(op, SearchOp):
                results.append(self._search(op, queries.get(op.query or "")))
            else:
                results.append(self._namespaces(op) if isinstance(op, ListNamespacesOp) else None)
        return results

    def _search(self, op: SearchOp, vector: Sequence[float] | None) -> list[SearchItem]:
        start, stop = _window(op)
        plain, rest = divided(op.filter)
        among: dict[str, Any] = {"key_prefix": _prefix(op.namespace_prefix), "metadata": plain}
        found: list[tuple[Experience, float | None]] = []
        if op.query and stop:
            hits = self._hits(op.query, vector, Filter(**among, source=INDEXED), rest, stop)
            found += [(hit.experience, score_of(hit)) for hit in hits]
            among["source"] = UNINDEXED  # These follow, with no score.
        if missing := stop - len(found):
            listed = self._listed(Filter(**among), PAGE if rest else min(missing, PAGE))
            matches = (one for one in listed if meets(one.metadata, rest))
            found += [(one, None) for one in islice(matches, missing)]
        return [
            SearchItem(**self._item(one, op.refresh_ttl), score=score)
            for one, score in found[start:]
        ]

    def _hits(
        self,
        query: str,
        vector: Sequence[float] | None,
        where: Filter,
        rest: dict[str, Any],
        count: int,
    ) -> list[Hit]:
        if rest:
            listed = self._listed(where, PAGE)
            where = Filter(ids=[one.id for one in listed if meets(one.metadata, rest)])
        mode = self._mode or default_mode(self.collective)
        return self.collective.search(
            query, embedding=vector, k=count, where=self._for_user(where), mode=mode
        )

    def _namespaces(self, op: ListNamespacesOp) -> list[tuple[str, ...]]:
        start, stop = _window(op)
        conditions = op.match_conditions or ()
        path = next((path for side, path in conditions if side == "prefix"), ())
        where = Filter(key_prefix=_prefix(takewhile(lambda label: label != "*", path)))
        used = {_address(one)[0] for one in self._listed(where, PAGE)}
        fitting = (one for one in used if all(fits(one, condition) for condition in conditions))
        return sorted({namespace[: op.max_depth] for namespace in fitting})[start:stop]

    def _listed(self, where: Filter, size: int) -> Iterator[Experience]:
        return paged(self.collective.list, self._for_user(where), limit=size)

    def _item(self, stored: Experience, renew: bool) -> dict[str, Any]:
        if renew and stored.expires_at:
            self._renew(stored, (times.to_micros(stored.expires_at) - times.now()) / times.SECOND)
        namespace, key = _address(stored)
        return {
            "namespace": namespace,
            "key": key,
            "value": stored.metadata,
            "created_at": stored.created_at,
            "updated_at": stored.updated_at,
        }

    def _renew(self, stored: Experience, left: float) -> None:
        for tag in stored.tags:
            whole = float(tag.removeprefix(TTL_TAG)) * 60 if tag.startswith(TTL_TAG) else 0
            if left < whole * (1 - RENEW_AFTER):
                # A caller who may not renew the item may still read it.
                with suppress(ConflictError, NotFoundError, PermissionDeniedError, ReadOnlyError):
                    self.collective.update(stored.id, expected_version=stored.version, ttl=whole)


def _prefix(namespace: Iterable[str]) -> str:
    return ".".join(["langgraph", *namespace, ""])


def _key(namespace: Iterable[str], key: str) -> str:
    """A label is never empty and holds no dot, so the first two dots end the namespace."""
    return f"{_prefix(namespace)}.{key}"


def _address(stored: Experience) -> tuple[tuple[str, ...], str]:
    labels, _, key = (stored.key or "").partition("..")
    return tuple(labels.split(".")[1:]), key


def _contents(changes: dict[str, Change]) -> list[str]:
    return list({change.content for change in changes.values() if change.op.value is not None})


def _window(op: SearchOp | ListNamespacesOp) -> tuple[int, int]:
    start = validate.integer("offset", op.offset)
    return start, start + validate.integer("limit", op.limit)
