"""Runs a module-level function in a real process of its own."""

import multiprocessing
import os
import traceback

import hivemem

PATIENCE = 120

if os.name == "posix":
    # Forked from a server that has only imported these, a process starts in milliseconds.
    CONTEXT = multiprocessing.get_context("forkserver")
    CONTEXT.set_forkserver_preload(
        ["numpy", "psycopg", "pytest", "hivemem.api.database", "hivemem.flows.search.pipeline"]
    )
else:
    CONTEXT = multiprocessing.get_context("spawn")


class Child:
    """`function(*args)`, started at once."""

    def __init__(self, function, *args):
        self._outcome, sender = CONTEXT.Pipe(duplex=False)
        self._process = CONTEXT.Process(target=_run, args=(sender, function, args), daemon=True)
        self._process.start()
        self._reaped = False
        sender.close()

    @property
    def ended(self):
        return self._outcome.poll()

    def result(self):
        """What the function returned. Its exception, or a hang, fails the test."""
        try:
            return _outcome(self._outcome)
        finally:
            self._reap()

    def kill(self):
        """`kill -9`. Fails the test if the function has already raised."""
        if self.ended and not self._reaped:
            self.result()
        self._reap()

    def _reap(self):
        self._reaped = True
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


class Peer:
    """Another process, which keeps a database open and runs `function(db, *args)` when asked."""

    def __init__(self, target, **options):
        self._line, theirs = CONTEXT.Pipe()
        self._child = Child(_serve, theirs, target, options)
        theirs.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._child.kill()

    def __call__(self, function, *args):
        self._line.send((function, args))
        return _outcome(self._line)

    def close(self):
        """Close its database and end, where leaving the `with` block is `kill -9`."""
        self._line.send(None)
        self._child.result()


def _serve(line, target, options):
    with hivemem.open(target, **options) as db:
        while request := line.recv():
            function, args = request
            _run(line, function, (db, *args))


def _outcome(pipe):
    assert pipe.poll(PATIENCE), "the process hangs"
    failure, value = pipe.recv()
    assert not failure, failure
    return value
