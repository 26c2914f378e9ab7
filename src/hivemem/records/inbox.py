"""Messages between agents, and who has read each.

A message is seen by its sender, its recipients and the owner. A receipt is its reader's own.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hivemem.kernel.access import resolver, visibility
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.model.access import AGENT, EVERYONE, GROUP, grantee_of
from hivemem.model.inbox import InboxMessage
from hivemem.model.times import to_datetime
from hivemem.records.authorship import author_only, own
from hivemem.records.guard import screening
from hivemem.sql.clause import TRUE, Clause, either
from hivemem.sql.table import Index

OWNER = "owner"
"""The owner as a recipient. The others are stored as the holders of grants are."""
_NAMING_AGENTS = ("experiences", "inbox_messages", "inbox_receipts", "activity", "claims", "events")


class MessageRow(NamedTuple):
    id: bytes
    created_at: int
    agent: str | None
    window: str | None
    recipient: str
    reply_to: bytes | None
    text: str


class ReceiptRow(NamedTuple):
    id: bytes
    message: bytes
    agent: str | None


def _addressed(view: View, alias: str = "r") -> Clause:
    """The message is for this reader, by name, through a group or as one of everyone."""
    everyone = EVERYONE.value
    names = resolver.principals_of(view, view.agent).holders if view.agent else [OWNER, everyone]
    return Clause(f"{alias}.recipient = ANY(?)", names)


def _readable(view: View, alias: str = "r") -> Clause:
    if view.agent is None:
        return TRUE
    return Clause(f"{alias}.agent = ?", view.agent) | _addressed(view, alias)


def _readable_receipt(view: View) -> Clause:
    seen = _readable(view, "m")
    of_message = "SELECT 1 FROM inbox_messages m WHERE m.cid = r.cid AND m.id = r.message"
    return own(view) & Clause(f"EXISTS ({of_message} AND {seen.sql})", *seen.args)


MESSAGES = RecordType(
    "inbox_message",
    "inbox_messages",
    MessageRow,
    indexes=[Index(("recipient", "created_at")), Index(("agent",))],
    readable=_readable,
)
RECEIPTS = RecordType(
    "inbox_receipt",
    "inbox_receipts",
    ReceiptRow,
    indexes=[Index(("message",)), Index(("agent",))],
    readable=_readable_receipt,
    quiet=True,
    cascade={"message": MESSAGES},
    id_of=lambda row: _receipt(row.message, row.agent).id,
)


def authorize(write: Write, edits: Sequence[Edit[MessageRow]]) -> None:
    author_only(MESSAGES)(write, edits)
    for _, new in edits:
        if new:
            screening.refuse_suspect(write, new.text)


def authorize_receipt(write: Write, edits: Sequence[Edit[ReceiptRow]]) -> None:
    """A reader may add its own receipt. Only the owner may remove one without its message."""
    if any(new is None for _, new in edits):
        visibility.require_owner(write.agent, "mark a message as unread")


def send(
    write: Write, recipient: str, text: str, reply_to: bytes | None, window: str | None
) -> MessageRow:
    if reply_to:
        write.require(MESSAGES, reply_to)
    row = MessageRow(write.new_id(), write.stamp, write.agent, window, recipient, reply_to, text)
    authorize(write, [(None, row)])
    write.insert(MESSAGES, [row])
    return row


def is_known(view: View, recipient: str) -> bool:
    """Whether a group has members, or an agent has left any trace."""
    kind = next((kind for kind in (AGENT, GROUP) if recipient.startswith(kind)), None)
    if kind is None:
        return True
    places = [("members", "name")]
    if kind == AGENT:
        places = [*((table, "agent") for table in _NAMING_AGENTS), ("members", "member")]
    args = view.cid, recipient.removeprefix(kind)
    found = either(
        [
            Clause(f"EXISTS (SELECT 1 FROM {table} WHERE cid = ? AND {column} = ?)", *args)
            for table, column in places
        ]
    )
    return bool(view.tx.value(f"SELECT {found.sql}", found.args))


def unread(view: View, window: str | None, limit: int) -> list[MessageRow]:
    reader = view.agent or ""
    receipt = "SELECT 1 FROM inbox_receipts x WHERE x.cid = r.cid AND x.message = r.id"
    new = Clause(f"NOT EXISTS ({receipt} AND coalesce(x.agent, '') = ?)", reader)
    # A reader's own message counts if it is a note to itself, or comes from another window.
    from_elsewhere = (
        Clause("coalesce(r.agent, '') <> ?", reader)
        | Clause('r."window" <> ?', window or "")
        | Clause('r."window" IS NULL AND r.recipient = ?', AGENT + reader if reader else OWNER)
    )
    where = _addressed(view) & from_elsewhere & new
    return view.stored(MESSAGES, where, order="r.created_at, r.id", limit=limit)


def mark_read(write: Write, messages: list[bytes]) -> int:
    wanted = Clause("r.id = ANY(?)", messages) & _readable(write)
    if missing := set(messages).difference(write.column(MESSAGES, "id", wanted)):
        raise write.missing(MESSAGES.entity, min(missing))
    rows = {_receipt(id, write.agent) for id in messages}
    rows.difference_update(write.stored_by_id(RECEIPTS, [row.id for row in rows]))
    write.insert(RECEIPTS, sorted(rows))
    return len(rows)


def delete(write: Write, id: bytes) -> None:
    row = write.require(MESSAGES, id)
    authorize(write, [(row, None)])
    write.remove(MESSAGES, [row])


def to_message(row: MessageRow) -> InboxMessage:
    return InboxMessage(
        id=ids.to_uuid(row.id),
        sender=row.agent,
        to=None if row.recipient == OWNER else grantee_of(row.recipient),
        text=row.text,
        reply_to=ids.to_uuid(row.reply_to) if row.reply_to else None,
        created_at=to_datetime(row.created_at),
        window=row.window,
    )


def _receipt(message: bytes, agent: str | None) -> ReceiptRow:
    return ReceiptRow(ids.derived("receipt", message, agent or ""), message, agent)
