"""A turn's request and outcome, saved for whoever carries on. Each is an ordinary experience."""

import json
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.assistants.state import KEPT, TextSet
from hivemem.flows.experiences.forgetting import sweep_expired
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter

TAG = "handoff"
REQUEST_CHARS, OUTCOME_CHARS, FILES_CHARS = 500, 1200, 300  # In characters, for each part.
# Only this much of each end of a long text is masked. A secret is far shorter, so none can start
# outside that stretch and reach into the excerpt that is kept.
MASKED_CHARS = 50_000
TURNS = 3  # How many a new session is shown. The very last may say no more than "thanks".
MOST_UNSAVED = 20  # The last turns of several assistants. One hook can save them all in time.


def excerpt(text: str, chars: int) -> str:
    """Both ends of a text, masked first, since half of a secret would not be recognised."""
    from hivemem.ranking.secrets import masked

    return _ends(masked(_ends(text.strip(), 2 * MASKED_CHARS)), chars)


class Turn(NamedTuple):
    """A hand-off that is not in the database yet."""

    ended_at: str
    agent: str
    key: str
    content: str

    @classmethod
    def of(
        cls, agent: str, conversation: str, request: str, outcome: str, files: Sequence[str]
    ) -> "Turn":
        parts = {
            "Request": excerpt(request, REQUEST_CHARS),
            "Outcome": excerpt(outcome, OUTCOME_CHARS),
            "Edited": excerpt(", ".join(files), FILES_CHARS),
        }
        content = "\n".join(f"{name}: {text}" for name, text in parts.items() if text)
        key = _prefix(conversation) + os.urandom(4).hex()
        return cls(datetime.now(UTC).isoformat(), agent, key, content)

    def save(self, owner: Collective) -> None:
        ended_at = datetime.fromisoformat(self.ended_at)
        if ended_at + KEPT > datetime.now(UTC):
            owner.as_agent(self.agent).record(
                self.content,
                key=self.key,
                tags=[TAG],
                tier="working",
                created_at=ended_at,
                expires_at=ended_at + KEPT,
            )


class Unsaved(NamedTuple):
    """Turns wait in files first, so that a locked database or a missing model loses none."""

    owner: Collective
    waiting: TextSet

    def add(self, turn: Turn) -> None:
        if turn.content:
            self.waiting.add(json.dumps(turn))
        for oldest in self.waiting.texts()[:-MOST_UNSAVED]:
            self.waiting.discard(oldest)

    def save(self) -> None:
        """Save the newest first. If two hooks save one turn, its key prevents a duplicate."""
        for text in reversed(self.waiting.texts()):
            Turn(*json.loads(text)).save(self.owner)
            self.waiting.discard(text)


def erase_expired(project: Collective) -> None:
    """Expired hand-offs would otherwise stay in the file until someone ran `compact`."""
    sweep_expired(actor_of(project), f"{TAG}/")


def latest(project: Collective, conversation: str) -> list[Experience]:
    """The last turns of this conversation or, if it has none, of the latest one. Newest first."""
    if own := project.recent(TURNS, Filter(key_prefix=_prefix(conversation))):
        return own
    last = project.recent(1, Filter(tags=[TAG]))
    if last and (key := last[0].key) and key.startswith(f"{TAG}/"):
        return project.recent(TURNS, Filter(key_prefix=_prefix(key.split("/")[1]))) or last
    return last


def _prefix(conversation: str) -> str:
    return f"{TAG}/{conversation}/"


def _ends(text: str, chars: int) -> str:
    return text if len(text) <= chars else f"{text[: chars * 2 // 3]} … {text[-(chars // 3) + 3 :]}"
