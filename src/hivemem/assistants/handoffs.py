"""A turn's request and outcome, saved for whoever carries on. Each is an ordinary experience."""

import os
from collections.abc import Sequence

from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.assistants.state import KEPT
from hivemem.flows.experiences.forgetting import sweep_expired
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter

TAG = "handoff"
REQUEST_CHARS, OUTCOME_CHARS, FILES_CHARS = 500, 1200, 300  # A paragraph, a few, and a line or two.
MASKED_CHARS = 50_000  # From each end of a long text. No secret reaches from there to what is kept.
TURNS = 3  # The very last may be no more than "thanks".


def excerpt(text: str, chars: int) -> str:
    """Both ends of a text, masked first, since half of a secret would not be recognised."""
    from hivemem.ranking.secrets import masked

    return _ends(masked(_ends(text.strip(), 2 * MASKED_CHARS)), chars)


def save(
    project: Collective, conversation: str, request: str, outcome: str, files: Sequence[str]
) -> None:
    parts = {
        "Request": excerpt(request, REQUEST_CHARS),
        "Outcome": excerpt(outcome, OUTCOME_CHARS),
        "Edited": excerpt(", ".join(files), FILES_CHARS),
    }
    if content := "\n".join(f"{name}: {text}" for name, text in parts.items() if text):
        key = _prefix(conversation) + os.urandom(4).hex()
        project.record(content, key=key, tags=[TAG], tier="working", ttl=KEPT)


def erase_expired(project: Collective) -> None:
    """Otherwise they would stay in the file until someone ran `compact`."""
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
