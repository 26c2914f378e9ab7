"""Stands in for a language model, so that the examples run with no key."""

import json
import re


def llm(prompt: str) -> str:
    """Answers a dream's prompt, and knows only about cities. Call your model here."""
    cities = re.findall(r"(?:live in|moved to) (\w+)", prompt.partition("Conversation:")[2])
    outdated = re.findall(r"\[(\d+)\] .*Lives in", prompt)
    insights = [{"text": f"Lives in {city}", "supersedes": outdated} for city in cities[-1:]]
    return json.dumps({"insights": insights})
