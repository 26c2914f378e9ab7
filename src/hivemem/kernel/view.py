"""One collective, as one agent sees it in one transaction."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hivemem.errors import NotFoundError
from hivemem.kernel.catalog import Catalog
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.record_type import RecordType
from hivemem.model.ids import to_uuid
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import R, Table

if TYPE_CHECKING:
    from hivemem.kernel.store import CollectiveState


class View:
    def __init__(
        self, state: "CollectiveState", tx: Tx, collective: CollectiveRow, agent: str | None
    ) -> None:
        self.state = state
        self.tx = tx
        self.collective = collective
        self.cid = collective.cid
        self.agent = agent
        """The agent that acts, or None for the owner."""
        self.now = state.store.now()
        self.settings: dict[str, str] | None = None
        """The collective's settings as JSON text, by name, once `records.settings` has read them.
        """

    @property
    def catalog(self) -> Catalog:
        return self.state.store.catalog()

    @property
    def memo(self) -> dict[object, Any]:
        """A cache that this process shares until the collective's next logged change."""
        hash, values = self.state.memo
        if hash != self.collective.hash:
            self.state.memo = hash, values = self.collective.hash, {}
        return values

    def as_agent(self, agent: str | None) -> "View":
        """The same snapshot as another agent, or the owner, sees it."""
        return View(self.state, self.tx, self.collective, agent)

    def select(
        self,
        table: RecordType[R],
        where: Clause = TRUE,
        *,
        order: str = "",
        limit: int | None = None,
    ) -> list[R]:
        """The rows that match and that this view may read."""
        readable = table.readable(self) if table.readable else TRUE
        return self.stored(table, where & readable, order=order, limit=limit)

    def find(self, table: RecordType[R], id: bytes) -> R | None:
        rows = self.select(table, Clause(f"{table.alias}.id = ?", id))
        return rows[0] if rows else None

    def require(self, table: RecordType[R], id: bytes) -> R:
        row = self.find(table, id)
        if row is None:
            raise self.missing(table.entity, id)
        return row

    def stored(
        self, table: Table[R], where: Clause = TRUE, *, order: str = "", limit: int | None = None
    ) -> list[R]:
        """Like `select`, but with no permission check. Never hand these rows to a caller."""
        sql = f"{table.select_sql} WHERE {table.alias}.cid = ? AND {where.sql}"
        args = [self.cid, *where.args]
        if order:
            sql += f" ORDER BY {order}"
        if limit is not None:
            sql += " LIMIT ?"
            args.append(limit)
        return list(map(table.row._make, self.tx.rows(sql, args)))

    def stored_by_id(self, table: RecordType[R], ids: Sequence[bytes]) -> list[R]:
        return self.stored(table, Clause(f"{table.alias}.id = ANY(?)", list(ids)))

    def column(
        self, table: Table[Any], expression: str, where: Clause, tail: str = ""
    ) -> list[Any]:
        """One value for each row that matches, with no permission check."""
        source = f"{table.name} {table.alias} WHERE {table.alias}.cid = ? AND {where.sql} {tail}"
        rows = self.tx.rows(f"SELECT {expression} FROM {source}", (self.cid, *where.args))
        return [value for (value,) in rows]

    def count(self, table: Table[Any], where: Clause) -> int:
        return int(self.column(table, "count(*)", where)[0])

    def missing(self, entity: str, id: bytes) -> NotFoundError:
        """The one error for what does not exist and for what may not be seen."""
        return NotFoundError(f"there is no {entity} {to_uuid(id)} in {self.collective.name!r}")
