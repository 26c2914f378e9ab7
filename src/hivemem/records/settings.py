"""A collective's named settings, each a JSON value."""

import json
from typing import Any, NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, validate


class SettingRow(NamedTuple):
    id: bytes
    name: str
    value: str


SETTINGS = RecordType("setting", "settings", SettingRow, derived_ids=True)


def get(view: View, name: str, default: Any = None) -> Any:
    row = view.find(SETTINGS, ids.derived("setting", name))
    return json.loads(row.value) if row else default


def put(write: Write, name: str, value: object) -> None:
    visibility.require_owner(write.agent, f"set {name}")
    row = SettingRow(ids.derived("setting", name), name, validate.json_value(name, value))
    if old := write.find(SETTINGS, row.id):
        write.update(SETTINGS, old, value=row.value)
    else:
        write.insert(SETTINGS, [row])
