"""A collective's named settings, each a JSON value."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, validate


class SettingRow(NamedTuple):
    id: bytes
    name: str
    value: str


SETTINGS = RecordType("setting", "settings", SettingRow, derived_ids=True)


def get(view: View, name: str, default: Any = None) -> Any:
    stored = _read_once(view).get(name)
    return default if stored is None else json.loads(stored)


@contextmanager
def kept_cached(write: Write) -> Iterator[None]:
    """Around a frequent change, so that the next transaction need not read the settings again."""
    _read_once(write)
    yield
    write.memo[SETTINGS] = _read_once(write)


def forget_cached(write: Write, edits: Sequence[Edit[SettingRow]]) -> None:
    write.settings = None
    write.memo.clear()  # Loading a dump changes settings without changing the log's hash.


def _read_once(view: View) -> dict[str, str]:
    if view.settings is None:
        if SETTINGS not in (memo := view.memo):
            memo[SETTINGS] = {row.name: row.value for row in view.stored(SETTINGS)}
        view.settings = memo[SETTINGS]
    return view.settings


def put(write: Write, name: str, value: object) -> None:
    visibility.require_owner(write.agent, f"set {name}")
    row = SettingRow(ids.derived("setting", name), name, validate.json_value(name, value))
    if old := write.find(SETTINGS, row.id):
        write.update(SETTINGS, old, value=row.value)
    else:
        write.insert(SETTINGS, [row])
