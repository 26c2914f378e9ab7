"""One collective, as one agent sees it in one transaction."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivemem.errors import NotFoundError
from hivemem.kernel.head import Head
from hivemem.kernel.noun import Noun
from hivemem.model.ids import to_uuid
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import R, Table

if TYPE_CHECKING:
    from hivemem.kernel.space import Space


class View:
    def __init__(self, space: "Space", tx: Tx, head: Head, agent: str | None) -> None:
        self.space = space
        self.tx = tx
        self.head = head
        self.cid = head.cid
        self.agent = agent
        """None is the owner."""
        self.now = space.store.now()

    def select(
        self, noun: Noun[R], where: Clause = TRUE, *, order: str = "", limit: int | None = None
    ) -> list[R]:
        """The rows that match and that this view may read."""
        readable = noun.readable(self) if noun.readable else TRUE
        return self.stored(noun, where & readable, order=order, limit=limit)

    def find(self, noun: Noun[R], id: bytes) -> R | None:
        rows = self.select(noun, Clause(f"{noun.alias}.id = ?", id))
        return rows[0] if rows else None

    def require(self, noun: Noun[R], id: bytes) -> R:
        row = self.find(noun, id)
        if row is None:
            raise self.missing(noun.entity, id)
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

    def stored_by_id(self, noun: Noun[R], ids: Sequence[bytes]) -> list[R]:
        return self.stored(noun, Clause(f"{noun.alias}.id = ANY(?)", list(ids)))

    def missing(self, entity: str, id: bytes) -> NotFoundError:
        """The one error for what does not exist and for what may not be seen."""
        return NotFoundError(f"there is no {entity} {to_uuid(id)} in {self.head.name!r}")
