"""Runs one hook from its input to its reply. Whatever goes wrong, the host gets a valid reply."""

import json
import os
import sys
import threading
from pathlib import Path
from typing import Any, NoReturn

from hivemem.assistants import hosts
from hivemem.assistants.hosts import Host, Moment
from hivemem.assistants.location import COLLECTIVE, database_of, tree_for
from hivemem.assistants.payload import Payload
from hivemem.assistants.state import HookState
from hivemem.errors import NotFoundError, ValidationError
from hivemem.flows.work_tree import WorkTree

TIMEOUT = 10.0  # Seconds. Under `hosts.HOOK_SECONDS`, and ample to load a model on a busy machine.
LOCK_SECONDS = 1.0  # Enough for hundreds of writes. A longer wait usually means an import.
MOST_INPUT = 64 << 20  # An edit's input holds the whole file, and may hold it twice.


class Answering:
    """One run of `hivemem hook`. It reads standard input, prints once, and exits with 0."""

    def __init__(
        self, host: str, db: str | None, collective: str | None, agent: str | None
    ) -> None:
        self._host, self._db, self._collective, self._agent = host, db, collective, agent
        self._silence: dict[str, Any] = {}
        self._state: HookState | None = None
        self._ending = threading.Lock()

    def run(self) -> NoReturn:
        os.environ["HF_HUB_OFFLINE"] = "1"  # A download would keep the person waiting.
        try:
            seconds = float(os.environ.get("HIVEMEM_HOOK_TIMEOUT") or TIMEOUT)
            threading.Timer(seconds, self._fail, [f"no answer within {seconds:g} seconds"]).start()
            self._end(self._reply())
        except BaseException as error:  # noqa: BLE001 - no failure may reach the host
            self._fail(str(error) or repr(error))

    def _reply(self) -> dict[str, Any]:
        if self._host not in hosts.HOSTS:
            raise ValidationError(f"--host must be one of {', '.join(hosts.HOSTS)}")
        fields = json.loads(sys.stdin.buffer.read(MOST_INPUT))
        if not isinstance(fields, dict):
            raise ValidationError("standard input must be a JSON object")
        host, payload = hosts.caller(self._host, fields), Payload(fields)
        self._silence = hosts.reply(host, payload.event)
        event = host.events.get(payload.event)
        if not (event and payload.conversation):
            return self._silence
        is_about_a_tool = event.moment in (Moment.EDIT, Moment.APPROVAL)
        if is_about_a_tool and payload.tool not in host.edit_tools.split("|"):
            return self._silence
        return hosts.reply(host, payload.event, *self._said(host, payload, event.moment))

    def _said(self, host: Host, payload: Payload, moment: Moment) -> tuple[str, str]:
        # Imported late: they take most of a hook's time, and some hosts run it for every tool.
        from hivemem.api.database import open
        from hivemem.assistants.handoffs import Unsaved
        from hivemem.assistants.hooks import Hook

        is_url = "://" in (self._db or "")
        file = Path(self._db).expanduser() if self._db and not is_url else _database_of(payload)
        if not (is_url or file.exists()):
            raise NotFoundError(f"there is no database at {file}: run `hivemem init`")
        self._state = HookState(file)
        name = self._collective or COLLECTIVE
        waiting = self._state.unsaved((self._db or "") if is_url else "", name)
        writes = moment is Moment.TURN_END or (moment is Moment.START and bool(waiting.texts()))
        with open(self._db or file, read_only=not writes, timeout=LOCK_SECONDS) as database:
            if (owner := database.collectives.get(name)) is None:
                raise NotFoundError(f"there is no collective named {name!r}: run `hivemem init`")
            project = owner.as_agent(self._agent or host.name)
            tree = tree_for(file, payload.folder)
            hook = Hook(project, tree, self._state, Unsaved(owner, waiting), host, payload)
            return hook.answer(moment)

    def _fail(self, cause: str) -> NoReturn:
        if self._state:
            self._state.note_failure(cause)
        self._end(self._silence, f"hivemem hook: {cause!a}\n")

    def _end(self, reply: dict[str, Any], complaint: str = "") -> NoReturn:
        """Exits at once, so that no thread or exit handler can hold up the host."""
        self._ending.acquire()  # Only one of the timer and the main thread may reply.
        try:
            print(json.dumps(reply), flush=True)
            print(complaint, end="", file=sys.stderr, flush=True)
        finally:
            os._exit(0)


def _database_of(payload: Payload) -> Path:
    if tree := WorkTree.around(payload.folder):
        return database_of(tree)
    raise NotFoundError(f"{payload.folder} is not in a git repository")
