"""Long jobs to be killed in. Each has `run`, and an `inspect` of whatever a kill left behind."""

import json
import shutil

import hivemem
from hivemem import NewExperience
from hivemem.flows import importing
from tests.faults.ledger import Mirrored, team_of
from tests.support.embedder import WordsEmbedder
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


CHORES = [Compaction, Snapshots, Reembedding, Backup, Import, Load, Dreaming]
