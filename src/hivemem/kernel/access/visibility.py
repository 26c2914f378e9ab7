"""The one rule for who may do what to an experience, as conditions on the alias `e`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import chains
from hivemem.kernel.record_type import EVERYONE, OWNER_ONLY
from hivemem.kernel.view import View
from hivemem.model.access import RANKS
from hivemem.model.ids import to_uuid
from hivemem.sql.clause import TRUE, Clause

if TYPE_CHECKING:
    from hivemem.kernel.experience_row import ExperienceRow

NOT_DELETED = Clause("e.deleted_at IS NULL")
NOT_QUARANTINED = Clause("e.quarantine_reason IS NULL")


def may(view: View, permission: str) -> Clause:
    """The acting agent holds the permission, whatever state the experience is in."""
    if view.agent is None:
        return TRUE
    held = chains.holds(view, view.agent, chains.Need(RANKS[permission]))
    return Clause("e.scope = 'collective'") | held if permission == "read" else held


def reachable(view: View) -> Clause:
    """Readable, or readable but for a soft delete."""
    unexpired = Clause("(e.expires_at IS NULL OR e.expires_at > ?)", view.now)
    return NOT_QUARANTINED & unexpired & may(view, "read")


def readable(view: View) -> Clause:
    return NOT_DELETED & reachable(view)


def exceptions(view: View) -> list[Clause]:
    """The ways in which a row may be hidden or archived, each with a small index of its own."""
    # `>=` the least value means IS NOT NULL, in a form for which SQLite uses that index.
    unusual = [
        Clause("e.deleted_at >= 0"),
        Clause("e.expires_at <= ?", view.now),
        Clause("e.archived = 1"),
        Clause("e.quarantine_reason >= ''"),
    ]
    return unusual if view.agent is None else [*unusual, Clause("e.scope = 'private'")]


def known(view: View) -> Clause:
    """Readable, or readable but for a soft delete or expiry. The feed shows its changes."""
    return TRUE if view.agent is None else NOT_QUARANTINED & may(view, "read")


def audience(view: View, row: "ExperienceRow") -> str | None:
    if row.quarantine_reason is not None:
        return OWNER_ONLY
    return EVERYONE if row.scope == "collective" else row.agent or OWNER_ONLY


def experience_at(column: str, condition: Clause) -> Clause:
    """For a table with the alias `r`: the experience whose id is in `column` meets a condition."""
    return Clause(
        "EXISTS (SELECT 1 FROM experiences e"
        f" WHERE e.cid = r.cid AND e.id = r.{column} AND {condition.sql})",
        *condition.args,
    )


def require(view: View, permission: str, rows: "Sequence[ExperienceRow]") -> None:
    """Refuse unless the acting agent holds the permission on rows that it can already see."""
    if permission == "read":
        return
    if refused := first_lacking(view, chains.Need(RANKS[permission]), [row.id for row in rows]):
        raise PermissionDeniedError(
            f"{view.agent!r} lacks the {permission} permission on experience {to_uuid(refused)}"
        )


def first_lacking(view: View, need: chains.Need, ids: list[bytes]) -> bytes | None:
    """The id of one of these experiences on which the acting agent lacks what is needed."""
    if view.agent is None or not ids:
        return None
    held = chains.holds(view, view.agent, need)
    sql = f"SELECT e.id FROM experiences e WHERE e.cid = ? AND e.id = ANY(?) AND ({held.sql})"
    refused: bytes | None = view.tx.value(f"{sql} IS NOT TRUE LIMIT 1", (view.cid, ids, *held.args))
    return refused


def require_owner(agent: str | None, action: str) -> None:
    if agent is not None:
        raise PermissionDeniedError(f"only the collective's owner may {action}, not {agent!r}")


def require_author(view: View, author: str | None, what: str) -> None:
    if view.agent not in (None, author):
        raise PermissionDeniedError(
            f"only its author or the collective's owner may change or remove {what},"
            f" and {view.agent!r} did not make it"
        )


def acting_name(view: View, named: str | None) -> str | None:
    """Whose name goes on a record. The owner may give any; an agent, only its own."""
    if view.agent is not None and named not in (None, view.agent):
        raise PermissionDeniedError(f"{view.agent!r} cannot act as {named!r}")
    return view.agent or named
