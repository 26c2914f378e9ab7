"""Long jobs to be killed in. Each has `run`, and an `inspect` of whatever a kill left behind."""

import json
import shutil
from datetime import timedelta

import pytest

import hivemem
from hivemem import Filter, NewExperience
from hivemem.flows import importing
from tests.faults.ledger import Ledger, Mirrored, team_of
from tests.support.embedder import WordsEmbedder
from tests.support.long_texts import WindowedEmbedder, finds, report
from tests.support.reading import contents
from tests.support.vectors import lower_thresholds

ROWS = [f"row {number}" for number in range(60)]


class Chore:
    def __init__(self, target, folder):
        self.target, self.folder = target, folder

    def run_until_killed(self, ledger):
        lower_thresholds()
        db = hivemem.open(self.target)
        while True:
            ledger.note()
            self.run(db)

    def prepare(self, db):
        pass

    def inspect(self, db):
        pass


class Compaction(Chore):
    def run(self, db):
        db.compact(keep_changes=10, keep_versions=0)


class Snapshots(Chore):
    def run(self, db):
        shutil.rmtree(f"{self.target}-index", ignore_errors=True)
        with hivemem.open(self.target) as fresh:
            fresh.collective("team").search(embedding=[1] * 64)


class Reembedding(Chore):
    def run(self, db):
        team = team_of(db)
        team.reembed(Mirrored() if team.info.embedder == "words" else WordsEmbedder())


class Backup(Chore):
    def run(self, db):
        (self.folder / "backup").unlink(missing_ok=True)
        db.backup(self.folder / "backup")

    def inspect(self, db):
        if (self.folder / "backup").exists():
            with hivemem.open(self.folder / "backup") as copy:
                assert copy.check().problems == ()


class Import(Chore):
    """Goes on where it was stopped, and repeats nothing."""

    def prepare(self, db):
        lines = (json.dumps({"content": text}) for text in ROWS)
        (self.folder / "rows.jsonl").write_text("\n".join(lines))

    def run(self, db):
        importing.BATCH_ITEMS = 10
        self._import(db)
        db.collectives.delete("imported")

    def inspect(self, db):
        assert contents(self._import(db).list()) == ROWS
        db.collectives.delete("imported")

    def _import(self, db):
        imported = db.collective("imported", embedder=None)
        imported.import_file(self.folder / "rows.jsonl")
        return imported


class Load(Chore):
    """All of a dump arrives, or none."""

    def prepare(self, db):
        with hivemem.open(":memory:") as source:
            source.collective("loaded", embedder=None).record_many(map(NewExperience, ROWS))
            source.export(self.folder / "dump.jsonl")

    def run(self, db):
        db.load(self.folder / "dump.jsonl")
        db.collectives.delete("loaded")

    def inspect(self, db):
        if loaded := db.collectives.get("loaded"):
            assert contents(loaded.list()) == ROWS


class Dreaming(Chore):
    """A session is consolidated together with what was learned from it, or not at all."""

    def run(self, db):
        self._dream(db)
        db.collectives.delete("dreams")

    def inspect(self, db):
        assert contents(self._dream(db).list()) == self._dreamed
        db.collectives.delete("dreams")

    def prepare(self, db):
        self._dreamed = contents(self._dream(db).list())
        assert self._dreamed
        db.collectives.delete("dreams")

    def _dream(self, db):
        dreams = db.collective("dreams", embedder=WordsEmbedder())
        dreams.sessions.append("chat", {"role": "user", "content": "I like tea"}, keys=["only"])
        dreams.dream(lambda digest: json.dumps([{"content": "Serve tea", "confidence": 0.9}]))
        return dreams


class Steps(Chore):
    """Numbered writes with a ledger of their own. The one that is cut off is whole or absent."""

    def __init__(self, target, folder):
        super().__init__(target, folder)
        self.ledger = Ledger(folder / "steps.ledger")

    def open(self, db):
        return db.collective("steps", embedder=WindowedEmbedder())

    def run(self, db):
        self.perform(self.open(db), len(self.ledger))
        self.ledger.note()

    def inspect(self, db):
        owner, acknowledged = self.open(db), len(self.ledger)
        owner.activity.end(agent="nobody")  # Waits for a commit that a server still has in hand.
        stored = self.stored(owner)
        if stored != self.expected(acknowledged):
            assert stored == self.expected(acknowledged + 1), f"after step {acknowledged}"
            self.ledger.note()


class Passages(Steps):
    """Long texts are written, replaced, purged and embedded again, each with all its passages."""

    def perform(self, owner, number):
        match number % 5:
            case 3:
                owner.forget(Filter(keys=["1"]), action="purge")
            case 4:
                owner.reembed(WindowedEmbedder())
            case _:
                text = report(self._fact(number), paragraphs=3, seed=number)
                owner.record(text, key=str(number % 5 % 2), metadata={"step": number})

    def expected(self, steps):
        state = {}
        for number in range(steps):
            if number % 5 < 3:
                state[str(number % 5 % 2)] = number
            elif number % 5 == 3:
                del state["1"]
        return state

    def stored(self, owner):
        state = {one.key: one.metadata["step"] for one in owner.list()}
        for fact in map(self._fact, state.values()):
            assert finds(owner, fact, fact)
        return state

    def _fact(self, number):
        return " ".join(f"{word}{number}" for word in "abcdefgh") + "."


class Claims(Steps):
    """Each agent takes three names at once, and then the one before it releases its own."""

    def perform(self, owner, number):
        if number % 2:
            owner.as_agent(f"agent{number - 3}").claims.release()
        else:
            owner.as_agent(f"agent{number}").claims.acquire(self._names(number), timedelta(days=1))

    def expected(self, steps):
        holders = (number for number in range(0, steps, 2) if number + 3 >= steps)
        return {name: f"agent{number}" for number in holders for name in self._names(number)}

    def stored(self, owner):
        state = {claim.name: claim.agent for claim in owner.claims.list()}
        for name in state:
            with pytest.raises(hivemem.ConflictError):
                owner.as_agent("rival").claims.acquire(name)
        return state

    def _names(self, number):
        return [f"src/{number}/{file}.py" for file in "abc"]


class Inbox(Steps):
    """Two messages are sent, and then both are marked as read at once."""

    def perform(self, owner, number):
        if number % 3 < 2:
            owner.as_agent("ann").inbox.send(hivemem.EVERYONE, str(number))
        else:
            inbox = owner.as_agent("bob").inbox
            inbox.mark_read(inbox.unread())

    def expected(self, steps):
        sent = [str(number) for number in range(steps) if number % 3 < 2]
        return sent, sent[steps // 3 * 2 :]

    def stored(self, owner):
        lists = owner.inbox.list(), owner.as_agent("bob").inbox.unread()
        return tuple([message.text for message in messages] for messages in lists)


CHORES = [
    Compaction,
    Snapshots,
    Reembedding,
    Backup,
    Import,
    Load,
    Dreaming,
    Passages,
    Claims,
    Inbox,
]
