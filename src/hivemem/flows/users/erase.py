"""Erases a user in one transaction, through the write path, so that replicas erase them too."""

from dataclasses import replace

from hivemem.flows.users import holdings
from hivemem.flows.users.holdings import any_of, ids_of, in_batches
from hivemem.flows.users.reach import out_of_reach, still_naming
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.kernel.write import Write
from hivemem.model.users import UserReport
from hivemem.records import checkpoints, claims, events
from hivemem.records.dream import derivations
from hivemem.records.experiences import lifecycle
from hivemem.records.experiences.versions import VERSIONS
from hivemem.records.sessions import messages, sessions
from hivemem.records.sessions.messages import MESSAGES
from hivemem.records.sessions.sessions import SESSIONS, SessionRow


def erase(owner: Actor, user: str) -> UserReport:
    with owner.write() as write:
        report = _erase(write, user)
    with owner.read() as view:  # This reads all the text, so it holds no lock.
        return replace(report, out_of_reach=(*report.out_of_reach, *still_naming(view, user)))


def _erase(write: Write, user: str) -> UserReport:
    held = holdings.holdings_of(write, user)
    left = [*out_of_reach(write, held), *_audited_names(held)]
    erasure_ids = sessions.erasure_ids(write, any_of("id", ids_of(held.own_sessions)))
    # This also erases what a replica has dreamt of them, and has yet to send.
    derivations.erase_sources(write, [*held.messages, *erasure_ids.values()])
    for said in in_batches(write, MESSAGES, held.messages):
        write.remove(MESSAGES, said)
    for recorded in in_batches(write, EXPERIENCES, held.experiences):
        lifecycle.ACTIONS["purge"].apply(write, recorded)
    write.remove(VERSIONS, write.stored_by_id(VERSIONS, ids_of(held.overwritten)))
    write.remove(SESSIONS, held.own_sessions)
    for session in held.shared_sessions:
        _leave(write, session, user)
    logged = in_batches(write, events.EVENTS, holdings.events_in(write, held.own_names))
    emptied = sum(events.erase_payloads(write, rows) for rows in logged)
    saved = holdings.checkpoints_in(write, held.own_names)
    # Children first, so that none has to be given a new parent.
    for rows in in_batches(write, checkpoints.CHECKPOINTS, reversed(saved)):
        checkpoints.delete(write, rows)
    claims.remove_expired(write)  # One may name the user, and nobody can list or release it.
    return UserReport(
        experiences=len(held.experiences),
        messages=len(held.messages),
        sessions=len(held.own_sessions),
        events=emptied,
        checkpoints=len(saved),
        out_of_reach=tuple(left),
    )


def _leave(write: Write, session: SessionRow, user: str) -> None:
    """A session that was last theirs goes back to whoever spoke in it before."""
    if session.user == user:
        last = write.column(MESSAGES, '"user"', messages.of(session), "ORDER BY id DESC LIMIT 1")
        session = write.update(SESSIONS, session, user=next(iter(last), None), shared=1)
    sessions.mark(write, session, "replaced", write.now)


def _audited_names(held: holdings.Holdings) -> list[str]:
    """The audit chain keeps the names of sessions, which matters if they give the user away."""
    names = sorted(held.own_names | held.shared_names)
    return [
        f"The audit chain keeps the session name {name!r}."
        for name in names
        if held.user.casefold() in name.casefold()
    ]
