"""Names the places that may hold something about a user, but are not theirs alone."""

import re
from collections.abc import Iterator
from typing import Any

from hivemem.flows.users.holdings import Holdings, any_of, checkpoints_in, events_in, in_batches
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model.ids import to_uuid
from hivemem.model.validate import to_json
from hivemem.records import activity, checkpoints, claims, events, inbox, insights
from hivemem.records.graph import entities, mentions
from hivemem.records.sessions.sessions import SESSIONS
from hivemem.sql.clause import TRUE, Clause

IDS_SHOWN = 10
_FREE_TEXT: dict[str, tuple[RecordType[Any], str]] = {
    "experiences": (EXPERIENCES, "content"),
    "insights": (insights.INSIGHTS, "content"),
    "events": (events.EVENTS, "payload"),
    "checkpoints": (checkpoints.CHECKPOINTS, "state"),
    "inbox messages": (inbox.MESSAGES, "text"),
    "sessions' metadata": (SESSIONS, "metadata"),
    "entities' names": (entities.ENTITIES, "name"),
    "entities' properties": (entities.PROPERTIES, "value"),
}
"""Where an agent may write about a user without labelling it."""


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


def still_naming(view: View, user: str) -> Iterator[str]:
    """After an erasure: the records that have the user's name as a word, in either letter case."""
    # In JSON, a name may have escapes, and may follow the escape of a line break or a tab.
    spellings = "|".join(map(re.escape, (user, to_json(user)[1:-1])))
    word = re.compile(rf"(?:(?<!\w)|(?<=\\[nt]))(?:{spellings})(?!\w)", re.IGNORECASE)
    for place, found in (*_records_with(view, user, word), *_work_with(view, word)):
        if found:
            shown = ", ".join(found[:IDS_SHOWN])
            more = f" and {len(found) - IDS_SHOWN:,} more" if len(found) > IDS_SHOWN else ""
            yield f"Their name is in {place} that are not labelled as theirs: {shown}{more}."


def _records_with(view: View, user: str, word: re.Pattern[str]) -> Iterator[tuple[str, list[str]]]:
    """Each place, with the ids of its records that have the word."""
    # SQL only narrows the search. Its `lower` may know only ASCII, and JSON escapes some
    # characters, so it looks for the longest part of the name that neither affects.
    part = max(re.split(r'[^ -~]|["\\]', user), key=len)
    for place, (table, column) in _FREE_TEXT.items():
        text = f'lower("{column}")'
        spelled = Clause(f"replace({text}, lower(?), '') <> {text}", part) if part else TRUE
        batches = in_batches(view, table, sorted(view.column(table, "id", spelled)))
        ids = [
            getattr(row, "entity", row.id)
            for rows in batches
            for row in rows
            if word.search(getattr(row, column))
        ]
        yield place, [str(to_uuid(id)) for id in ids]


def _work_with(view: View, word: re.Pattern[str]) -> Iterator[tuple[str, list[str]]]:
    """Claims and tasks have no ids, so a claim is given by its name, and a task by its agent."""
    yield "claims", [repr(row.name) for row in claims.live(view) if word.search(row.name)]
    tasks = view.stored(activity.ACTIVITY, order="r.agent")
    naming = (row for row in tasks if word.search(f"{row.task} {row.summary or ''}"))
    yield "agents' tasks", [repr(row.agent) for row in naming]


def _not_own(held: Holdings) -> Clause:
    return Clause("NOT (id = ANY(?))", [row.id for row in held.own_sessions])
