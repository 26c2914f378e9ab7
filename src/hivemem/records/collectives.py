"""Creating, finding, renaming and deleting collectives."""

import json
from typing import TYPE_CHECKING, NamedTuple

from hivemem.errors import ConflictError, NotFoundError
from hivemem.index import indexes, indexes_for
from hivemem.kernel.collective_row import COLLECTIVES, CollectiveRow
from hivemem.kernel.store import Store
from hivemem.kernel.write import Write
from hivemem.model import ids, validate
from hivemem.model.results import CollectiveInfo
from hivemem.model.times import to_datetime
from hivemem.records import tokens
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import Table

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder


class RetiredRow(NamedTuple):
    """A name that was deleted or renamed here. No peer brings it back."""

    id: bytes
    fence: int | None = 1
    """Stops release 1 from deleting a collective. It would leave the newer tables' rows behind."""


RETIRED = Table("retired_names", RetiredRow, key=("id",), shared=True, narrow=True, fence="1")


class VectorSource(NamedTuple):
    """An embedder and its dimension, a dimension alone (the caller's vectors), or neither."""

    embedder: str | None
    recipe: str | None
    dimension: int | None

    def __str__(self) -> str:
        if self.embedder:
            return f"the embedder {self.embedder!r} ({self.dimension} dimensions)"
        return (
            f"the caller's {self.dimension}-dimensional vectors" if self.dimension else "no vectors"
        )


def source_of(collective: CollectiveRow) -> VectorSource:
    return VectorSource(*collective.embedded_by)


def source_for(embedder: "Embedder | None", dimension: int | None = None) -> VectorSource:
    if dimension is not None:
        dimension = validate.integer("dimension", dimension, 1, validate.DIMENSION)
    if embedder is None:
        return VectorSource(None, None, dimension)
    from hivemem.embed.protocol import Embedder
    from hivemem.embed.recipes import recipe_of

    if not isinstance(embedder, Embedder):
        raise validate.refusal("embedder", "must have a name, a dimension and embed()", embedder)
    size = validate.integer("the embedder's dimension", embedder.dimension, 1, validate.DIMENSION)
    if dimension not in (None, size):
        raise validate.refusal("dimension", f"must be the embedder's own, {size}", dimension)
    recipe = recipe_of(embedder)
    name = validate.name("the embedder's name", embedder.name)
    return VectorSource(name, json.dumps(recipe) if recipe else None, size)


def listed(tx: Tx, where: Clause = TRUE) -> list[CollectiveRow]:
    """Collectives by name, including those that hivemem keeps for its own purposes."""
    sql = f"{COLLECTIVES.select_sql} WHERE {where.sql} ORDER BY r.purpose, r.name"
    return list(map(CollectiveRow._make, tx.rows(sql, where.args)))


def named(tx: Tx, name: str, purpose: str = "") -> CollectiveRow | None:
    where = Clause("r.purpose = ? AND r.name = ?", purpose, name)
    if tx.is_distributed():  # Without its number, every worker would be asked.
        cid = tx.value(f"SELECT collective FROM collective_names r WHERE {where.sql}", where.args)
        if cid is None:
            return None
        where &= Clause("r.cid = ?", cid)
    found = listed(tx, where)
    return found[0] if found else None


def required(tx: Tx, name: str) -> CollectiveRow:
    if found := named(tx, name):
        return found
    raise NotFoundError(f"there is no collective named {name!r}")


def lock_names(tx: Tx) -> int:
    """Block others from creating or renaming a collective. Returns the last number given."""
    last = int(tx.value(f"SELECT last_cid FROM instance {tx.dialect.for_update}"))
    if tx.is_distributed():
        # The last holder's row lock ends with the coordinator's commit, this one with the worker's.
        tx.execute("LOCK instance IN SHARE UPDATE EXCLUSIVE MODE")
    return last


def ensure(
    store: Store, tx: Tx, name: str, source: VectorSource, owner: str | None, purpose: str = ""
) -> CollectiveRow:
    """The collective of this name, which is made as described if there is none."""
    cid = lock_names(tx) + 1
    if existing := named(tx, name, purpose):
        return existing
    now = store.now()
    collective = CollectiveRow(cid, next(ids.ascending(now)), name, purpose, owner, now, *source)
    tx.execute("UPDATE instance SET last_cid = ?", (cid,))
    tx.insert(COLLECTIVES, [collective])
    _list_name(tx, collective, name)
    if collective.dimension:
        indexes_for(store.engine.name).vectors.prepare(tx, collective)
    return collective


def rename(write: Write, name: str) -> None:
    lock_names(write.tx)
    holder = named(write.tx, name, write.collective.purpose)
    if holder and holder.cid != write.cid:
        raise ConflictError(f"a collective named {name!r} already exists")
    _retire(write, name)
    write.amend(name=name)


def is_retired(tx: Tx, name: str, purpose: str) -> bool:
    """Ask only about a name that no collective has now."""
    id = ids.derived("collective", purpose, name)
    return bool(tx.rows("SELECT 1 FROM retired_names WHERE id = ?", (id,)))


def _list_name(tx: Tx, collective: CollectiveRow, name: str | None) -> None:
    """Keep a cluster's list of names, on its coordinator, in step with the workers' rows."""
    if tx.is_distributed():
        tx.execute("DELETE FROM collective_names WHERE collective = ?", (collective.cid,))
        if name is not None:
            row = (collective.purpose, name, collective.cid)
            tx.execute("INSERT INTO collective_names VALUES (?, ?, ?)", row)


def _retire(write: Write, new_name: str | None) -> None:
    _list_name(write.tx, write.collective, new_name)
    if not write.collective.purpose:
        tokens.rename_collective(write.tx, write.collective.name, new_name)
    id = ids.derived("collective", write.collective.purpose, write.collective.name)
    sql = "INSERT INTO retired_names (id, fence) VALUES (?, ?) ON CONFLICT DO NOTHING"
    write.tx.execute(sql, RetiredRow(id))


def delete(write: Write) -> None:
    _retire(write, None)
    # Its own row goes first: append-only tables refuse deletes for as long as that exists.
    write.tx.execute("DELETE FROM collectives WHERE cid = ?", (write.cid,))
    for table in write.catalog.tables:
        if not table.shared:
            write.tx.execute(f"DELETE FROM {table.name} WHERE cid = ?", (write.cid,))
    for index in indexes(write):
        index.destroy(write)
    write.tx.announce(write.cid)
    write.after_commit.append(lambda state: state.evict())


def to_info(collective: CollectiveRow) -> CollectiveInfo:
    return CollectiveInfo(
        ids.to_uuid(collective.id),
        collective.name,
        collective.owner,
        collective.embedder,
        collective.dimension,
        to_datetime(collective.created_at),
    )
