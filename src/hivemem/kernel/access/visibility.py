"""The one rule for who may do what to an experience, as conditions on the alias `e`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import resolver
from hivemem.kernel.access.chains import Requirement
from hivemem.kernel.record_type import EVERYONE, OWNER_ONLY
from hivemem.kernel.view import View
from hivemem.model.access import RANKS
from hivemem.model.ids import to_uuid
from hivemem.sql.clause import TRUE, Clause

if TYPE_CHECKING:
    from hivemem.kernel.experience_row import ExperienceRow

NOT_DELETED = Clause("e.deleted_at IS NULL")
NOT_QUARANTINED = Clause("e.quarantine_reason IS NULL")


def required_for(permission: str) -> Requirement:
    return Requirement(RANKS[permission])


def may(view: View, permission: str) -> Clause:
    """The acting agent holds the permission, whatever state the experience is in."""
    if view.agent is None:
        return TRUE
    held = resolver.holds(view, view.agent, required_for(permission))
    return Clause("e.scope = 'collective'") | held if permission == "read" else held


def unexpired(view: View) -> Clause:
    return Clause("(e.expires_at IS NULL OR e.expires_at > ?)", view.now)


def reachable(view: View) -> Clause:
    """Like `readable`, but soft-deleted experiences pass too."""
    return NOT_QUARANTINED & unexpired(view) & may(view, "read")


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
    """Experiences whose changes the feed shows: like `readable`, plus deleted and expired ones."""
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
    if refused := first_lacking(view, required_for(permission), [row.id for row in rows]):
        raise PermissionDeniedError(
            f"{view.agent!r} lacks the {permission} permission on experience {to_uuid(refused)}"
        )


def first_lacking(view: View, required: Requirement, ids: list[bytes]) -> bytes | None:
    """The id of one of these experiences on which the acting agent lacks what is required."""
    if view.agent is None or not ids:
        return None
    return min(lacking(view, view.agent, required, ids), default=None)


def lacking(view: View, agent: str, required: Requirement, ids: list[bytes]) -> list[bytes]:
    """Those of these experiences on which an agent lacks what is required."""
    others = ids_where(view, ids, Clause("(e.agent = ?) IS NOT TRUE", agent))
    if not others:  # The usual case, which needs no search of the chains.
        return []
    held = resolver.holds(view, agent, required)
    return ids_where(view, others, Clause(f"({held.sql}) IS NOT TRUE", *held.args))


def readable_among(view: View, ids: list[bytes]) -> set[bytes]:
    """The same as `readable`, with no search of the chains for the agent's own experiences."""
    live = ids_where(view, ids, NOT_DELETED & NOT_QUARANTINED & unexpired(view))
    if view.agent is None:
        return set(live)
    private = ids_where(view, live, Clause("e.scope <> 'collective'"))
    return set(live).difference(lacking(view, view.agent, required_for("read"), private))


def ids_where(view: View, ids: list[bytes], test: Clause) -> list[bytes]:
    sql = f"SELECT e.id FROM experiences e WHERE e.cid = ? AND e.id = ANY(?) AND {test.sql}"
    return [id for (id,) in view.tx.rows(sql, (view.cid, ids, *test.args))]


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
