"""Runs a module-level function in a real process of its own."""

import multiprocessing
import traceback

PATIENCE = 120

# Forked from a server that has only imported these, a process starts in milliseconds.
CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(
    ["numpy", "psycopg", "pytest", "hivemem.api.database", "hivemem.flows.recall"]
)


class Child:
    """`function(*args)`, started at once."""

    def __init__(self, function, *args):
        self._outcome, sender = CONTEXT.Pipe(duplex=False)
        self._process = CONTEXT.Process(target=_run, args=(sender, function, args), daemon=True)
        self._process.start()
        sender.close()

    def result(self):
        """What the function returned. Its exception, or a hang, fails the test."""
        try:
            assert self._outcome.poll(PATIENCE), "the process hangs"
            failure, value = self._outcome.recv()
        finally:
            self._process.kill()
            self._process.join(PATIENCE)
        assert not failure, failure
        return value

    def kill(self):
        """`kill -9`. Fails the test if the function has already raised."""
        if self._outcome.poll():
            self.result()
        self._process.kill()
        self._process.join(PATIENCE)


def elsewhere(function, *args):
    return Child(function, *args).result()


def together(count, function, *args):
    """The results of `function(number, *args)` in `count` processes, released at one moment."""
    barrier = CONTEXT.Barrier(count)
    children = [Child(_released, barrier, function, number, *args) for number in range(count)]
    return [child.result() for child in children]


def _released(barrier, function, *args):
    barrier.wait(PATIENCE)
    return function(*args)


def _run(sender, function, args):
    try:
        sender.send((None, function(*args)))
    except BaseException:  # noqa: BLE001 - the parent raises it
        sender.send((traceback.format_exc(), None))
