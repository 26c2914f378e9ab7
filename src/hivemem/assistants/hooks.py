"""What a hook does at each moment of a conversation.

A prompt or an edit writes nothing to the database, so it never waits for a lock. Slow steps come
before anything is noted as told, so a hook that runs out of time loses no news.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.assistants import handoffs, lines
from hivemem.assistants.hosts import Host, Moment
from hivemem.assistants.location import name_in
from hivemem.assistants.payload import Payload
from hivemem.assistants.state import HookState
from hivemem.errors import HivememError
from hivemem.flows.inbox import for_this_window
from hivemem.flows.marks import Marks
from hivemem.flows.windows import is_mine
from hivemem.flows.work_tree import WorkTree
from hivemem.model.claims import Claim
from hivemem.model.context import Context
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter
from hivemem.model.ids import short
from hivemem.model.results import Hit

MEMORIES = 3  # For one prompt or edit. A judgement: more would be skimmed, not read.
FILE_MEMORIES_CONSIDERED = 20  # The latest, of which the most important are shown.
# Hosts cut a hook's text at 10,000 characters. These budgets keep a session's briefing under that.
PINNED_TOKENS = 2000  # Pins get half of a briefing's budget.
MEMORY_TOKENS = 600
MESSAGES_BYTES, CLAIMS_BYTES = 1800, 800
LASTING = Filter(tiers=("episodic", "semantic", "procedural"))
"""Leaves out hand-offs, which would match every repeat of a routine request without helping."""
BRIEFING = "briefing"


class Said(NamedTuple):
    for_model: str = ""
    for_person: str = ""


class Hook:
    """One call of a hook, on a handle that acts as the host's agent."""

    def __init__(
        self,
        project: Collective,
        tree: WorkTree | None,
        state: HookState,
        unsaved: handoffs.Unsaved,
        host: Host,
        payload: Payload,
    ) -> None:
        self._project, self._state, self._host, self._payload = project, state, host, payload
        self._conversation = state.conversation(payload.conversation, payload.subagent)
        self._tree, self._unsaved = tree, unsaved

    def answer(self, moment: Moment) -> Said:
        match moment:
            case Moment.START:
                return self._start()
            case Moment.PROMPT:
                return self._prompt()
            case Moment.EDIT:
                return self._edit()
            case Moment.APPROVAL:
                claims = self._others_claims_on(self._edited_files())
                return Said(for_person=lines.warning(self._claim_lines(claims, "shown")))
            case Moment.COMPACTING:
                self._conversation.told.clear()
                self._conversation.owed.add(BRIEFING)
            case Moment.TURN_END:
                self._turn_end()
        return Said()

    def _start(self) -> Said:
        source, transcript = self._payload.source, Path(self._payload.transcript)
        # One long turn can be compacted several times. The transcript's size tells those apart
        # from a single event that the host sent twice.
        grown = source == "compact" and transcript.is_file() and transcript.stat().st_size
        if not self._conversation.handled.add(f"start {source} {grown}"):
            return Said()
        if source in ("compact", "clear"):
            self._conversation.told.clear()
        self._state.forget_idle_conversations()
        with suppress(HivememError):  # Unsaved turns go on waiting. The briefing is still given.
            self._unsaved.save()
        return self._said(*self._briefing())

    def _prompt(self) -> Said:
        from hivemem.flows.unasked import bearing_on

        conversation, prompt = self._conversation, self._payload.prompt
        conversation.handled.clear()
        conversation.request.clear()
        if self._state.captures:
            conversation.request.add(handoffs.excerpt(prompt, handoffs.REQUEST_CHARS))
        found = bearing_on(actor_of(self._project), prompt, LASTING, MEMORIES)
        return self._said(*(self._owed_briefing() or self._news()), self._memories(found))

    def _edit(self) -> Said:
        files = self._edited_files()
        if self._state.captures:
            for file in files:
                self._conversation.edited.add(file)
        about = self._about([name for file in files for name in self._spellings(file)])
        if not about.recent:
            folders = {str(one) for file in files for one in PurePosixPath(file).parents[:-1]}
            about = self._about([*folders, *(f"{folder}/" for folder in folders)])
        best = sorted(about.recent, key=lambda one: -one.importance)[:MEMORIES]
        hits = tuple(Hit(one, one.importance, None, {}) for one in best)
        briefing = self._owed_briefing()
        memories = self._memories(replace(about, similar=hits, recent=(), active_agents=()))
        # The occasion names the files, so each file of a claimed folder gets its own warning.
        claimed = self._claim_lines(self._others_claims_on(files), f"editing {files}")
        title = "Someone else is working on what you are editing. Ask them with the message tool"
        said = self._said(lines.section(title, claimed), *briefing, memories)
        if self._host.tells_before_edit:
            return said._replace(for_person=lines.warning(claimed))
        return said

    def _about(self, files: list[str]) -> Context:
        where = replace(LASTING, files=files)
        return self._project.context(
            where=where, recent=FILE_MEMORIES_CONSIDERED, pinned=0, insights=0
        )

    def _turn_end(self) -> None:
        conversation, payload = self._conversation, self._payload
        if conversation.handled.add(f"end {payload.outcome}"):
            if self._state.captures:
                agent = self._project.agent or self._host.name
                request = next(iter(conversation.request.texts()), payload.prompt)
                files = conversation.edited.texts()
                turn = handoffs.Turn.of(agent, conversation.id, request, payload.outcome, files)
                self._unsaved.add(turn)
            conversation.request.clear()
            conversation.edited.clear()
        self._unsaved.save()
        # Messages count as read only now: the window might have closed before the model ran.
        if shown := conversation.to_mark_read.texts():
            inbox = self._project.inbox
            inbox.mark_read([id for id in shown if inbox.get(id)])
            conversation.to_mark_read.clear()
        handoffs.erase_expired(self._project)

    def _owed_briefing(self) -> list[str]:
        return list(self._briefing()) if self._conversation.owed.discard(BRIEFING) else []

    def _news(self) -> Iterator[str]:
        yield self._messages()
        if not self._host.tells_before_edit:
            others = [one for one in self._project.claims.list() if not self._is_own(one)]
            yield lines.section("Claims", self._claim_lines(others, "listed"))

    def _briefing(self) -> Iterator[str]:
        context = self._project.context(recent=0, insights=0)
        pinned = self._rendered(replace(context, active_agents=()), PINNED_TOKENS)
        for one in context.pinned:
            if short(one.id) in pinned:
                self._conversation.told.add(_memory_key(one))
        yield pinned
        turns = handoffs.latest(self._project, self._conversation.id)
        told = [lines.handoff(one, is_last=one is turns[0]) for one in reversed(turns)]
        yield lines.section("Last hand-off", told)
        yield self._messages()
        claims = sorted(self._project.claims.list(), key=self._is_own)
        yield lines.section("Claims", self._claim_lines(claims, "listed"))

    def _memories(self, context: Context) -> str:
        """The text for those hits that the model has not been given yet."""
        told = self._conversation.told
        new = [hit for hit in context.similar if told.add(_memory_key(hit.experience))]
        text = self._rendered(replace(context, similar=tuple(new)), MEMORY_TOKENS) if new else ""
        for hit in new:
            if short(hit.experience.id) not in text:  # It did not fit, and may come another time.
                told.discard(_memory_key(hit.experience))
        return text

    def _rendered(self, context: Context, tokens: int) -> str:
        return Marks(actor_of(self._project), self._tree).briefing(context, tokens)

    def _messages(self) -> str:
        conversation = self._conversation
        unread = [
            one
            for one in for_this_window(actor_of(self._project), self._project.inbox.unread())
            if f"message {one.id}" not in conversation.told
            and not (one.sender == self._project.agent and one.window and is_mine(one.window))
        ]
        fitting = lines.within(map(lines.message, unread), MESSAGES_BYTES)
        shown = []
        for one, line in zip(unread, fitting, strict=False):
            if conversation.told.add(f"message {one.id}"):
                shown.append(line)
                if lines.is_whole(one):
                    conversation.to_mark_read.add(str(one.id))
        if shown and (more := len(unread) - len(fitting)):
            shown.append(f"and {more} more")
        return lines.section("Unread messages. Read and answer with the message tool", shown)

    def _others_claims_on(self, files: list[str]) -> list[Claim]:
        claims = self._project.claims.list([f"./{file}" for file in files]) if files else []
        return [claim for claim in claims if not self._is_own(claim)]

    def _is_own(self, claim: Claim) -> bool:
        return claim.agent == self._project.agent and is_mine(claim.window)

    def _claim_lines(self, claims: list[Claim], occasion: str) -> list[str]:
        """Lines for the claims not yet reported on this occasion. Renewing does not repeat one."""
        new = [
            lines.claim(one, self._project.agent, own=self._is_own(one))
            for one in claims
            if self._conversation.told.add(f"claim {occasion} {one.name} {one.acquired_at}")
        ]
        fitting = lines.within(new, CLAIMS_BYTES)
        more = len(new) - len(fitting)
        return [*fitting, f"and {more} more, which the claim tool lists"] if more else fitting

    def _edited_files(self) -> list[str]:
        names = [name_in(self._tree, file) for file in self._payload.files] if self._tree else []
        return [name for name in names if name]

    def _spellings(self, file: str) -> list[str]:
        """Models record a file in any of these ways."""
        return [file, f"./{file}", *([str(self._tree.root / file)] if self._tree else [])]

    def _said(self, *sections: str) -> Said:
        return Said(lines.whole(self._project.agent or "", sections))


def _memory_key(memory: Experience) -> str:
    """A memory is known by its text, so that a copy is not told again but an edit is."""
    return f"memory {memory.content}"
