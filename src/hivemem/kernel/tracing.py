"""OpenTelemetry spans. They hold ids and counts, and nothing that a caller wrote or named.

Tracing is never on just because a global provider exists: some agent frameworks install one that
reports to their makers.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

from hivemem._extras import lacks_extra
from hivemem.errors import ValidationError
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.model import validate
from hivemem.model.ids import to_uuid

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

    from hivemem.kernel.store import Store

Span = AbstractContextManager[Callable[..., None]]
"""It gives a function that puts counts on the span, as in `count(hits=3)`."""

_NO_SPAN: Span = nullcontext(lambda **counts: None)


def tracer_for(tracing: object) -> "Tracer | None":
    """The tracer that `open(tracing=...)` asks for, if any."""
    if tracing is None:
        tracing = os.environ.get("HIVEMEM_TRACING", "").lower() in ("1", "true")
    if tracing is False:
        return None
    try:
        from opentelemetry import trace
    except ImportError:
        raise ValidationError(lacks_extra("tracing", "tracing")) from None
    provider = trace.get_tracer_provider() if tracing is True else tracing
    if not isinstance(provider, trace.TracerProvider):
        raise validate.refusal("tracing", "must be True, False or a TracerProvider", tracing)
    return provider.get_tracer("hivemem")


def span(store: "Store", operation: str, collective: CollectiveRow | None = None) -> Span:
    if store.tracer is None:
        return _NO_SPAN
    attributes = {
        "db.system.name": "hivemem",
        "db.operation.name": operation,
        "hivemem.backend": store.engine.name,
    }
    if collective:  # Its name may be a person's.
        attributes["hivemem.collective.id"] = str(to_uuid(collective.id))
    return _traced(store.tracer, f"hivemem.{operation}", attributes)


@contextmanager
def _traced(
    tracer: "Tracer", name: str, attributes: dict[str, str]
) -> Iterator[Callable[..., None]]:
    from opentelemetry.trace import StatusCode

    # An error's message may quote the caller's text, so only its class is kept.
    with tracer.start_as_current_span(
        name, attributes=attributes, record_exception=False, set_status_on_exception=False
    ) as current:
        try:
            yield lambda **counts: current.set_attributes(
                {f"hivemem.{what}": count for what, count in counts.items()}
            )
        except Exception as error:
            current.set_attribute("error.type", type(error).__qualname__)
            current.set_status(StatusCode.ERROR)
            raise
