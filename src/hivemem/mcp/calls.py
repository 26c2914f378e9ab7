"""Describes the tools, runs one, and explains its failure to a model."""

from functools import cache
from inspect import getdoc
from typing import Any, get_type_hints

import pydantic
from mcp import types

from hivemem import errors
from hivemem.api.collective import Collective
from hivemem.mcp.news import News
from hivemem.mcp.tools import TOOLS, Budgeted, Changes, Reading, Tool

ERROR_CHARS = 1000  # An error may quote its input, which must not fill the model's context.
_ADVICE = {
    errors.NotFoundError: "Use `search` to find the ids of the memories that you can see.",
    errors.PermissionDeniedError: (
        "Ask its author to `share` it, or `record` your own and `relate` the two."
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
    project: Collective, name: str, arguments: dict[str, Any], news: News
) -> types.CallToolResult:
    call = _checked(name, arguments)
    # Read first: a failure after the call would make a successful write look failed.
    others_changes = news.since_last_call(project)
    reply = call.run(project)
    if others_changes and not isinstance(call, Changes):
        reply.notes.append(others_changes)
    reply = reply.within(call.max_tokens) if isinstance(call, Budgeted) else reply
    text = types.TextContent(type="text", text=reply.as_text())
    return types.CallToolResult(content=[text], structured_content=reply.as_data())


def failure(error: errors.HivememError) -> types.CallToolResult:
    text = f"{str(error)[:ERROR_CHARS]}. {_ADVICE.get(type(error), '')}".strip()
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=True)


def _checked(name: str, arguments: dict[str, Any]) -> Tool:
    if name not in TOOLS:
        raise errors.ValidationError(f"the tools are {', '.join(TOOLS)}, and not {name!r}")
    tool = TOOLS[name]
    try:
        # Models send null for what they mean to leave out.
        return tool.model_validate(
            {k: value for k, value in arguments.items() if value is not None}
        )
    except pydantic.ValidationError as error:
        faults = [f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:5]]
        takes = f"`{name}` takes {', '.join(tool.model_fields)}"
        raise errors.ValidationError("; ".join([*faults, takes])) from None


def _schema(model: type[pydantic.BaseModel]) -> dict[str, Any]:
    schema: dict[str, Any] = _simplified(model.model_json_schema())
    schema.pop("description", None)
    return schema


def _simplified(node: Any) -> Any:
    """Without titles and null alternatives, which cost tokens and which some hosts refuse."""
    if not isinstance(node, dict):
        return node
    if "anyOf" in node and node["anyOf"][1:] == [{"type": "null"}]:
        node = node["anyOf"][0] | {key: value for key, value in node.items() if key != "anyOf"}
    return {
        key: _simplified(value)
        for key, value in node.items()
        if key != "title" and value is not None
    }
