"""Conversations with tool calls, and a model that says what it is told to."""

import json


def said(text, role="user"):
    return {"role": role, "content": text}


def used(tool, result, id="call"):
    call = {"id": id, "type": "function", "function": {"name": tool, "arguments": "{}"}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": id, "content": result},
    ]


def failing(tool="deploy", error="Error: quota exceeded"):
    return [said("Ship it"), *used(tool, error), *used(tool, error)]


def reply(*texts, confidence=0.8):
    return json.dumps({"insights": [{"text": text, "confidence": confidence} for text in texts]})


def parrot(prompt):
    """Takes the last thing said for an insight."""
    return reply(prompt.splitlines()[-1].partition(": ")[2])
