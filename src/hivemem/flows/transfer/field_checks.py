"""What each field of an arriving record may hold.

A field is checked by its name, which means the same in most tables, or else by its type.
"""

import json
from collections.abc import Callable
from functools import cache, partial
from typing import Any, get_args

from hivemem.errors import ValidationError
from hivemem.flows import json_scanner
from hivemem.flows.transfer.parcel import Record
from hivemem.index.languages import checked_language
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.record_type import RecordType
from hivemem.model import access, inbox, kinds, times, validate
from hivemem.model.checkpoint import STATE_BYTES
from hivemem.model.ids import ID_BYTES, split_ids
from hivemem.model.knowledge import InsightType
from hivemem.model.patch import NAMES, SCOPES, TIERS
from hivemem.model.session import MESSAGE_BYTES
from hivemem.records.experiences import expiry
from hivemem.records.experiences.versions import VERSIONS
from hivemem.records.guard import screening
from hivemem.records.inbox import OWNER
from hivemem.records.insights import MOST_SOURCES

Check = Callable[[str, Any], object]
LONGEST_TEXT = 16 << 20  # That of a message, the largest field of any record.


def parsed(field: str, text: object) -> Any:
    if not isinstance(text, str | bytes):
        raise validate.refusal(field, "must be JSON text", text)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise validate.refusal(field, "must be JSON", text) from None


def identifier(field: str, value: object) -> bytes:
    if not isinstance(value, bytes) or len(value) != ID_BYTES:
        raise validate.refusal(field, f"must be an id of {ID_BYTES} bytes", value)
    return value


def moment(field: str, value: object) -> int:
    return validate.integer(field, value, times.EARLIEST, times.LATEST)


def stamp(field: str, value: object) -> int:
    """The limit grows with time, so that the edit after the largest stamp is still valid."""
    return validate.integer(field, value, 0, times.LATEST + times.now())


def tombstone_stamp(field: str, value: object) -> int:
    """That of a sweep is negative."""
    number = validate.integer(field, value, expiry.LOWEST_STAMP)
    stamp(field, number - expiry.LOWEST_STAMP if expiry.is_sweep(number) else number)
    return number


def check_columns(table: RecordType[Any], columns: dict[str, list[Any]]) -> None:
    floats = {column.name for column in table.columns if column.type is float}
    for field, values in columns.items():
        check, nullable = _checks(table)[field]
        label = f"{table.entity} {field}"
        types = set(map(type, values)) - {type(None)}
        # Check each distinct value once, unless types are mixed: a set takes True for 1.
        uniform = len(types) <= 1 and types <= {int, float, str, bytes}
        for value in set(values) if uniform else values:
            if value is not None or not nullable:
                check(label, value)
        if field in floats:  # The audit digest tells 1 from 1.0.
            columns[field] = [None if value is None else value + 0.0 for value in values]


@cache
def _checks(table: RecordType[Any]) -> dict[str, tuple[Check, bool]]:
    def check_for(name: str, type: type) -> Check:
        if name in table.cascade:
            return identifier
        if name.endswith("_at") and type is int:
            return moment
        return _BY_RECORD_TYPE.get((table.entity, name)) or _BY_NAME.get(
            (name, type), _BY_TYPE[type]
        )

    return {c.name: (check_for(c.name, c.type), c.nullable) for c in table.columns}


def _json(encode: Callable[[str, Any, int], str], limit: int = validate.JSON_BYTES) -> Check:
    """Checks JSON text a piece at a time, since parsing it whole can take 25 times its size."""

    def check(field: str, text: object) -> None:
        size = 0
        for piece, added in json_scanner.split(validate.string(field, text, LONGEST_TEXT)):
            size += len(encode(field, parsed(field, piece), limit + added).encode()) - added
            if size > limit:
                raise ValidationError(f"{field} is over the limit of {limit:,} bytes of JSON")

    return check


def _parsed_short(field: str, value: object) -> Any:
    """For JSON text with few values in it: a list of labels, or the fields of a record."""
    text = validate.string(field, value, LONGEST_TEXT)
    if len(text) > json_scanner.RUN_BYTES:
        most = 2 * validate.LABELS  # Each is a string and a comma.
        json_scanner.require_small(text.encode(), values=most, string_bytes=LONGEST_TEXT)
    return parsed(field, text)


def _json_labels(field: str, text: object) -> None:
    _labels(field, _parsed_short(field, text))


def _labels(field: str, value: object) -> None:
    if not isinstance(value, list) or validate.labels(field, value) != value:
        raise validate.refusal(field, "must be a list without repeats", value)


def _blob(field: str, value: object) -> bytes:
    if not isinstance(value, bytes) or len(value) > LONGEST_TEXT:
        raise validate.refusal(field, f"must be at most {LONGEST_TEXT:,} bytes", value)
    return value


def _ids(field: str, value: object, least: int = 0, most: int = LONGEST_TEXT) -> None:
    data = _blob(field, value)
    distinct = set(split_ids(data))
    if len(distinct) * ID_BYTES != len(data):
        raise validate.refusal(field, "must be whole ids without repeats", value)
    validate.integer(f"the number of {field}", len(distinct), least, most)


def _floats(field: str, value: object) -> None:
    length, odd = divmod(len(_blob(field, value)), 4)
    if odd or not 1 <= length <= validate.DIMENSION:
        raise validate.refusal(field, f"must be 1 to {validate.DIMENSION:,} floats", value)


def _holder(field: str, value: object) -> None:
    if access.holder_of(access.grantee_of(validate.string(field, value))) != value:
        raise validate.refusal(field, "must be an agent, a group or everyone", value)


def _recipient(field: str, value: object) -> None:
    if value != OWNER:
        _holder(field, value)


_ID_FIELDS = ("id", "parent", "merged_from", "merged_into", "turn", "insight", "keeper")
_NAME_FIELDS = (
    *NAMES,
    *("name", "type", "label", "category", "member", "delegate", "tag", "thread", "branch"),
    *("run", "trace_id", "span_id", "model"),
)
_BY_TYPE: dict[type, Check] = {
    int: partial(validate.integer, low=-validate.LARGEST_COUNT),
    float: validate.number,
    str: partial(validate.string, limit=LONGEST_TEXT),
    bytes: _blob,
}
_BY_NAME: dict[tuple[str, type], Check] = {
    **{(field, bytes): identifier for field in _ID_FIELDS},
    **{(field, str): validate.name for field in _NAME_FIELDS},
    **{(field, float): validate.fraction for field in ("importance", "confidence", "strength")},
    **{(field, float): partial(validate.number, low=0) for field in ("latency", "cost")},
    **{
        (field, int): partial(validate.integer, high=1)
        for field in ("archived", "pinned", "waived")
    },
    **{
        (field, int): partial(validate.integer, high=1 << 48)
        for field in ("version", "access_count", "applications")
    },
    **{(field, int): validate.integer for field in ("input_tokens", "output_tokens")},
    **{(field, str): _json_labels for field in ("tags", "files")},
    ("metadata", str): _json(validate.json_object),
    ("value", str): _json(validate.json_value),
    ("content", str): validate.text,
    ("scope", str): partial(validate.choice, options=SCOPES),
    ("permission", str): partial(validate.choice, options=access.RANKS),
}
_BY_RECORD_TYPE: dict[tuple[str, str], Check] = {
    ("experience", "kind"): partial(validate.choice, options=kinds.KINDS),
    ("experience", "tier"): partial(validate.choice, options=TIERS),
    ("experience", "details"): _json(validate.json_object),
    ("experience", "vector_stamp"): stamp,
    ("insight", "type"): partial(validate.choice, options=get_args(InsightType)),
    ("insight", "sources"): partial(_ids, least=1, most=MOST_SOURCES),
    ("derivation", "sources"): _ids,
    ("pattern", "sources"): _json_labels,
    ("session", "session"): partial(validate.string, limit=validate.NAME_BYTES),
    ("session", "max_messages"): partial(validate.integer, low=1),
    ("message", "body"): _json(validate.json_object, limit=MESSAGE_BYTES),
    ("event", "payload"): _json(validate.json_value, limit=validate.CONTENT_BYTES),
    ("event", "vector"): _floats,
    ("checkpoint", "state"): _json(validate.json_object, limit=STATE_BYTES),
    ("checkpoint", "as_of"): moment,
    ("inbox_message", "recipient"): _recipient,
    ("inbox_message", "reply_to"): identifier,
    ("inbox_message", "text"): partial(validate.text, limit=inbox.TEXT_BYTES),
    ("inbox_message", "window"): validate.name,
    ("grant", "holder"): _holder,
    ("delegation", "depth"): partial(validate.integer, high=access.DEEPEST),
    ("delegation", "experiences"): _ids,
}


def _details(kind: str, details: str | None) -> None:
    if details is not None:
        kinds.details_json(kind, json.loads(details))


def _experience(record: Record, dimension: int | None) -> None:
    _details(record.row.kind, record.row.details)
    if dimension and record.vector is None and record.row.content != REDACTED:
        raise ValidationError("its embedding is missing")


def _version(record: Record, dimension: int | None) -> None:
    body = _parsed_short("body", record.row.body)
    expected = set(EXPERIENCES.portable) - set(VERSIONS.row._fields)
    if not isinstance(body, dict) or body.keys() != expected:
        raise validate.refusal("body", "must hold the fields of an experience", body)
    check_columns(EXPERIENCES, {field: [value] for field, value in body.items()})
    _details(body["kind"], body["details"])


def _link(record: Record, dimension: int | None) -> None:
    if record.row.source == record.row.target:
        raise ValidationError("it links something to itself")


def _setting(record: Record, dimension: int | None) -> None:
    name, value = record.row.name, json.loads(record.row.value)
    if name in ("half_life", "stale_after"):
        validate.integer(name, value, 1)
    elif name == "language":
        if checked_language(name, value) != value:
            raise validate.refusal(name, "must be in lower case", value)
    elif name == "cache_limit":
        validate.integer(name, value)
    elif name == "guard" and value is not None:
        validate.json_object(name, value)
        validate.number("threshold", value.get("threshold"), 0.25)
        _labels("phrases", value.get("phrases"))
        for switch in screening.SWITCHES:
            validate.flag(switch, value.get(switch, False))


OF_WHOLE_RECORDS: dict[str, Callable[[Record, int | None], None]] = {
    "experience": _experience,
    "version": _version,
    "relation": _link,
    "entity_link": _link,
    "setting": _setting,
}
"""The rules that concern more than one field of a record."""
