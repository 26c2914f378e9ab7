"""Names the places that may hold something about a user, but are not theirs alone."""

from collections.abc import Iterator

from hivemem.flows.users.holdings import Holdings, any_of, checkpoints_in, events_in
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.view import View
from hivemem.model.ids import to_uuid
from hivemem.records.graph import mentions
from hivemem.records.sessions.sessions import SESSIONS
from hivemem.sql.clause import Clause


def out_of_reach(view: View, held: Holdings) -> Iterator[str]:
    for name in sorted(held.shared_names):
        left = {
            "metadata": view.count(
                SESSIONS, Clause("session = ? AND metadata <> '{}'", name) & _not_own(held)
            ),
            "events": events_in(view, {name}),
            "checkpoints": checkpoints_in(view, {name}),
        }
        if kinds := ", ".join(kind for kind, found in left.items() if found):
            yield f"The session {name!r} has had another user too, and holds: {kinds}."
    unlabelled = any_of("session", held.own_names) & Clause('"user" IS NULL')
    for id in sorted(set(view.column(EXPERIENCES, "id", unlabelled)) - set(held.experiences)):
        yield f"Experience {to_uuid(id)} is from one of their sessions, but names no user."
    for id in sorted({row.experience for row in held.overwritten}):
        yield f"Experience {to_uuid(id)} was once theirs, and may keep fields from then."
    for family in mentions.families_in(view, held.experiences):
        yield f"Their experiences mention the entity {family.canonical.name!r}, which is shared."


def _not_own(held: Holdings) -> Clause:
    return Clause("NOT (id = ANY(?))", [row.id for row in held.own_sessions])
