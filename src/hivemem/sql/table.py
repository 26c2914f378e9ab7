"""A table, described once by a typed row and created on either backend."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, get_args

R = TypeVar("R", bound=NamedTuple)
FENCE_NAME = "format 2 needs a newer hivemem: upgrade this process"
"""A constraint's name is all that the refused process shows, so it has to be the explanation."""


class Column(NamedTuple):
    name: str
    type: type
    """One of int, float, str and bytes. Booleans and times are ints, and JSON is text."""
    nullable: bool


class Index(NamedTuple):
    columns: tuple[str, ...]
    where: str = ""
    unique: bool = False
    expression: str = ""
    """SQL to index in place of columns. The one entry of `columns` then only names the index."""


class Table(Generic[R]):
    """The fields of the NamedTuple `row` are the columns.

    Unless the table is `shared` by all collectives, it also has a `cid` column that names the
    collective and leads its key and each of its indexes. A key of `("num",)` is a number that is
    unique in the whole database. `narrow` rows are small enough to be stored inside their key's
    tree. The database itself refuses to change an `append_only` table while its collective exists,
    except to set its `erasable` columns to their blank values, which are given as SQL.
    `defaults` has, as SQL, the value that old rows got when a migration added a column.

    `fence` is SQL for the value that the table's `fence` column must have. Release 1 does not know
    of that column, so the database refuses its writes if it was open during the upgrade.
    """

    def __init__(
        self,
        name: str,
        row: type[R],
        *,
        key: Sequence[str],
        indexes: Sequence[Index] = (),
        alias: str = "r",
        shared: bool = False,
        narrow: bool = False,
        append_only: bool = False,
        erasable: Mapping[str, str] | None = None,
        extra: Mapping[str, Any] | None = None,
        defaults: Mapping[str, str] | None = None,
        fence: str = "",
    ) -> None:
        self.name = name
        self.row = row
        self.key = tuple(key)
        self.indexes = tuple(indexes)
        self.alias = alias
        self.shared = shared
        self.narrow = narrow
        self.append_only = append_only
        self.erasable = erasable or {}
        self.defaults = defaults or {}
        self.fence = fence
        self.lead = () if shared else ("cid",)
        annotations = {**dict.fromkeys(self.lead, int), **(extra or {}), **row.__annotations__}
        self.columns = tuple(_column(*entry) for entry in annotations.items())
        self.fields_sql = ", ".join(f'{alias}."{field}"' for field in row._fields)
        self.select_sql = f"SELECT {self.fields_sql} FROM {name} {alias}"

    def columns_sql(self, types: Mapping[Any, str]) -> str:
        columns = [self.column_sql(column.name, types) for column in self.columns]
        return ", ".join([*columns, self.fence_sql()] if self.fence else columns)

    def column_sql(self, name: str, types: Mapping[Any, str]) -> str:
        [column] = (one for one in self.columns if one.name == name)
        sql = f'"{name}" {types[column.type]}{"" if column.nullable else " NOT NULL"}'
        if name in self.defaults:
            sql += f" DEFAULT {self.defaults[name]}"
        return sql

    def fence_sql(self) -> str:
        return f'CONSTRAINT "{FENCE_NAME}" CHECK (fence IS NOT NULL AND fence = {self.fence})'

    def erasure_sql(self) -> str:
        """In a trigger: the update is logged, and does nothing but blank the erasable columns."""
        kept = [name for name in self.lead + self.row._fields if name not in self.erasable]
        wanted = {name: f'OLD."{name}"' for name in kept} | dict(self.erasable)
        tests = (f'NEW."{name}" IS NOT DISTINCT FROM {value}' for name, value in wanted.items())
        return " AND ".join(["NEW.seq > OLD.seq", *tests]) if self.erasable else "FALSE"

    def index_statements(self) -> Iterator[str]:
        return map(self.index_statement, self.indexes)

    def index_statement(self, index: Index) -> str:
        keys = f"{quoted(self.lead)}, {index.expression}" if index.expression else None
        return (
            f"CREATE {'UNIQUE ' if index.unique else ''}INDEX {self.index_name(index)}"
            f" ON {self.name} ({keys or quoted(self.lead + index.columns)})"
            + (f" WHERE {index.where}" if index.where else "")
        )

    def index_name(self, index: Index) -> str:
        return f"{self.name}_by_{'_'.join(index.columns)}"


def quoted(names: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def _column(name: str, annotation: Any) -> Column:
    options = get_args(annotation) or (annotation,)
    return Column(name, options[0], type(None) in options)
