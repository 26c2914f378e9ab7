"""The handle on who is working on what."""

from __future__ import annotations

import builtins
from datetime import timedelta

from hivemem.errors import ConflictError
from hivemem.flows.activity import Heartbeat
from hivemem.flows.guard import masking
from hivemem.kernel.store import Actor
from hivemem.model import times, validate
from hivemem.model.activity import ActiveAgent
from hivemem.records import activity, settings

SUMMARY_BYTES = 16 << 10  # A few pages. Each listing of activity reads all summaries whole.


class Activity:
    """`project.activity`. An agent has one task at a time. The owner names it with `agent`.

    Several running copies of one agent have a task each, if each gives its own `window`.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def register(
        self,
        task: str,
        summary: str | None = None,
        *,
        agent: str | None = None,
        window: str | None = None,
    ) -> ActiveAgent:
        """Announce a task, in place of the agent's earlier one. Every agent can read it."""
        fields = _checked(self._actor, agent, task, summary, window)
        with self._actor.write() as write:
            return activity.to_active_agent(activity.register(write, *fields))

    def heartbeat(self, *, agent: str | None = None, window: str | None = None) -> None:
        """Say that the task goes on. Raises `NotFoundError` if there is none."""
        with self._actor.write() as write:
            activity.heartbeat(write, _name("agent", agent), _name("window", window))

    def end(self, *, agent: str | None = None, window: str | None = None) -> None:
        """End the task, if there is one. Without `window`, end those of all the agent's windows."""
        with self._actor.write() as write:
            activity.end(write, _name("agent", agent), _name("window", window))

    def working(
        self,
        task: str,
        summary: str | None = None,
        *,
        agent: str | None = None,
        window: str | None = None,
    ) -> Working:
        """A context manager that registers a task, keeps its heartbeat going, and ends it."""
        return Working(self._actor, _checked(self._actor, agent, task, summary, window))

    def list(self) -> builtins.list[ActiveAgent]:
        """The agents whose heartbeat is not stale, by name."""
        with self._actor.read() as view:
            return activity.active(view)

    def stale_after(self) -> timedelta:
        """How long an agent stays listed after its last heartbeat."""
        with self._actor.read() as view:
            return activity.stale_after(view) * times.MICROSECOND

    def set_stale_after(self, span: timedelta | float) -> None:
        """Set `stale_after`, at first 300 seconds, for the whole collective. Owner only."""
        with self._actor.write() as write:
            settings.put(write, activity.SETTING, validate.duration("span", span))


class Working:
    """A task that is registered for as long as its `with` block runs."""

    def __init__(self, actor: Actor, fields: tuple[str | None, str, str | None, str]) -> None:
        self._actor = actor
        self._fields = fields
        self._heartbeat: Heartbeat | None = None

    def __enter__(self) -> ActiveAgent:
        if self._heartbeat:
            raise ConflictError("this task's block is already running")
        self._heartbeat = Heartbeat(self._actor, *self._fields)
        return activity.to_active_agent(self._heartbeat.row)

    def __exit__(self, *exception: object) -> None:
        heartbeat, self._heartbeat = self._heartbeat, None
        if heartbeat:
            heartbeat.stop()


def _name(field: str, value: object) -> str | None:
    return validate.optional(validate.name, field, value)


def _checked(
    actor: Actor, agent: object, task: object, summary: object, window: object
) -> tuple[str | None, str, str | None, str]:
    masked_string = masking.added_to(validate.string, actor.state)
    return (
        _name("agent", agent),
        masking.added_to(validate.name, actor.state)("task", task),
        None if summary is None else masked_string("summary", summary, SUMMARY_BYTES),
        _name("window", window) or "",
    )
