"""Messages as bytes: "HVM", a version, the length of some JSON, the JSON, and the binary values.

The JSON holds only the length of each binary value. The values follow it, in the same order.
"""

import json
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from hivemem.errors import ReplicationError, ValidationError
from hivemem.flows.json_scanner import JsonScanner
from hivemem.flows.replication.messages import LARGEST_BATCH, Message, Watermark
from hivemem.flows.transfer import checks, field_checks
from hivemem.flows.transfer.identity import Identity
from hivemem.flows.transfer.parcel import Parcel, Record, binary_fields, record_type_named
from hivemem.kernel.record_type import RecordType
from hivemem.model import validate
from hivemem.records.experiences.passages import Split

VERSION = 2
MESSAGE_BYTES = 64 << 20
"""Transports stop reading here. A sender's batches are smaller, with room for one large record."""
MAX_ROWS = 10 * LARGEST_BATCH
"""Of one type. A batch also carries its records' parents, and those that a grant has revealed."""
MAX_ITEMS = MESSAGE_BYTES // 64
"""In any other list. The longest has an `Offer` for each collective, and no more would fit."""
CHECK_EARLY_BYTES = 1 << 20
"""In longer JSON, values are also checked as they are read, so that bad ones cannot pile up."""

T = TypeVar("T")
_LONG_FIELDS = ("body", "state")  # Of messages, versions and checkpoints.
_FIELD_BYTES = 2 * validate.CONTENT_BYTES  # Any other: content, or a list of fully escaped labels.
_FRAME = struct.Struct(">3sBI")
_MAGIC = b"HVM"
_TYPES = {type.__name__: type for type in get_args(Message)}
_hints = cache(get_type_hints)


def encode(message: Message) -> bytes:
    tail: list[bytes] = []
    text = validate.to_json([type(message).__name__, _packed(message, tail)]).encode()
    data = b"".join([_FRAME.pack(_MAGIC, VERSION, len(text)), text, *tail])
    _require_size(data)
    return data


def decode(data: bytes) -> Message:
    """Every value in the result has been checked. Anything else raises `ReplicationError`."""
    with _refusing():
        return _Reader(data).message()


def type_of(data: bytes) -> type[Message]:
    """The type of a message, from its first few bytes."""
    with _refusing():
        return _Reader(data).type


def mark_to_text(mark: Watermark) -> str:
    return json.dumps(mark, default=bytes.hex)


def mark_from_text(text: str | None) -> Watermark | None:
    if text is None:
        return None
    link, seq, step, after, *rest = json.loads(text)
    return Watermark(bytes.fromhex(link), seq, step, bytes.fromhex(after), *rest)


def _require_size(data: bytes) -> None:
    if len(data) > MESSAGE_BYTES:
        raise ReplicationError(
            f"a replication message of {len(data):,} bytes is over the limit of {MESSAGE_BYTES:,}"
        )


def _packed(value: Any, tail: list[bytes]) -> Any:
    if isinstance(value, bytes):
        tail.append(value)
        return len(value)
    if isinstance(value, Parcel):
        return [
            [
                _packed_records(record_type, records, tail)
                for record_type, records in value.records.items()
            ],
            [
                [record_type.entity, _lengths(list(stamps), tail), list(stamps.values())]
                for record_type, stamps in value.tombstones.items()
            ],
        ]
    return [_packed(item, tail) for item in value] if isinstance(value, tuple | list) else value


def _packed_records(
    record_type: RecordType[Any], records: list[Record], tail: list[bytes]
) -> list[Any]:
    """Records by column, so that each field's name is sent once."""
    rows, stamps, vectors, _, splits = zip(*records, strict=True)
    columns: dict[str, Any] = dict(
        zip(record_type.row._fields, zip(*rows, strict=True), strict=True)
    )
    for field in binary_fields(record_type):
        columns[field] = _lengths(columns[field], tail)
    return [
        record_type.entity,
        {f: columns[f] for f in record_type.portable},
        stamps,
        _lengths(vectors, tail),
        _lengths([split and split.bounds for split in splits], tail),
        _lengths([split and split.vectors for split in splits], tail),
    ]


def _lengths(values: Any, tail: list[bytes]) -> list[int | None]:
    tail += filter(None, values)
    return [None if value is None else len(value) for value in values]


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ReplicationError(f"a replication message was refused: {error}") from None


def _joined(runs: Iterable[list[Any]], most: int) -> list[Any]:
    values: list[Any] = []
    for run in runs:
        values += run
        if len(values) > most:
            raise ValidationError(f"a list in it is longer than {most:,}")
    return values


class _Reader:
    """Reads a message in the order of its type's fields, and stops at the first fault."""

    def __init__(self, data: bytes) -> None:
        _require_size(data)
        if len(data) < _FRAME.size or data[:3] != _MAGIC:
            raise ReplicationError("this is not a hivemem replication message")
        _, version, length = _FRAME.unpack_from(data)
        if version != VERSION:
            raise ReplicationError(
                f"one side speaks version {version} of the replication protocol and the other"
                f" {VERSION}: upgrade the older hivemem"
            )
        self._data = data
        self._tail = _FRAME.size
        """Where the next binary value starts."""
        self._scanner = JsonScanner(data, *self._advance(length))
        self._check_early = length > CHECK_EARLY_BYTES
        self._dimension: int | None = None
        self._scanner.expect(b"[")
        self.type: type[Message] = _TYPES[
            validate.choice("its type", self._scanner.scalar(), _TYPES)
        ]

    def message(self) -> Message:
        self._scanner.expect(b",")
        message: Message = self._read(self.type)
        self._scanner.expect(b"]")
        self._scanner.expect_end()
        if self._tail != len(self._data):
            raise ValidationError("it has bytes left over")
        return message

    def _advance(self, length: object) -> tuple[int, int]:
        start = self._tail
        if type(length) is not int or not 0 <= length <= len(self._data) - start:
            raise ValidationError("it is cut short, or a length in it is wrong")
        self._tail += length
        return start, self._tail

    def _take(self, length: object) -> bytes:
        start, end = self._advance(length)
        return self._data[start:end]

    def _read(self, hint: Any, field: str = "") -> Any:
        scanner = self._scanner
        if get_origin(hint) in (Union, UnionType):
            [present] = set(get_args(hint)) - {NoneType}
            return None if scanner.accept(b"null") else self._read(present, field)
        if get_origin(hint) is list:
            [item] = get_args(hint)
            return _joined(([self._read(item, field)] for _ in scanner.items()), MAX_ITEMS)
        if hint is bytes:
            return self._take(validate.integer(field, scanner.scalar(), 0, 16))
        if hint is str:
            return validate.string(field, scanner.scalar(), 1 << 16)
        if hint is int:
            return validate.integer(field, scanner.scalar())
        if hint is bool:
            return bool(validate.flag(field, scanner.scalar()))
        if hint is Parcel:
            scanner.expect(b"[")
            records = self._by_record_type(self._records)
            scanner.expect(b",")
            tombstones = self._by_record_type(self._tombstones)
            scanner.expect(b"]")
            return Parcel(records, tombstones)
        hints, values = _hints(hint), list[Any]()
        for name, part in hints.items():
            scanner.expect(b"," if values else b"[")
            values.append(self._read(part, name))
        scanner.expect(b"]")
        made = hint(*values)
        for name in {"instance", "alias", "link", "id"} & hints.keys():
            field_checks.identifier(name, getattr(made, name))
        if hint is Identity:
            made = made.checked()
            self._dimension = made.dimension
        return made

    def _by_record_type(self, read: Callable[[RecordType[Any]], T]) -> dict[RecordType[Any], T]:
        found: dict[RecordType[Any], T] = {}
        for _ in self._scanner.items():
            self._scanner.expect(b"[")
            record_type = record_type_named(self._scanner.scalar())
            if record_type in found:
                raise ValidationError(f"it lists {record_type.name} twice")
            self._scanner.expect(b",")
            found[record_type] = read(record_type)
            self._scanner.expect(b"]")
        return found

    def _records(self, record_type: RecordType[Any]) -> list[Record]:
        scanner, columns, count = self._scanner, dict[str, list[Any]](), MAX_ROWS
        for _ in scanner.items(b"{", b"}"):
            field = scanner.scalar()
            if field not in record_type.portable or field in columns:
                what = f"the fields of {record_type.name}"
                raise validate.refusal(what, "must be this version's own", field)
            scanner.expect(b":")
            columns[field] = _joined(self._column(record_type, field), count)
            count = len(columns[field])
        scanner.expect(b",")
        stamps = _joined(scanner.pairs(), count)
        lengths = []  # Of the vectors, the passages' bounds, and the passages' vectors.
        for _ in range(3):
            scanner.expect(b",")
            lengths.append(_joined(self._numbers(), count))
        if not stamps or any(len(one) != len(stamps) for one in (*lengths, *columns.values())):
            raise ValidationError(f"{record_type.name} must be columns of one length, above zero")
        for field in binary_fields(record_type):
            columns[field] = self._binary(columns.get(field, []))
        vectors, bounds, later = map(self._binary, lengths)
        splits = [
            None if b is None else Split(b, v or b"") for b, v in zip(bounds, later, strict=True)
        ]
        return checks.records_of(record_type, columns, stamps, vectors, splits, self._dimension)

    def _column(self, record_type: RecordType[Any], field: str) -> Iterator[list[Any]]:
        if field in binary_fields(record_type):
            yield from self._numbers()
            return
        limit = field_checks.LONGEST_TEXT if field in _LONG_FIELDS else _FIELD_BYTES
        for run in self._scanner.scalars(limit):
            if self._check_early:
                field_checks.check_columns(record_type, {field: run})
            yield run

    def _numbers(self) -> Iterator[list[int | None]]:
        for run in self._scanner.scalars():
            if not set(map(type, run)) <= {int, NoneType}:
                raise ValidationError("a length or a stamp in it is not a whole number")
            yield run

    def _binary(self, lengths: list[int | None]) -> list[Any]:
        return [None if length is None else self._take(length) for length in lengths]

    def _tombstones(self, record_type: RecordType[Any]) -> dict[bytes, int]:
        ids = self._binary(_joined(self._numbers(), MAX_ROWS))
        self._scanner.expect(b",")
        stamps = _joined(self._numbers(), len(ids))
        if len(stamps) != len(ids):
            raise ValidationError(f"each removal of {record_type.name} must have a stamp")
        return {
            field_checks.identifier("id", id): field_checks.tombstone_stamp("stamp", stamp)
            for id, stamp in zip(ids, stamps, strict=True)
        }
