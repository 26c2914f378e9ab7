"""A scripted model that knows only what its prompt says, and people whose facts change."""

import json
import re
from datetime import UTC, datetime

from tests.support.conversations import said

_STATED = re.compile(r"^user.*?: .*?My (\w+) is (\w+)", re.MULTILINE)


def month(number, day=1):
    return datetime(2025, number, day, tzinfo=UTC)


def tell(project, when, text, session=None, **fields):
    """The user says one thing at a time, by default in a session of its own."""
    name = session or f"{fields.get('user', '')} {when:%F}"
    project.sessions.append(name, said(text), times=[when], **fields)


def known_in(prompt):
    """The memories that a prompt shows, by their numbers."""
    listed = re.findall(r"^\[(\d+)\] [\d-]{10}: (.*)", prompt, re.MULTILINE)
    return {int(number): text for number, text in listed}


def attentive(prompt):
    """Hears "My home is Oslo" as "Home: Oslo", which conflicts with any other "Home"."""
    known, insights, confirms = known_in(prompt), [], []
    for topic, value in _STATED.findall(prompt):
        start = f"{topic.title()}: "
        same = [number for number, text in known.items() if text == start + value]
        rivals = [n for n, text in known.items() if text.startswith(start) and n not in same]
        if same and not rivals:
            confirms += same
        else:
            insights.append({"text": start + value, "confidence": 0.8, "supersedes": rivals})
    return json.dumps({"insights": insights, "confirms": confirms})


def replacing(text, *olds):
    """A model that says one thing, which supersedes these memories or else all that it is shown."""

    def llm(prompt):
        numbers = [n for n, known in known_in(prompt).items() if known in olds or not olds]
        return json.dumps({"insights": [{"text": text, "supersedes": numbers}]})

    return llm


def listening(prompts, llm=attentive):
    return lambda prompt: prompts.append(prompt) or llm(prompt)


def current(reader, as_of=None, **how):
    """All that holds, or held, in alphabetical order."""
    context = reader.context(as_of=as_of, recent=1000, **how)
    return sorted(one.content for one in context.recent if one.source != "conversation")
