"""What all tools share. Every word of a schema is sent with each of a model's requests."""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from hivemem.api.collective import Collective
from hivemem.mcp import replies
from hivemem.mcp.window import Window

DEFAULT_TOKENS = 2000  # The same default as `hivemem context --max-tokens`.

Fraction = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(gt=0, le=1e10), WithJsonSchema({"type": "number"})]


def field(description: str, default: Any = None, **limits: Any) -> Any:
    return Field(default, description=description, **limits)


class Tool(BaseModel):
    # An unknown argument, such as `agent`, is refused: ignoring it would look like obeying it.
    model_config = ConfigDict(extra="forbid")
    destructive: ClassVar[bool] = False
    """Whether it can overwrite, hide or take back anything that lasts."""

    def run(self, project: Collective, window: Window) -> replies.Reply:
        raise NotImplementedError


class Budgeted(Tool):
    max_tokens: int = field("For the reply.", DEFAULT_TOKENS, ge=300, le=100_000)


class Reading(Budgeted):
    """A tool that changes nothing."""
