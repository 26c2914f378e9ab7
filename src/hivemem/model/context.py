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
    """What an agent should know before a task, as `context` gathered it.

    Attributes:
        similar: The search hits for the query.
        recent: The newest experiences.
        insights: The insights that best match the query.
        relations: The relations between the experiences in this context.
        active_agents: Who is working on what.
        entities: The entities that those experiences mention, if you asked for them.
        neighbours: The experiences that are one relation away, if you asked for them.
        wisdom: The owner's best matching patterns, if you asked for them.
        disputes: The `supersedes` relations of those experiences that did not take effect, because
            their authors lacked the permission.
        pinned: The pinned experiences: first the owner's, and then each agent's in turn.
        query: The query that it was gathered for.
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
    query: str | None = field(default=None, compare=False)

    def render(
        self,
        max_tokens: int | None = 2000,
        *,
        count_tokens: Callable[[str], int] | None = None,
        annotate: Callable[[Experience], str] | None = None,
    ) -> str:
        """Write the context as a briefing: text for a model's prompt, within a token budget.

        The text says each thing once, marks contradictions, and ends by counting what did not fit.
        A long hit is cut to the passages that match the query. Pinned experiences come first, and
        take at most half of the budget.

        Args:
            max_tokens: The budget, or None for no limit.
            count_tokens: A function that counts tokens as your model does. By default, three bytes
                of UTF-8 count as one token.
            annotate: A function that returns a note for an experience, such as its id. The note is
                put after the experience's date, without any escaping.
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
