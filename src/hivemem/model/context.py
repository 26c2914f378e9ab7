"""What an agent should know before it acts."""

from collections.abc import Callable
from dataclasses import dataclass, field

from hivemem.model import validate
from hivemem.model.activity import ActiveAgent
from hivemem.model.experience import Experience
from hivemem.model.graph import Entity, Relation
from hivemem.model.knowledge import Insight, Pattern
from hivemem.model.results import Hit


@dataclass(frozen=True, slots=True)
class Context:
    """One snapshot of a collective. `relations` join the experiences that it holds.

    `disputes` are the `supersedes` links, to or from those, that lacked the right to take effect.
    """

    similar: tuple[Hit, ...] = ()
    recent: tuple[Experience, ...] = ()
    insights: tuple[Insight, ...] = ()
    relations: tuple[Relation, ...] = ()
    active_agents: tuple[ActiveAgent, ...] = ()
    entities: tuple[Entity, ...] = ()
    neighbours: tuple[Experience, ...] = ()
    wisdom: tuple[Pattern, ...] = ()
    disputes: tuple[Relation, ...] = ()
    pinned: tuple[Experience, ...] = ()
    """The owner's first, and then each agent's in turn. They get at most half of a budget."""
    query: str | None = field(default=None, compare=False)
    """What was asked. A hit that must be shortened keeps the part that matches it."""

    def render(
        self,
        max_tokens: int | None = 2000,
        *,
        count_tokens: Callable[[str], int] | None = None,
        annotate: Callable[[Experience], str] | None = None,
    ) -> str:
        """Prompt text that repeats nothing, marks contradictions and says what it left out.

        A token is taken to be three bytes of UTF-8, unless `count_tokens` counts them. What
        `annotate` says of a memory, such as its id, is put after its date as it is.
        """
        from hivemem.model.briefing import Briefing, estimated_tokens

        validate.optional(validate.function, "count_tokens", count_tokens)
        validate.optional(validate.function, "annotate", annotate)
        briefing = Briefing(
            self,
            annotate and (lambda one: validate.string("the result of annotate", annotate(one))),
        )
        if max_tokens is None:
            return briefing.whole()
        budget, count = validate.integer("max_tokens", max_tokens), count_tokens or estimated_tokens
        return briefing.within(
            budget, lambda text: validate.number("the result of count_tokens", count(text))
        )
