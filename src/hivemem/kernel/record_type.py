"""A kind of record. Declaring one brings the log, the audit chain and erasure with it."""

import json
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from hivemem.sql.clause import Clause
from hivemem.sql.table import Index, R, Table

if TYPE_CHECKING:
    from hivemem.kernel.view import View
    from hivemem.kernel.write import Write

EVERYONE = None
OWNER_ONLY = ""
NOBODY = " "
"""With an agent's name, which is never blank, these are the audiences of a change."""

Edit: TypeAlias = tuple[R | None, R | None]
"""A row before and after. The first is None for an insert, and the second for a removal."""

Trigger: TypeAlias = Callable[["Write", Sequence[Edit[R]]], None]
"""Runs after rows change, in the same transaction, to keep indexes and other records in step."""

REDACTION = "redacted"
"""The type of a change that erases what a record said, and the name of its clock."""

_spell = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


class Stamps(NamedTuple):
    """When a record was made and, as JSON, when each field was set if that was another time."""

    stamp: int
    clocks: str | None

    @classmethod
    def of(cls, stamp: int, clocks: Mapping[str, int]) -> "Stamps":
        """The one spelling, so that replicas which agree hold the same text."""
        others = {f: c for f, c in clocks.items() if c != (0 if f == REDACTION else stamp)}
        return cls(stamp, _spell(others) if others else None)

    def by_field(self) -> dict[str, int]:
        return json.loads(self.clocks) if self.clocks else {}

    def latest(self) -> int:
        return max([self.stamp, *self.by_field().values()])


class RecordType(Table[R]):
    """A table of durable records, each with an `id`, that changes only through a `Write`.

    entity: its name in the feed and the audit chain.
    readable: the condition under which a view may read a row. Default: always.
    known: the same for hearing of a row's changes. Default: `readable`.
    audience: who hears of a row's changes once it is gone. Default: everyone or, where there is a
        `readable`, the owner and the agent that made the change.
    quiet: the feed leaves out its changes.
    local: fields that each instance works out for itself. They are neither audited nor replicated.
    follows: columns that hold another record's id. Removing that record removes these rows.
    natural: ids come from `ids.derived`, so a removed record can be made again.
    embeds: the field whose text `reembed` turns into the `embedding` field, which is not audited.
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
        readable: "Callable[[View], Clause] | None" = None,
        known: "Callable[[View], Clause] | None" = None,
        audience: "Callable[[View, R], str | None] | None" = None,
        quiet: bool = False,
        local: Sequence[str] = (),
        cascade: "Mapping[str, RecordType[Any]] | None" = None,
        derived_ids: bool = False,
        embeds: str | None = None,
    ) -> None:
        super().__init__(
            name,
            row,
            key=key,
            indexes=indexes,
            alias=alias,
            append_only=append_only,
            extra={"seq": int, "salt": bytes, "stamp": int, "clocks": str | None},
        )
        self.entity = entity
        self.readable = readable
        self.known = known or readable
        self.audience = audience
        self.quiet = quiet
        self.cascade = dict(cascade or {})
        self.derived_ids = derived_ids
        self.embeds = embeds
        self.portable = tuple(field for field in row._fields if field not in local)
        self.audited = itemgetter(
            *(row._fields.index(field) for field in self.portable if field != "embedding")
        )
