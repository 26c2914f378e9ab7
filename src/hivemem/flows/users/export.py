"""Writes what a collective holds about a user as JSON Lines, with no other user's text."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from hivemem.flows.files import replacing
from hivemem.flows.users import holdings
from hivemem.flows.users.holdings import Holdings, any_of, ids_of, in_batches
from hivemem.flows.users.reach import out_of_reach
from hivemem.kernel.experience_row import EXPERIENCES, to_experience
from hivemem.kernel.view import View
from hivemem.model.times import to_datetime
from hivemem.model.users import UserReport
from hivemem.records import checkpoints, events, insights
from hivemem.records.experiences.versions import VERSIONS, VersionRow, as_it_was
from hivemem.records.graph import relations
from hivemem.records.sessions import messages
from hivemem.records.sessions.messages import MESSAGES

Lines = Iterator[tuple[str, dict[str, Any]]]
"""What each record is, and its fields."""


def export(view: View, user: str, path: Path) -> UserReport:
    held = _without_handed_over(holdings.holdings_of(view, user))
    counts: Counter[str] = Counter()
    with replacing(path, "export") as partial, partial.open("w", encoding="utf-8") as file:
        for part in (_memories, _derived, _conversations):
            for record, fields in part(view, held):
                counts[record] += 1
                line = json.dumps({"record": record, **fields}, ensure_ascii=False, default=_text)
                file.write(f"{line}\n")
    return UserReport(
        experiences=counts["experience"],
        messages=counts["message"],
        sessions=counts["session"],
        events=counts["event"],
        checkpoints=counts["checkpoint"],
        out_of_reach=tuple(out_of_reach(view, held)),
    )


def _without_handed_over(held: Holdings) -> Holdings:
    """Treats a session that once had another user as shared: it may still hold their events."""
    handed_over = [row for row in held.own_sessions if row.shared]
    names = {row.label for row in handed_over}
    return held._replace(
        own_sessions=[row for row in held.own_sessions if not row.shared],
        shared_sessions=held.shared_sessions + handed_over,
        own_names=held.own_names - names,
        shared_names=held.shared_names | names,
    )


def _memories(view: View, held: Holdings) -> Lines:
    for rows in in_batches(view, EXPERIENCES, held.experiences):
        yield from (("experience", asdict(to_experience(row))) for row in rows)
        earlier = view.stored(VERSIONS, any_of("experience", ids_of(rows)), order="version")
        yield from _versions(view, earlier, held.user)
    yield from _versions(view, held.overwritten, held.user)


def _versions(view: View, rows: list[VersionRow], user: str) -> Lines:
    current = view.stored_by_id(EXPERIENCES, list({row.experience for row in rows}))
    by_id = {row.id: row for row in current}
    for row in rows:
        if (earlier := as_it_was(by_id[row.experience], row)).user in (None, user):
            yield "version", asdict(to_experience(earlier))


def _derived(view: View, held: Holdings) -> Lines:
    """The insights and relations that rest on their experiences alone."""
    theirs = set(held.experiences)
    drawn = view.column(insights.SOURCES, "DISTINCT insight", any_of("experience", theirs))
    for rows in in_batches(view, insights.INSIGHTS, sorted(drawn)):
        for row in rows:
            if theirs.issuperset(insights.sources_of(row)):
                yield "insight", asdict(insights.to_insight(row))
    for link in view.stored(relations.RELATIONS, any_of("source", theirs), order="id"):
        if link.target in theirs:
            yield "relation", asdict(relations.to_relation(link))


def _conversations(view: View, held: Holdings) -> Lines:
    yield from (("session", asdict(one)) for one in messages.described(view, held.own_sessions))
    names = {row.id: row.session for row in held.own_sessions + held.shared_sessions}
    for said in in_batches(view, MESSAGES, held.messages):
        for row in said:
            place = {"session": names[row.thread], "created_at": to_datetime(row.created_at)}
            yield "message", {**place, "message": json.loads(row.body)}
    for logged in in_batches(view, events.EVENTS, holdings.events_in(view, held.own_names)):
        yield from (("event", asdict(events.to_event(row))) for row in logged)
    saved = holdings.checkpoints_in(view, held.own_names)
    for rows in in_batches(view, checkpoints.CHECKPOINTS, saved):
        for one in checkpoints.to_models(view, rows):
            versions = {str(id): version for id, version in one.experiences.items()}
            yield "checkpoint", {**asdict(one), "experiences": versions}


def _text(value: object) -> str:
    """For the two types that JSON lacks: times and ids."""
    return value.isoformat() if isinstance(value, datetime) else str(value)
