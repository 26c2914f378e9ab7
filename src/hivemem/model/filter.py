"""Which experiences a call is about."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from datetime import datetime
from functools import partial
from itertools import islice
from os import PathLike
from typing import Any

from hivemem.errors import ValidationError
from hivemem.model import metadata_filter, times, validate
from hivemem.model.experience import Scope, Tier
from hivemem.model.ids import Id, to_uuid
from hivemem.model.kinds import KINDS, Kind
from hivemem.model.patch import SCOPES, TIERS

OPERAND_BYTES = 64 << 20  # A judgement: room for a very long `$in` list, with bounded memory.


@dataclass(frozen=True, kw_only=True)
class Filter:
    """Conditions that select experiences. Pass one as the `where` of a call.

    An experience must meet all the conditions that you give. Where a condition is a list, matching
    any one entry is enough, so an empty list matches nothing.

    Attributes:
        ids: Matches these ids.
        keys: Matches these keys.
        key_prefix: Matches the keys that start with this text.
        tags: Matches experiences that have any of these tags.
        all_tags: Matches experiences that have all of these tags.
        files: Matches experiences that name any of these files, spelled exactly so.
        kinds: Matches these kinds.
        tiers: Matches these tiers.
        agent: Matches this author.
        user: Matches this end user.
        task: Matches this task.
        session: Matches this session.
        speaker: Matches this speaker.
        source: Matches this source.
        scope: Matches this scope.
        min_importance: Matches an importance of at least this.
        min_confidence: Matches a confidence of at least this.
        since: Matches a `created_at` at or after this time.
        until: Matches a `created_at` before this time.
        metadata: Maps a metadata key, or a dotted path, to a value or to operators such as
            `{"$gte": 3}`. Combine conditions with `$and`, `$or` and `$not`.
        include_archived: Also matches archived experiences.
        include_deleted: Also matches soft-deleted experiences.
        include_superseded: Lets a search return experiences that have been corrected.
        pinned: Matches only pinned experiences if True, and only unpinned ones if False.
        file_globs: Matches experiences with a file that fits any of these patterns, such as
            `src/**/*.py`.
    """

    ids: Iterable[Id] | None = None
    keys: Iterable[str] | None = None
    key_prefix: str | None = None
    tags: Iterable[str] | None = None
    all_tags: Iterable[str] | None = None
    files: Iterable[str | PathLike[str]] | None = None
    kinds: Iterable[Kind] | None = None
    tiers: Iterable[Tier] | None = None
    agent: str | None = None
    user: str | None = None
    task: str | None = None
    session: str | None = None
    speaker: str | None = None
    source: str | None = None
    scope: Scope | None = None
    min_importance: float | None = None
    min_confidence: float | None = None
    since: datetime | None = None
    until: datetime | None = None
    metadata: Mapping[str, Any] | None = None
    include_archived: bool = False
    include_deleted: bool = False
    include_superseded: bool = False
    pinned: bool | None = None
    file_globs: Iterable[str | PathLike[str]] | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is not None:
                object.__setattr__(self, name, _CHECKS.get(name, validate.name)(name, value))

    def __repr__(self) -> str:
        given = (f for f in fields(self) if getattr(self, f.name) is not f.default)
        return f"Filter({', '.join(f'{f.name}={getattr(self, f.name)!r}' for f in given)})"


def has_conditions(where: Filter) -> bool:
    return any(
        value is not None for name, value in vars(where).items() if not name.startswith("include_")
    )


def checked_filter(where: object) -> Filter:
    if where is None:
        return EVERYTHING
    if not isinstance(where, Filter):
        raise validate.refusal("where", "must be a Filter", where)
    return where


def up_to(where: Filter, moment: int | None) -> Filter:
    """The same filter, less what was created after this moment."""
    if moment is None or moment == times.LATEST:
        return where
    until = times.to_datetime(moment + 1)
    return replace(where, until=min(until, where.until or until))


def _metadata(field: str, value: object) -> dict[str, Any] | None:
    metadata: dict[str, Any] = json.loads(validate.json_object(field, value, OPERAND_BYTES))
    metadata_filter.parsed(metadata)
    return metadata or None


def _each(check: Callable[[str, Any], object]) -> Callable[[str, Any], object]:
    return lambda field, given: tuple(check(field, one) for one in validate.several(field, given))


def _globs(field: str, value: object) -> tuple[str, ...]:
    given = tuple(islice(validate.several(field, value), validate.LABELS + 1))
    if len(given) > validate.LABELS:
        raise ValidationError(f"{field} is over the limit of {validate.LABELS} patterns")
    return tuple(validate.file_name(field, one) for one in given)


def _moment(field: str, value: object) -> object:
    validate.moment(field, value)
    return value


def _switch(field: str, value: object) -> bool:
    return bool(validate.flag(field, value))


_CHECKS: dict[str, Callable[[str, Any], object]] = {
    "ids": _each(lambda field, value: to_uuid(validate.identifier(field, value))),
    "keys": _each(validate.name),
    "tags": _each(validate.name),
    "all_tags": lambda field, value: tuple(validate.labels(field, value)) or None,
    "files": _each(validate.file_name),
    "file_globs": _globs,
    "pinned": _switch,
    "kinds": _each(partial(validate.choice, options=KINDS)),
    "tiers": _each(partial(validate.choice, options=TIERS)),
    "scope": partial(validate.choice, options=SCOPES),
    "min_importance": validate.fraction,
    "min_confidence": validate.fraction,
    "since": _moment,
    "until": _moment,
    "metadata": _metadata,
    "include_archived": _switch,
    "include_deleted": _switch,
    "include_superseded": _switch,
}
EVERYTHING = Filter()
