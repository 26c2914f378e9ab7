"""One collective, as one agent sees it in one transaction."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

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
        """None is the owner."""
        self.now = state.store.now()

    @property
    def catalog(self) -> Catalog:
        return self.state.store.catalog()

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
        """The rows that match, whoever may read them. Never hand these to a caller unchecked."""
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

    def missing(self, entity: str, id: bytes) -> NotFoundError:
        """The one error for what does not exist and for what may not be seen."""
        return NotFoundError(f"there is no {entity} {to_uuid(id)} in {self.collective.name!r}")
