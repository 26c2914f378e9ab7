"""Writers, searchers and watchers that carry on while a server is away."""

import time
from concurrent.futures import wait
from contextlib import suppress

from hivemem import StorageError
from tests.faults.ledger import perform, steps_taken
from tests.support.processes import PATIENCE


def keep_writing(team, writer, ledger, done):
    while not done.is_set():
        try:
            perform(team, writer, len(ledger))
        except StorageError:  # It may have been committed all the same.
            if once_back(steps_taken, team, writer, len(ledger)) == len(ledger):
                continue
        ledger.note()


def keep_searching(team, done, pause=0.01):
    while not done.wait(pause):
        assert once_back(team.search, "final")


def once_back(call, *arguments):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(StorageError):
            return call(*arguments)
        time.sleep(0.02)
    return call(*arguments)


def follow(watch):
    """The changes up to the event that ends the test."""
    seen = []
    for change in watch:
        seen.append(change)
        if change.entity == "event":
            break
    return seen


def wait_for_steps(ledger, writer, steps=5):
    """Wait until a thread of `keep_writing` has got this much further."""
    goal, deadline = len(ledger) + steps, time.monotonic() + PATIENCE
    while len(ledger) < goal:
        assert not wait([writer], 0.01).done, writer.result()
        assert time.monotonic() < deadline, f"{ledger.path.name} makes no progress"
