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
    """Tells the other agents what each one is working on. Get it from `project.activity`.

    An agent has one task at a time. If several copies of an agent run at once, each passes a
    `window` name of its own and so has its own task. On the owner's handle, pass `agent` to say
    which agent a call is for.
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
        """Announce a task to all agents, in place of this agent's earlier one.

        The task stays listed for as long as `heartbeat` is called within every `stale_after`.

        Args:
            task: A short name for the work.
            summary: A longer description, of up to 16 KiB.
            agent: The agent whose task it is, if this is the owner's handle.
            window: A name for this running copy of the agent.
        """
        fields = _checked(self._actor, agent, task, summary, window)
        with self._actor.write() as write:
            return activity.to_active_agent(activity.register(write, *fields))

    def heartbeat(self, *, agent: str | None = None, window: str | None = None) -> None:
        """Signal that the agent is still working on its task, which keeps the task listed.

        Raises:
            NotFoundError: The agent has no task.
        """
        with self._actor.write() as write:
            activity.heartbeat(write, _name("agent", agent), _name("window", window))

    def end(self, *, agent: str | None = None, window: str | None = None) -> None:
        """End the agent's task, if it has one. Without `window`, it ends those of all windows."""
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
        """Return a context manager that keeps a task registered while its block runs.

        It calls `register` on entry, sends heartbeats in the background, and calls `end` on exit.
        """
        return Working(self._actor, _checked(self._actor, agent, task, summary, window))

    def list(self) -> builtins.list[ActiveAgent]:
        """List the agents that have sent a recent heartbeat, with their tasks, sorted by name."""
        with self._actor.read() as view:
            return activity.active(view)

    def stale_after(self) -> timedelta:
        """Return how long an agent stays listed after its last heartbeat."""
        with self._actor.read() as view:
            return activity.stale_after(view) * times.MICROSECOND

    def set_stale_after(self, span: timedelta | float) -> None:
        """Change `stale_after` for the whole collective. It starts at 300 seconds. Owner only."""
        with self._actor.write() as write:
            settings.put(write, activity.SETTING, validate.duration("span", span))


class Working:
    """The context manager that `activity.working` returns. Entering it gives an `ActiveAgent`."""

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
