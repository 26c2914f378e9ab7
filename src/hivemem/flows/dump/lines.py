"""The dump's lines. Each ends with a checksum of all so far, so that an edit shows where it is."""

import codecs
import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any, BinaryIO
from zlib import crc32

from hivemem.errors import ValidationError
from hivemem.flows.dump.contents import BATCH, Opening, Part
from hivemem.flows.transfer import checks, field_checks, identity
from hivemem.flows.transfer.gather import PARCEL_BYTES
from hivemem.flows.transfer.parcel import Parcel, Record, binary_fields, record_type_named
from hivemem.kernel import log
from hivemem.kernel.record_type import RecordType
from hivemem.model import validate
from hivemem.model.dump import DumpReport
from hivemem.records.experiences.passages import Split

VERSION = 2  # Version 1 is the same, without passages.
LONGEST_LINE = 128 << 20  # A 16 MiB message fits, even if every character is escaped.
_ENDING = b',"check":"%08x"}'
_ENDING_BYTES = len(_ENDING % 0)
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=bytes.hex).encode
Line = dict[str, Any]


class Writer:
    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._check = self._collectives = self._records = 0
        self._emit([{"hivemem_dump": VERSION}])

    def write(self, part: Part) -> None:
        if isinstance(part, Opening):
            self._collectives += 1
            self._emit([{"collective": {**part.identity._asdict(), **_beside_identity(part)}}])
            return
        if isinstance(part, list):
            self._emit([{"audit": entry} for entry in part])
            return
        for table, stamps in part.tombstones.items():
            self._emit([{"removed": table.entity, "id": i, "stamp": s} for i, s in stamps.items()])
        for table, records in part.records.items():
            self._emit([_line_of(table, record) for record in records])
        self._records += part.size

    def finish(self) -> DumpReport:
        self._emit([{"end": {"collectives": self._collectives, "records": self._records}}])
        self._stream.flush()
        return DumpReport(self._collectives, self._records, 0)

    def _emit(self, lines: list[Line]) -> None:
        pieces = []
        for line in lines:
            body = _to_json(line).encode()[:-1]
            self._check = crc32(body, self._check)
            pieces += [body, _ENDING % self._check, b"\n"]
        self._stream.write(b"".join(pieces))


class Reader:
    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._opening: Opening | None = None
        self.number = self.collectives = self.records = 0
        """`number` is that of the current line, or of the current part's first."""

    def __iter__(self) -> Iterator[Part]:
        for run in self._runs():
            try:
                part = self._part([line for _, line in run])
            except ValidationError:
                for self.number, line in run:
                    self._part([line])
                raise
            self.number = run[0][0]
            self.collectives += isinstance(part, Opening)
            self.records += part.size if isinstance(part, Parcel) else 0
            yield part

    def _runs(self) -> Iterator[list[tuple[int, Line]]]:
        """Consecutive lines of one type, in batches."""
        run: list[tuple[int, Line]] = []
        size, last = 0, None
        for number, length, line in self._lines():
            sort = (next(iter(line)), line.get("record"), line.get("removed"))
            full = len(run) == BATCH or size > PARCEL_BYTES
            if run and (full or sort != last or "collective" in line):
                yield run
                run, size = [], 0
            run.append((number, line))
            size, last = size + length, sort
        if run:
            yield run

    def _lines(self) -> Iterator[tuple[int, int, Line]]:
        check = number = 0
        started = ended = False
        while raw := self._stream.readline(LONGEST_LINE if started else 1024):
            self.number = number = number + 1
            if len(raw) == LONGEST_LINE and not raw.endswith(b"\n"):
                raise ValidationError(f"the line is over the limit of {LONGEST_LINE:,} bytes")
            if not (text := raw.removeprefix(codecs.BOM_UTF8).strip()):
                continue
            if not started:
                _require_header(text)
            check = crc32(text[:-_ENDING_BYTES], check)
            if ended:
                raise ValidationError("there is more after the end of the dump")
            if not text.endswith(_ENDING % check):
                fault = "edited or damaged here" if raw.endswith(b"\n") else "cut short"
                raise ValidationError(f"the dump has been {fault}")
            line = field_checks.parsed("the line", text)
            ended = "end" in line
            if started and not ended:
                yield number, len(text), line
            started = True
        self.number = max(number, 1)
        if not ended:
            raise ValidationError("the dump has been cut short" if started else "the file is empty")

    def _part(self, lines: list[Line]) -> Part:
        try:
            if described := lines[0].get("collective"):
                self._opening = Opening(*identity.from_fields(described), described["audited"])
                return self._opening
            if self._opening is None:
                raise ValidationError("no collective has been named yet")
            if "audit" in lines[0]:
                return [_entry(*line["audit"]) for line in lines]
            if "removed" in lines[0]:
                stamps = {
                    _id(one["id"]): field_checks.tombstone_stamp("stamp", one["stamp"])
                    for one in lines
                }
                return Parcel({}, {record_type_named(lines[0]["removed"]): stamps})
            table = record_type_named(lines[0]["record"])
            return Parcel({table: _records(table, lines, self._opening)}, {})
        except ValidationError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise ValidationError(f"this is not a line of a dump ({error!r})") from None


def _require_header(text: bytes) -> None:
    if not text.removeprefix(codecs.BOM_UTF8).lstrip(b"{ ").startswith(b'"hivemem_dump"'):
        raise ValidationError('this is not a hivemem dump, which starts with {"hivemem_dump":')
    version = field_checks.parsed("the first line", text)["hivemem_dump"]
    if validate.integer("the dump's version", version, 1) > VERSION:
        raise ValidationError(
            f"the dump has version {version}, newer than this hivemem's {VERSION}: upgrade hivemem"
        )


def _beside_identity(opening: Opening) -> Line:
    return {"id": opening.id, "created_at": opening.created_at, "audited": opening.audited}


def _line_of(table: RecordType[Any], record: Record) -> Line:
    fields = {field: getattr(record.row, field) for field in table.portable}
    line = {
        "record": table.entity,
        "fields": fields,
        "stamps": record.stamps,
        "seal": record.audit_ref,
    }
    if record.vector:
        line["vector"] = b64encode(record.vector).decode()
    if split := record.split:
        line["passages"] = {name: b64encode(one).decode() for name, one in split._asdict().items()}
    return line


def _records(table: RecordType[Any], lines: list[Line], opening: Opening) -> list[Record]:
    columns = {field: [line["fields"][field] for line in lines] for field in lines[0]["fields"]}
    for field in table.added:
        columns[field] = [line["fields"].get(field) for line in lines]
    for field in binary_fields(table):
        columns[field] = list(map(_bytes, columns[field]))
    vectors = [b64decode(line["vector"]) if "vector" in line else None for line in lines]
    stamps = [line["stamps"] for line in lines]
    splits = [_split(line["passages"]) if "passages" in line else None for line in lines]
    records = checks.records_of(table, columns, stamps, vectors, splits, opening.identity.dimension)
    if not opening.audited:
        return records
    return [
        one._replace(audit_ref=_audit_ref(*line["seal"]))
        for one, line in zip(records, lines, strict=True)
    ]


def _split(passages: Line) -> Split:
    return Split(b64decode(passages["bounds"]), b64decode(passages["vectors"]))


def _audit_ref(seq: object, salt: str) -> tuple[int, bytes]:
    return validate.integer("seal", seq, 1), bytes.fromhex(salt)


def _entry(*values: Any) -> log.AuditRow:
    seq, at, agent, session, entity, id, type, prior, digest, hash = values
    return log.AuditRow(
        seq=validate.integer("seq", seq, 1),
        at=field_checks.moment("at", at),
        agent=validate.optional(validate.name, "agent", agent),
        session=validate.optional(validate.string, "session", session),
        entity=record_type_named(entity).entity,
        id=_id(id),
        type=validate.name("type", type),
        prior=validate.optional(validate.integer, "prior", prior),
        digest=_bytes(digest),
        hash=bytes.fromhex(hash),
    )


def _id(text: str) -> bytes:
    return field_checks.identifier("id", bytes.fromhex(text))


def _bytes(text: str | None) -> bytes | None:
    return None if text is None else bytes.fromhex(text)
