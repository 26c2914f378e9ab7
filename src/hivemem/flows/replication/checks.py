"""Holds arriving records to the limits that local ones must keep.

A field is checked by its name, which means the same in every noun, or else by its column's type.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.replication.parcel import Record, blanks
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.noun import REDACTION, Noun, Stamps
from hivemem.model import kinds, times, validate
from hivemem.model.ids import to_uuid
from hivemem.model.patch import NAMES, SCOPES, TIERS
from hivemem.records.versions import VERSIONS

Check = Callable[[str, Any], object]
LONGEST_TEXT = 16 << 20


def parsed(field: str, text: object) -> Any:
    if not isinstance(text, str | bytes):
        raise validate.refusal(field, "must be JSON text", text)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise validate.refusal(field, "must be JSON", text) from None


def identifier(field: str, value: object) -> bytes:
    if not isinstance(value, bytes) or len(value) != 16:
        raise validate.refusal(field, "must be an id of 16 bytes", value)
    return value


def moment(field: str, value: object) -> int:
    return validate.integer(field, value, times.EARLIEST, times.LATEST)


def _json(check: Check) -> Check:
    return lambda field, text: check(
        field, parsed(field, validate.string(field, text, LONGEST_TEXT))
    )


def _labels(field: str, value: object) -> None:
    if not isinstance(value, list) or validate.labels(field, value) != value:
        raise validate.refusal(field, "must be a list without repeats", value)


def _blob(field: str, value: object) -> None:
    if not isinstance(value, bytes) or len(value) > LONGEST_TEXT:
        raise validate.refusal(field, f"must be at most {LONGEST_TEXT:,} bytes", value)


def _any_integer(field: str, value: object) -> None:
    validate.integer(field, value, -validate.LARGEST_COUNT)


_flag = partial(validate.integer, high=1)
_count = partial(validate.integer, high=1 << 48)
_BY_TYPE: dict[type, Check] = {
    int: _any_integer,
    float: validate.number,
    str: partial(validate.string, limit=LONGEST_TEXT),
    bytes: _blob,
}
_BY_NAME: dict[tuple[str, type], Check] = {
    **{(field, str): validate.name for field in (*NAMES, "name", "type", "label", "category")},
    **{(field, float): validate.fraction for field in ("importance", "confidence", "strength")},
    **{(field, int): _flag for field in ("archived", "pinned")},
    **{(field, int): _count for field in ("version", "access_count", "applications")},
    **{(field, str): _json(_labels) for field in ("tags", "files")},
    **{(field, str): _json(validate.json_object) for field in ("metadata", "properties")},
    ("id", bytes): identifier,
    ("content", str): validate.text,
    ("scope", str): partial(validate.choice, options=SCOPES),
    ("tier", str): partial(validate.choice, options=TIERS),
}
_BY_NOUN: dict[tuple[str, str], Check] = {
    ("experience", "kind"): partial(validate.choice, options=kinds.KINDS),
    ("experience", "details"): _json(validate.json_object),
    ("experience", "vector_stamp"): validate.integer,
    ("setting", "value"): _json(validate.json_value),
}


def records_of(
    noun: Noun[Any],
    columns: dict[str, list[Any]],
    stamps: Sequence[tuple[object, object]],
    vectors: Sequence[bytes | None],
    dimension: int | None,
) -> list[Record]:
    """Checked records, from a list of values for each portable field."""
    if columns.keys() != set(noun.portable):
        odd = sorted(columns.keys() ^ set(noun.portable))
        raise validate.refusal(f"the fields of {noun.name}", "must be this version's own", odd)
    _check_columns(noun, columns)
    if len(set(columns["id"])) < len(stamps):
        raise ValidationError(f"the same {noun.entity} is there twice")
    if noun is not EXPERIENCES and any(vectors):
        raise ValidationError(f"{noun.name} have no vector of their own")
    _check_vectors(columns.get("embedding", vectors), dimension)
    blank = blanks(noun)
    values = [columns[f] if f in columns else [blank[f]] * len(stamps) for f in noun.row._fields]
    rows = map(noun.row._make, zip(*values, strict=True))
    records = [
        Record(row, _stamps(noun, *pair), vector)
        for row, pair, vector in zip(rows, stamps, vectors, strict=True)
    ]
    if whole := _WHOLE.get(noun.entity):
        for record in records:
            try:
                whole(record, dimension)
            except ValidationError as error:
                raise ValidationError(f"{noun.entity} {to_uuid(record.row.id)}: {error}") from None
    return records


@cache
def _checks(noun: Noun[Any]) -> dict[str, tuple[Check, bool]]:
    def check_for(name: str, type: type) -> Check:
        if name in noun.follows:
            return identifier
        if name.endswith("_at") and type is int:
            return moment
        return _BY_NOUN.get((noun.entity, name)) or _BY_NAME.get((name, type), _BY_TYPE[type])

    return {c.name: (check_for(c.name, c.type), c.nullable) for c in noun.columns}


def _check_columns(noun: Noun[Any], columns: dict[str, list[Any]]) -> None:
    floats = {column.name for column in noun.columns if column.type is float}
    for field, values in columns.items():
        check, nullable = _checks(noun)[field]
        label = f"{noun.entity} {field}"
        types = set(map(type, values)) - {type(None)}
        # Values repeat a lot, but True equals 1, so only those of one plain type can be pooled.
        pooled = len(types) <= 1 and types <= {int, float, str, bytes}
        for value in set(values) if pooled else values:
            if value is not None or not nullable:
                check(label, value)
        if field in floats:  # The audit digest spells 1 and 1.0 differently.
            columns[field] = [None if value is None else value + 0.0 for value in values]


def _check_vectors(vectors: Sequence[bytes | None], dimension: int | None) -> None:
    given = [vector for vector in vectors if vector is not None]
    if not given:
        return
    if wrong := set(map(len, given)) - {4 * (dimension or -1)}:
        raise ValidationError(
            f"embedding must have {dimension or 'no'} dimensions, got {min(wrong) / 4:g}"
        )
    import numpy as np

    matrix: Any = np.frombuffer(b"".join(given), "<f4").reshape(len(given), -1)
    embedding.checked(matrix, matrix.shape[1])


def _stamps(noun: Noun[Any], stamp: object, clocks: object) -> Stamps:
    made = validate.integer("stamp", stamp)
    if clocks is None:
        return Stamps(made, None)
    by_field = parsed("clocks", clocks)
    if not isinstance(by_field, dict):
        raise validate.refusal("clocks", "must be an object", clocks)
    for field, clock in by_field.items():
        validate.choice("a clock", field, (*noun.portable, REDACTION))
        validate.integer("a clock", clock, 1 if field == REDACTION else made + 1)
    return Stamps(made, Stamps.of(0, by_field).clocks)


def _details(kind: str, details: str | None) -> None:
    if details is not None:
        kinds.details_json(kind, json.loads(details))


def _experience(record: Record, dimension: int | None) -> None:
    _details(record.row.kind, record.row.details)
    if dimension and record.vector is None and record.row.content != REDACTED:
        raise ValidationError("its embedding is missing")


def _version(record: Record, dimension: int | None) -> None:
    body = parsed("body", record.row.body)
    expected = set(EXPERIENCES.portable) - set(VERSIONS.row._fields)
    if not isinstance(body, dict) or body.keys() != expected:
        raise validate.refusal("body", "must hold the fields of an experience", body)
    _check_columns(EXPERIENCES, {field: [value] for field, value in body.items()})
    _details(body["kind"], body["details"])


def _relation(record: Record, dimension: int | None) -> None:
    if record.row.source == record.row.target:
        raise ValidationError("it links an experience to itself")


_WHOLE: dict[str, Callable[[Record, int | None], None]] = {
    "experience": _experience,
    "version": _version,
    "relation": _relation,
}
