"""The resources: the latest memories, and each memory in full."""

from collections.abc import Iterator
from contextlib import contextmanager

from mcp import types
from mcp.shared.exceptions import MCPError

from hivemem.api.collective import Collective
from hivemem.errors import HivememError, NotFoundError, StorageError
from hivemem.mcp.entries import Memory
from hivemem.mcp.replies import Memories
from hivemem.mcp.tools.base import DEFAULT_TOKENS
from hivemem.model.results import Change

JSON = "application/json"
_MEMORIES = "hivemem://memories/"
RECENT = types.Resource(
    uri="hivemem://recent",
    name="recent",
    description="The latest memories, newest first. Subscribe to hear of every change.",
    mime_type=JSON,
)
MEMORY = types.ResourceTemplate(
    uri_template=_MEMORIES + "{id}", name="memory", description="One whole memory.", mime_type=JSON
)


def read(project: Collective, uri: str) -> types.ReadResourceResult:
    if uri == RECENT.uri:
        latest = Memories(memories=[Memory.of(one) for one in project.recent(20)])
        text = latest.within(DEFAULT_TOKENS).as_text()
    elif uri.startswith(_MEMORIES) and (found := project.get(uri.removeprefix(_MEMORIES))):
        text = Memory.of(found).model_dump_json(exclude_none=True)
    else:
        raise NotFoundError(f"there is no resource {uri[:200]!r}")
    contents = types.TextResourceContents(uri=uri, mime_type=JSON, text=text)
    return types.ReadResourceResult(contents=[contents])


def touched_by(change: Change) -> set[str]:
    """Relations and grants also decide what is listed, so every change counts for the list."""
    return {RECENT.uri, f"{_MEMORIES}{change.id}"}


@contextmanager
def refusing() -> Iterator[None]:
    """Re-raise our errors as the SDK's, since it hides the message of any other."""
    try:
        yield
    except HivememError as error:
        code = types.INTERNAL_ERROR if isinstance(error, StorageError) else types.INVALID_PARAMS
        raise MCPError(code, str(error)) from None
