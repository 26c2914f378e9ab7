"""What the tests of both deepstrike releases share."""

from deepstrike import InMemorySessionLog, LocalExecutionPlane, RuntimeOptions, RuntimeRunner
from deepstrike._kernel import ContentPartObj, Message, ToolCall
from deepstrike.providers.stream import TextDelta

CONVERSATION = [
    Message("user", "Look", content_parts=[ContentPartObj("image", data="AA==", media_type="a/b")]),
    Message("assistant", "", token_count=7, tool_calls=[ToolCall("c1", "build", '{"fast":true}')]),
    Message("tool", "", content_parts=[ContentPartObj("tool_result", call_id="c1", output="no")]),
    Message("assistant", "The build failed."),
]


class Scripted:
    """A provider that gives each reply in turn."""

    def __init__(self, *replies):
        self._replies = iter(replies)
        self.contexts = []

    async def stream(self, context, tools, extensions=None, state=None):
        self.contexts.append(context)
        yield TextDelta(delta=next(self._replies))


def runner(provider, **options):
    log, plane = InMemorySessionLog(), LocalExecutionPlane()
    return RuntimeRunner(
        RuntimeOptions(provider, log, execution_plane=plane, agent_id="ann", **options)
    )


async def drained(events):
    return [event async for event in events]


def fields(message):
    """Native messages do not compare."""
    parts = [
        (part.type, part.data, part.media_type, part.call_id, part.output, part.is_error)
        for part in message.content_parts or ()
    ]
    calls = [(call.id, call.name, call.arguments) for call in message.tool_calls]
    return message.role, message.content, message.token_count, calls, parts
