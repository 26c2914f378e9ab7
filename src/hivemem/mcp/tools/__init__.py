"""The tools. A class's docstring and fields are what the model reads, and all that it can pass."""

from hivemem.mcp.tools.base import Tool
from hivemem.mcp.tools.reading import Changes, Context, Get, Search
from hivemem.mcp.tools.team import Activity, Claim, Message
from hivemem.mcp.tools.writing import Forget, Record, Reinforce, Relate, Share, Update

TOOLS: dict[str, type[Tool]] = {
    tool.__name__.lower(): tool
    for tool in (
        *(Record, Search, Context, Update, Forget, Relate, Reinforce, Share, Activity, Changes),
        *(Get, Claim, Message),
    )
}
