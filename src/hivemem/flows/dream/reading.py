"""Reads waiting sessions, and proposes memories. Each user's part of a session is read by itself.

Nothing is stored until every session has been read. So that the model can still correct itself,
each prompt shows its earlier proposals as well as the stored memories.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hivemem.errors import ValidationError
from hivemem.flows.dream import backlog, rules, synthesis
from hivemem.flows.dream.audience import Audience
from hivemem.flows.dream.insight import BY_MODEL, Insight
from hivemem.flows.dream.related import Related
from hivemem.flows.dream.rules import excerpt
from hivemem.flows.dream.windows import Line, Window, windows_of
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.records.sessions import sessions
from hivemem.records.sessions.messages import MessageRow, messages_as_sources, user_of
from hivemem.records.sessions.sessions import SessionRow

CONTEXT = 200
"""Consolidated messages that the rules see again, so that a pattern may span two dreams."""
MOST_FAILURES = 3
"""After this many failed calls in a row, a short test prompt shows whether the model is down."""

Llm = Callable[[str], str]


class Reading(NamedTuple):
    """The result of reading one session."""

    waiting: list[bytes]
    """The ids of the messages that no dream had read."""
    done: list[bytes]
    """The waiting messages that were read, and will be marked as consolidated."""
    context: list[bytes]
    """The ids of the consolidated messages that the rules were shown again."""
    offsets: range
    """Where its insights are in `Reader.insights`."""
    extracted: int
    """How many insights were found, counting those dropped for low confidence."""
    numbered: int
    """The collective's count of experience numbers, just before the session was read."""

    @property
    def is_whole(self) -> bool:
        return len(self.done) == len(self.waiting)


class _Part(NamedTuple):
    """One user's messages in a session. Those from `start` on are waiting."""

    session: SessionRow
    erasure_id: bytes
    audience: Audience
    rows: list[MessageRow]
    start: int

    def insight(self, text: str, confidence: float, offsets: Sequence[int]) -> Insight:
        rows = [self.rows[offset] for offset in offsets]
        time, turns = max(row.created_at for row in rows), [row.turn for row in rows if row.turn]
        sources = [self.erasure_id, *messages_as_sources(rows)]
        return Insight(text, confidence, time, self.session, self.audience, turns, sources)


class _LlmError(Exception):
    """The caller's `llm` function raised an exception."""


class Reader:
    """Reads sessions once, and keeps what it found in `insights`, `readings` and `failed`.

    `earlier_replies` are the `replies` of the last reader of these sessions. A prompt that has not
    changed since then is not sent to the model again.
    """

    def __init__(
        self,
        actor: Actor,
        llm: Llm | None,
        instructions: str | None,
        min_confidence: float,
        earlier_replies: Mapping[str, object],
    ) -> None:
        self._actor, self._llm, self._instructions = actor, llm, instructions
        self._min_confidence = min_confidence
        self._related = Related(actor)
        self._failures = self._extracted = 0
        self._earlier_replies = earlier_replies
        self.replies: dict[str, object] = {}
        """The model's reply to each prompt."""
        self.insights: list[Insight] = []
        self.readings: list[Reading] = []
        self.failed: dict[SessionRow, str] = {}
        """The first thing that went wrong with each session."""

    def read(self, waiting: list[SessionRow]) -> None:
        for session in waiting:
            if self._failures < MOST_FAILURES:
                self._read_session(session.id)

    def still_valid(self, view: View) -> list[Reading]:
        """The readings that can still be stored."""
        return self._intact(view, lambda one: not self._is_overtaken(view, one))

    def was_overtaken(self, view: View) -> bool:
        """Whether a reading that is otherwise valid missed memories that another dream stored."""
        return any(self._is_overtaken(view, one) for one in self._intact(view, lambda one: True))

    def _is_overtaken(self, view: View, reading: Reading) -> bool:
        audiences = {one.audience for one in self._insights_of(reading) if one.rule == BY_MODEL}
        return any(audience.has_dreamt_since(view, reading.numbered) for audience in audiences)

    def _insights_of(self, reading: Reading) -> list[Insight]:
        return self.insights[reading.offsets.start : reading.offsets.stop]

    def _intact(self, view: View, wanted: Callable[[Reading], bool]) -> list[Reading]:
        """The wanted readings whose messages still wait, and whose sources nobody has hidden.

        A reading that quotes a proposal of one that is left out is left out too.
        """
        readings = self.readings
        waiting = backlog.usable(view, [id for one in readings for id in one.waiting], waiting=True)
        context = backlog.usable(
            view, [id for one in readings for id in one.context], waiting=False
        )
        valid, lost = [], set[int]()
        for one in readings:
            quotes_hold = all(
                ~row.num not in lost if row.num < 0 else insight.audience.still_has(view, row)
                for insight in self._insights_of(one)
                for row in insight.quoted
            )
            unchanged = waiting.issuperset(one.waiting) and context.issuperset(one.context)
            if quotes_hold and unchanged and wanted(one):
                valid.append(one)
            else:
                lost.update(one.offsets)
        return valid

    def _read_session(self, id: bytes) -> None:
        with self._actor.read() as view:
            # Since it was listed, it may have been deleted, or begun again for someone else.
            if (session := backlog.dreamable_session(view, id)) is None:
                return
            earlier = backlog.earlier_messages(view, session, CONTEXT)
            waiting = backlog.waiting_messages(view, session)
            erasure_id = sessions.erasure_id(view, session)
            numbered = view.collective.numbered
        assert erasure_id
        first, self._extracted = len(self.insights), 0
        parts = _parts(session, erasure_id, earlier, waiting)
        done = [id for part in parts for id in self._read_part(part)]
        if (offsets := range(first, len(self.insights))) or done:
            ids = [row.id for row in waiting], done, [row.id for row in earlier]
            self.readings.append(Reading(*ids, offsets, self._extracted, numbered))

    def _read_part(self, part: _Part) -> list[bytes]:
        """Returns the ids of the messages that were read. Those of a window that failed wait."""
        messages = [json.loads(row.body) for row in part.rows]
        new = range(part.start, len(messages))
        timed = ((at, part.rows[at].created_at, messages[at]) for at in new)
        windows = windows_of(timed) if self._llm else []
        failed = [window for window in windows if not self._read_window(part, window)]
        if failed and len(failed) == len(windows):
            return []
        unread = {offset for window in failed for offset in window.offsets}
        for found in rules.findings(messages, part.start):
            if max(found.offsets) not in unread:
                insight = part.insight(found.text, found.confidence, found.offsets)
                self._propose(insight._replace(rule=found.rule, kind=found.kind))
        return [part.rows[at].id for at in new if at not in unread]

    def _read_window(self, part: _Part, window: Window) -> bool:
        if self._failures == MOST_FAILURES:
            return False
        shown = self._related.shown_with(window, part.audience)
        try:
            reply = synthesis.read_reply(self._ask(window, shown), shown)
        except (ValidationError, _LlmError) as error:
            self.failed.setdefault(part.session, str(error))
            return False
        blank = part.insight("", 0, window.offsets)._replace(time=window.time)
        heard = self._related.terms(f"{window.text} {part.audience.user or ''}")
        for text, confidence, rivals in reply.facts:
            quoted = self._related.quoted_by(text, heard, shown)
            fact = blank._replace(text=text, confidence=confidence)
            self._propose(fact._replace(rivals=rivals, quoted=quoted))
        for row in reply.confirmed:
            copy = blank._replace(text=row.content, confidence=row.confidence, confirms=row)
            quoted = self._related.quoted_by(row.content, heard, [row])
            self.insights.append(copy._replace(quoted=quoted))
        return True

    def _propose(self, insight: Insight) -> None:
        self._extracted += 1
        if insight.confidence >= self._min_confidence:
            if insight.rule == BY_MODEL:
                self._related.add(insight.row(len(self.insights)))
            self.insights.append(insight)

    def _ask(self, window: Window, shown: list[ExperienceRow]) -> object:
        assert self._llm
        prompt = synthesis.prompt_for(window, shown, self._instructions)
        try:
            reply = self._earlier_replies.get(prompt) or self._llm(prompt)
        except Exception as error:
            self._failures += 1
            if self._failures == MOST_FAILURES and _answers_a_greeting(self._llm, window.time):
                self._failures = 0
            cause = excerpt(f"{type(error).__name__}: {error}", 600)
            raise _LlmError(f"the LLM failed with {cause}") from error
        self._failures, self.replies[prompt] = 0, reply
        return reply


def _answers_a_greeting(llm: Llm, time: int) -> bool:
    """Tells a model that refuses some conversations from one that is out of reach."""
    try:
        llm(synthesis.prompt_for(Window([Line(0, time, "user", "Hello")], time), [], None))
    except Exception:  # noqa: BLE001 - The function is the caller's.
        return False
    return True


def _parts(
    session: SessionRow, erasure_id: bytes, earlier: list[MessageRow], waiting: list[MessageRow]
) -> Iterator[_Part]:
    by_user = defaultdict(list)
    for row in waiting:
        by_user[user_of(row, session)].append(row)
    for user, rows in by_user.items():
        before = [row for row in earlier if user_of(row, session) == user]
        audience = Audience(session.scope, session.agent, user)
        yield _Part(session, erasure_id, audience, [*before, *rows], len(before))
