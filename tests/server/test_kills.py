"""Client and server are real processes, and each gets `kill -9` in mid-pull and in mid-push."""

import select
import socket
import threading
from collections import Counter
from contextlib import closing, suppress
from urllib.parse import urlsplit

import pytest

import hivemem
from hivemem import NewExperience
from tests.support.embedder import WordsEmbedder
from tests.support.processes import PATIENCE, Child
from tests.support.replicas import held, sync

COUNT = 400
CUT = 30_000
"""Bytes: a few batches, and well under a third of what either side has to send."""


class Relay:
    """Stands between the two, to time a kill by the bytes that have passed."""

    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.place = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.struck = threading.Event()
        self._thread = threading.Thread(target=self._accept, daemon=True)
        self._thread.start()

    def aim(self, server, is_time):
        self._port, self._is_time, self._sent = urlsplit(server.url).port, is_time, Counter()
        self.struck.clear()
        self.killed = threading.Event()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._thread.join(PATIENCE)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                with self._listener.accept()[0] as client, suppress(OSError):
                    self._carry(client)

    def _carry(self, client):
        with socket.create_connection(("127.0.0.1", self._port)) as server:
            ends = {client: ("client", server), server: ("server", client)}
            for end in ends:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while data := (source := select.select(list(ends), [], [])[0][0]).recv(2048):
                sender, sink = ends[source]
                self._sent[sender] += len(data)
                if self._is_time(self._sent, sender):  # The bytes in hand never arrive.
                    killed = self.killed
                    self.struck.set()
                    killed.wait(PATIENCE)
                    return
                sink.sendall(data)


def within_a_pulled_batch(sent, sender):
    return sent["server"] > CUT


def within_a_pushed_batch(sent, sender):
    return sent["client"] > CUT


def between_a_commit_and_its_receipt(sent, sender):
    return sent["client"] > CUT and sender == "server"


def exchange(file, url, token, direction):
    sizes = []
    with hivemem.open(file) as laptop:
        try:
            sync(
                laptop, url, token=token, direction=direction, batch_size=10, progress=sizes.append
            )
        except hivemem.ReplicationError as error:
            return str(error)
    return sum(sizes)


def fill(db, name):
    project = db.collective("project", embedder=WordsEmbedder())
    project.record_many(NewExperience(f"{name} {number}") for number in range(COUNT))
    return project


@pytest.mark.parametrize(("backend", "scheme"), [("sqlite", "http"), ("postgres", "ws")])
def test_a_transfer_resumes_with_nothing_lost_or_doubled(
    db, target, tmp_path, scheme, start_server
):
    file, server = tmp_path / "laptop.hive", start_server(target)
    token = db.tokens.create(collectives=None, replica=True, write=True).secret
    with hivemem.open(file) as laptop, closing(Relay()) as relay:
        url = f"{scheme}://{relay.place}"
        project, local = fill(db, "hub"), fill(laptop, "laptop")
        for direction, receiver, moment, victim in [
            ("pull", local, within_a_pulled_batch, "client"),
            ("pull", local, within_a_pulled_batch, "server"),
            ("push", project, within_a_pushed_batch, "client"),
            ("push", project, between_a_commit_and_its_receipt, "server"),
        ]:
            before = receiver.count()
            relay.aim(server, moment)
            client = Child(exchange, file, url, token, direction)
            assert relay.struck.wait(PATIENCE)
            (client if victim == "client" else server).kill()
            relay.killed.set()
            if victim == "server":
                assert relay.place in client.result()
                server = start_server(target)
            assert before < receiver.count() < 2 * COUNT

        missing = 4 * COUNT - project.count() - local.count()
        relay.aim(server, lambda sent, sender: False)
        assert Child(exchange, file, url, token, "both").result() == missing
        assert held(laptop) == held(db)
        for side, collective in ((db, project), (laptop, local)):
            assert collective.count() == len(collective.changes(limit=4 * COUNT)) == 2 * COUNT
            assert side.check().problems == ()
