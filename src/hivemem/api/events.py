"""The handle on the event log."""

from collections.abc import Sized
from datetime import timedelta
from functools import partial

from hivemem.flows import embedding as embeddings
from hivemem.flows.guard import masking
from hivemem.kernel.access import visibility
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.event import Event
from hivemem.model.experience import Vector
from hivemem.model.ids import Id
from hivemem.model.results import Page
from hivemem.records import pages
from hivemem.records.events import EVENTS, EventRow, to_event
from hivemem.sql.clause import having

_name = partial(validate.optional, validate.name)
_id = partial(validate.optional, validate.identifier)
_count = partial(validate.optional, validate.integer)
_amount = partial(validate.optional, partial(validate.number, low=0))


class Events:
    """Logs what agents did, such as model calls and tool calls. Get it from `project.events`.

    Events cannot be changed or deleted. An agent reads its own, and the owner reads all.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def append(
        self,
        type: str,
        payload: object = None,
        *,
        agent: str | None = None,
        session: str | None = None,
        run: str | None = None,
        parent: Id | None = None,
        trace_id: str | None = None,
        span_id: str | None = None,
        model: str | None = None,
        input_tokens: int | None = None,
        output_tokens: int | None = None,
        latency: timedelta | float | None = None,
        cost: float | None = None,
        embedding: Vector | None = None,
    ) -> Event:
        """Add an event to the log, and return it.

        If the event holds personal data, give it a `session`. Erasing that session's user then
        blanks its payload and embedding. Otherwise it is erased only with the whole collective.

        Args:
            type: Your name for the kind of event, such as `"tool_call"`.
            payload: Any JSON value.
            agent: The agent that acted, if this is the owner's handle.
            session: The id of the conversation that it belongs to.
            run: Your name for the run that it belongs to.
            parent: The id of the event that caused it, which may be another agent's.
            trace_id: The id of its trace in your tracing system.
            span_id: The id of its span in that trace.
            model: The name of the model that was called.
            input_tokens: How many tokens the model read.
            output_tokens: How many tokens the model wrote.
            latency: How long it took.
            cost: What it cost, in a unit of your choice.
            embedding: A vector to keep with it.
        """
        seconds = latency.total_seconds() if isinstance(latency, timedelta) else latency
        masked_json = masking.added_to(validate.json_value, self._actor.state)
        fields = (
            validate.name("type", type),
            _id("parent", parent),
            _name("session", session),
            _name("run", run),
            _name("trace_id", trace_id),
            _name("span_id", span_id),
            _name("model", model),
            _count("input_tokens", input_tokens),
            _count("output_tokens", output_tokens),
            _amount("latency", seconds),
            _amount("cost", cost),
            validate.optional(_vector, "embedding", embedding),
            masked_json("payload", payload, validate.CONTENT_BYTES),
        )
        with self._actor.write() as write:
            author = visibility.acting_name(write, _name("agent", agent))
            row = EventRow(write.new_id(), write.now, author, *fields)
            write.insert(EVENTS, [row])
        return to_event(row)

    def get(self, id: Id) -> Event | None:
        """Return the event with this id, or None if it is missing or another agent's."""
        with self._actor.read() as view:
            row = view.find(EVENTS, validate.identifier("id", id))
        return to_event(row) if row else None

    def list(
        self,
        *,
        agent: str | None = None,
        session: str | None = None,
        parent: Id | None = None,
        run: str | None = None,
        type: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Event]:
        """List the events that match all the given arguments, oldest first.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        where = having(
            agent=_name("agent", agent),
            session=_name("session", session),
            parent=_id("parent", parent),
            run=_name("run", run),
            type=_name("type", type),
        )
        span = pages.span(limit, after)
        with self._actor.read() as view:
            return pages.page(view, EVENTS, where, span, lambda rows: [*map(to_event, rows)])


def _vector(field: str, value: object) -> bytes:
    size = len(value) if isinstance(value, Sized) and getattr(value, "ndim", 1) != 0 else 1
    dimension = validate.integer(f"the length of {field}", size, 1, validate.DIMENSION)
    return bytes(embeddings.checked([value], dimension)[0])
