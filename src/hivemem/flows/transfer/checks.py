"""Turns what has arrived into records, checked against the same limits as local ones."""

from collections.abc import Sequence
from typing import Any

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.transfer import field_checks
from hivemem.flows.transfer.parcel import Record, blanks
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps
from hivemem.model import validate
from hivemem.model.ids import to_uuid
from hivemem.records.experiences import passages
from hivemem.records.experiences.passages import Split


def records_of(
    table: RecordType[Any],
    columns: dict[str, list[Any]],
    stamps: Sequence[tuple[object, object]],
    vectors: Sequence[bytes | None],
    splits: Sequence[Split | None],
    dimension: int | None,
) -> list[Record]:
    """Checked records, from a list of values for each portable field."""
    if columns.keys() != set(table.portable):
        odd = sorted(columns.keys() ^ set(table.portable))
        raise validate.refusal(f"the fields of {table.name}", "must be this version's own", odd)
    field_checks.check_columns(table, columns)
    if len(set(columns["id"])) < len(stamps):
        raise ValidationError(f"the same {table.entity} is there twice")
    if table is not EXPERIENCES and any(vectors):
        raise ValidationError(f"{table.name} have no vector of their own")
    _check_vectors(columns.get("embedding", vectors), dimension)
    blank = blanks(table)
    values = [columns[f] if f in columns else [blank[f]] * len(stamps) for f in table.row._fields]
    rows = map(table.row._make, zip(*values, strict=True))
    records = [
        Record(row, _stamps(table, *pair), vector, None, split)
        for row, pair, vector, split in zip(rows, stamps, vectors, splits, strict=True)
    ]
    for record in records if any(splits) else ():
        _check_split(record, dimension)
    if whole := field_checks.OF_WHOLE_RECORDS.get(table.entity):
        for record in records:
            try:
                whole(record, dimension)
            except ValidationError as error:
                raise ValidationError(f"{table.entity} {to_uuid(record.row.id)}: {error}") from None
    return records


def _check_split(record: Record, dimension: int | None) -> None:
    if not (split := record.split):
        return
    try:
        if not (record.vector and dimension):
            raise ValidationError("it has passages, and no vector of its own")
        passages.require_sound(split, record.row.content, dimension)
        size = 4 * dimension
        later = [split.vectors[at : at + size] for at in range(0, len(split.vectors), size)]
        _check_vectors(later, dimension)
    except ValidationError as error:
        raise ValidationError(f"record {to_uuid(record.row.id)}: {error}") from None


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


def _stamps(table: RecordType[Any], stamp: object, clocks: object) -> Stamps:
    made = field_checks.stamp("stamp", stamp)
    if clocks is None:
        return Stamps(made, None)
    by_field = field_checks.parsed("clocks", clocks)
    if not isinstance(by_field, dict):
        raise validate.refusal("clocks", "must be an object", clocks)
    for field, clock in by_field.items():
        validate.choice("a clock", field, (*table.portable, REDACTION))
        field_checks.stamp("a clock", clock)
    return Stamps.of(made, by_field)
