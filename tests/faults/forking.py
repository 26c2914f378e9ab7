"""A program that forks with a database open. Its children end as programs do, with clean-up."""

import os
import signal
import sys
import threading

import hivemem
from hivemem import StorageError
from tests.faults.ledger import assert_searchable, perform, team_of
from tests.support.vectors import lower_thresholds


def forked(work):
    if pid := os.fork():
        assert os.waitpid(pid, 0)[1] == 0
    else:
        signal.alarm(60)
        work()
        sys.exit()


def write_and_search(team, writer):
    for step in range(5):
        perform(team, writer, step)
    assert_searchable(team)


def search_or_be_refused(team):
    try:
        assert team.search("final")
    except StorageError as refusal:
        assert "fork" in str(refusal)


def keep_searching(team, done):
    while not done.is_set():
        team.search("final")


def main(target):
    lower_thresholds()
    db = hivemem.open(target)
    team, done = team_of(db), threading.Event()
    write_and_search(team, "before")
    forked(lambda: None)
    forked(db.close)
    forked(lambda: write_and_search(team, "child"))
    searcher = threading.Thread(target=keep_searching, args=(team, done), daemon=True)
    searcher.start()
    for _ in range(3):
        forked(lambda: search_or_be_refused(team))
    done.set()
    searcher.join()
    write_and_search(team, "after")
    os._exit(0)  # With no close, so that only what was committed counts.


if __name__ == "__main__":
    main(sys.argv[1])
