"""Messages as bytes: "HVM", a version, the length of some JSON, the JSON, and the binary values.

The JSON holds only the length of each binary value. The values follow it, in the same order.
"""

import json
import struct
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from hivemem.errors import ReplicationError, ValidationError
from hivemem.flows.replication.messages import Message, Watermark
from hivemem.flows.transfer import checks, field_checks
from hivemem.flows.transfer.identity import Identity
from hivemem.flows.transfer.parcel import Parcel, Record, binary_fields, record_type_named
from hivemem.kernel.record_type import RecordType
from hivemem.model import validate

VERSION = 1
MESSAGE_BYTES = 64 << 20
"""Transports stop reading here. A sender's batches are smaller, with room for one large record."""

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
    _require_size(data)
    if len(data) < _FRAME.size or data[:3] != _MAGIC:
        raise ReplicationError("this is not a hivemem replication message")
    _, version, length = _FRAME.unpack_from(data)
    if version != VERSION:
        raise ReplicationError(
            f"one side speaks version {version} of the replication protocol and the other"
            f" {VERSION}: upgrade the older hivemem"
        )
    try:
        reader = _Reader(data, _FRAME.size)
        name, fields = _list(field_checks.parsed("the message", reader.take(length)), 2)
        message: Message = reader.read(_TYPES[validate.choice("its type", name, _TYPES)], fields)
        if reader.at != len(data):
            raise ValidationError("it has bytes left over")
    except ValidationError as error:
        raise ReplicationError(f"a replication message was refused: {error}") from None
    return message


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
    rows, stamps, vectors, _ = zip(*records, strict=True)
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
    ]


def _lengths(values: Any, tail: list[bytes]) -> list[int | None]:
    tail += filter(None, values)
    return [None if value is None else len(value) for value in values]


def _list(value: object, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise validate.refusal("a part", f"must be a list of {length or 'some'} values", value)
    return value


class _Reader:
    def __init__(self, data: bytes, at: int) -> None:
        self._data = data
        self.at = at
        self._dimension: int | None = None

    def take(self, length: object) -> bytes:
        start = self.at
        if type(length) is not int or not 0 <= length <= len(self._data) - start:
            raise ValidationError("it is cut short, or a length in it is wrong")
        self.at += length
        return self._data[start : self.at]

    def read(self, hint: Any, value: Any, field: str = "") -> Any:
        if get_origin(hint) in (Union, UnionType):
            [present] = set(get_args(hint)) - {NoneType}
            return None if value is None else self.read(present, value, field)
        if get_origin(hint) is list:
            return [self.read(get_args(hint)[0], item, field) for item in _list(value)]
        if hint is bytes:
            return self.take(validate.integer(field, value, 0, 16))
        if hint is str:
            return validate.string(field, value, 1 << 16)
        if hint is int:
            return validate.integer(field, value)
        if hint is bool:
            return bool(validate.flag(field, value))
        if hint is Parcel:
            records, tombstones = map(_list, _list(value, 2))
            return Parcel(
                dict(map(self._records, records)), dict(map(self._tombstones, tombstones))
            )
        hints = _hints(hint)
        parts = zip(hints.items(), _list(value, len(hints)), strict=True)
        made = hint(*(self.read(part, item, name) for (name, part), item in parts))
        for name in {"instance", "alias", "link", "id"} & hints.keys():
            field_checks.identifier(name, getattr(made, name))
        if hint is Identity:
            made = made.checked()
            self._dimension = made.dimension
        return made

    def _binary(self, lengths: object, count: int | None = None) -> list[bytes | None]:
        return [None if length is None else self.take(length) for length in _list(lengths, count)]

    def _records(self, value: object) -> tuple[RecordType[Any], list[Record]]:
        entity, columns, stamps, vectors = _list(value, 4)
        record_type = record_type_named(entity)
        stamps = [_list(pair, 2) for pair in _list(stamps)]
        if not isinstance(columns, dict) or not stamps:
            raise validate.refusal(
                record_type.name, "must be columns of one value or more", columns
            )
        columns = {field: _list(values, len(stamps)) for field, values in columns.items()}
        for field in binary_fields(record_type):
            columns[field] = self._binary(columns.get(field))
        vectors = self._binary(vectors, len(stamps))
        return record_type, checks.records_of(
            record_type, columns, stamps, vectors, self._dimension
        )

    def _tombstones(self, value: object) -> tuple[RecordType[Any], dict[bytes, int]]:
        entity, lengths, stamps = _list(value, 3)
        ids = self._binary(lengths, len(_list(stamps)))
        return record_type_named(entity), {
            field_checks.identifier("id", id): field_checks.stamp("stamp", stamp)
            for id, stamp in zip(ids, stamps, strict=True)
        }
