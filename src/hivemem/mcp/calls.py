"""Describes the tools, runs one, and explains its failure to a model."""

from contextlib import suppress
from functools import cache
from inspect import getdoc
from typing import Any, get_type_hints

import pydantic
from mcp import types

from hivemem import errors
from hivemem.api.collective import Collective
from hivemem.mcp.arguments import checked
from hivemem.mcp.news import News
from hivemem.mcp.replies import Reply
from hivemem.mcp.tools import TOOLS
from hivemem.mcp.tools.base import Budgeted, Reading, Tool
from hivemem.mcp.tools.reading import Changes
from hivemem.mcp.tools.team import Message
from hivemem.mcp.window import Window

ERROR_CHARS = 1000  # An error may quote its input, which must not fill the model's context.
_NEEDLESS = {"title", "additionalProperties"}
_ADVICE = {
    errors.NotFoundError: "Use `search` to find the ids of the memories that you can see.",
    errors.PermissionDeniedError: (
        "Ask its author to `share` it, or `record` your own with `supersedes`."
    ),
    errors.EmbeddingError: "`search` with mode 'keyword' needs no model. Tell the user of this.",
    errors.StorageError: "Try once more, and tell the user if it fails again.",
}


@cache
def described() -> list[types.Tool]:
    return [
        types.Tool(
            name=name,
            description=" ".join((getdoc(tool) or "").split()),
            input_schema=_schema(tool),
            output_schema=_schema(get_type_hints(tool.run)["return"]),
            annotations=types.ToolAnnotations(
                read_only_hint=issubclass(tool, Reading),
                destructive_hint=tool.destructive,
                open_world_hint=False,
            ),
        )
        for name, tool in TOOLS.items()
    ]


def answer(
    project: Collective, window: Window, name: str, arguments: dict[str, Any], news: News
) -> types.CallToolResult:
    call = checked(name, arguments)
    # Read first: a failure after the call would make a successful write look failed.
    changes = news.since_last_call(project)
    reply = _run(call, project, window)
    reply.notes += window.lost_claims()
    with suppress(errors.HivememError):  # Read last: each message is announced only once.
        if waiting := news.unread(project, window):
            reply.notes.append(waiting)
    if changes and not isinstance(call, Changes):
        reply.notes.append(changes)
    reply = reply.within(call.max_tokens) if isinstance(call, Budgeted) else reply
    text = types.TextContent(type="text", text=reply.as_text())
    return types.CallToolResult(content=[text], structured_content=reply.as_data())


def _run(call: Tool, project: Collective, window: Window) -> Reply:
    try:
        return call.run(project, window)
    except errors.NotFoundError as error:
        if not window.also or isinstance(call, Reading | Message):
            raise
        # The usual advice, to search for the id, would give the model the same one again.
        others = " and ".join(repr(other.name) for other in window.also)
        raise errors.ValidationError(f"{error}. Those in {others} can only be read here") from None


def failure(name: str, error: errors.HivememError) -> types.CallToolResult:
    advice = _ADVICE.get(type(error), "")
    if name in ("activity", "claim", "message") and not isinstance(error, errors.StorageError):
        advice = ""  # The other advice is about memories, which these tools do not handle.
    text = f"{str(error)[:ERROR_CHARS]}. {advice}".strip()
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=True)


def _schema(model: type[pydantic.BaseModel]) -> dict[str, Any]:
    schema: dict[str, Any] = _simplified(model.model_json_schema())
    schema.pop("description", None)
    return schema


def _simplified(node: Any) -> Any:
    """Without null alternatives and needless keywords, which cost tokens and which some hosts
    refuse. Calls are checked against the model, and so by every rule that is left out here."""
    if not isinstance(node, dict):
        return node
    if "anyOf" in node and node["anyOf"][1:] == [{"type": "null"}]:
        node = node["anyOf"][0] | {key: value for key, value in node.items() if key != "anyOf"}
    return {
        key: _simplified(value)
        for key, value in node.items()
        if key not in _NEEDLESS and value is not None
    }
