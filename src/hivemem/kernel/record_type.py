"""Record types. Declaring one gives a table the log, the audit chain, erasure and replication."""

import json
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from hivemem.sql.clause import Clause
from hivemem.sql.table import Index, R, Table

if TYPE_CHECKING:
    from hivemem.kernel.view import View
    from hivemem.kernel.write import Write

# A change's audience, to whom the feed shows it, is an agent's name (never blank) or one of these.
EVERYONE = None
OWNER_ONLY = ""
NOBODY = " "

Edit: TypeAlias = tuple[R | None, R | None]
"""A row before and after. The first is None for an insert, and the second for a removal."""

Trigger: TypeAlias = Callable[["Write", Sequence[Edit[R]]], None]
"""Runs after rows change, in the same transaction, to keep indexes and other records in step."""

Rule: TypeAlias = Callable[["Write", Sequence[Edit[R]]], None]
"""Raises unless the writer may make these edits. Local code calls it, and so does a merge."""

EXPIRY = "expired"
"""The type of a removal that a replica may undo, if it extended the expiry in time."""
REDACTION = "redacted"
"""The type of a change that erases what a record said, and the name of its clock."""

_to_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


class Stamps(NamedTuple):
    """When a record was made (`stamp`), and when each edited field was set (`clocks`, as JSON)."""

    stamp: int
    clocks: str | None

    @classmethod
    def of(cls, stamp: int, clocks: Mapping[str, int]) -> "Stamps":
        """In canonical form, so that replicas which agree store the same text."""
        others = {f: c for f, c in clocks.items() if c != (0 if f == REDACTION else stamp)}
        return cls(stamp, _to_json(others) if others else None)

    def by_field(self) -> dict[str, int]:
        return json.loads(self.clocks) if self.clocks else {}

    def of_field(self, field: str) -> int:
        return self.by_field().get(field, self.stamp)

    def with_clock(self, field: str, clock: int) -> "Stamps":
        return Stamps.of(self.stamp, {**self.by_field(), field: clock})

    def redacted_at(self) -> int:
        """Zero if it never was."""
        return self.by_field().get(REDACTION, 0)

    def latest(self) -> int:
        return max([self.stamp, *self.by_field().values()])


class RecordType(Table[R]):
    """A table of durable records, each with an `id`, that changes only through a `Write`.

    entity: its name in the feed and the audit chain.
    readable: the condition under which a view may read a row. Default: always.
    known: the condition under which the feed shows a row's changes. Default: `readable`.
    audience: who is shown a row's changes once the row is gone. Default: everyone or, where there
        is a `readable`, the owner and the agent that made the change.
    quiet: the feed leaves out its changes.
    local: fields that each database works out for itself. They are neither audited nor replicated.
    cascade: columns that hold a parent record's id, as with SQL's ON DELETE CASCADE.
    derived_ids: ids come from `ids.derived`, so a removed record can be made again.
    id_of: derives the id from the row's other fields. It implies `derived_ids`.
    editable: the only fields that an agent's replica may change, or None for all.
    embeds: the field whose text `reembed` turns into the `embedding` field, which is not audited.
    added: the row's last fields, which a later format added. An older dump lacks them, and a
        digest leaves them out while they are all None, so that older audit chains still verify.
    """

    def __init__(
        self,
        entity: str,
        name: str,
        row: type[R],
        *,
        key: Sequence[str] = ("id",),
        indexes: Sequence[Index] = (),
        alias: str = "r",
        append_only: bool = False,
        erasable: Mapping[str, str] | None = None,
        readable: "Callable[[View], Clause] | None" = None,
        known: "Callable[[View], Clause] | None" = None,
        audience: "Callable[[View, R], str | None] | None" = None,
        quiet: bool = False,
        local: Sequence[str] = (),
        cascade: "Mapping[str, RecordType[Any]] | None" = None,
        derived_ids: bool = False,
        id_of: Callable[[R], bytes] | None = None,
        editable: Sequence[str] | None = (),
        embeds: str | None = None,
        added: Sequence[str] = (),
    ) -> None:
        super().__init__(
            name,
            row,
            key=key,
            indexes=indexes,
            alias=alias,
            append_only=append_only,
            erasable=erasable,
            extra={"seq": int, "salt": bytes, "stamp": int, "clocks": str | None},
        )
        self.entity = entity
        self.readable = readable
        self.known = known or readable
        self.audience = audience
        self.quiet = quiet
        self.cascade = dict(cascade or {})
        self.derived_ids = derived_ids or id_of is not None
        self.id_of = id_of
        self.editable = editable
        self.embeds = embeds
        self.added = tuple(added)
        self.portable = tuple(field for field in row._fields if field not in local)
        self.audited = itemgetter(
            *(row._fields.index(field) for field in self.portable if field != "embedding")
        )
