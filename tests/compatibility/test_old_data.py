"""What release 1 has just stored opens whole, and release 1 refuses what this code stores."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import hivemem
from tests.compatibility import sample
from tests.compatibility.comparing import assert_loads_whole, assert_reads_as_it_did
from tests.compatibility.release_1 import RefusedError
from tests.support.examples import ROOT
from tests.support.long_texts import WindowedEmbedder, finds, report
from tests.support.replicas import held
from tests.support.vectors import SNAPSHOT_SHAPE, nearest_id, random_vectors

pytestmark = pytest.mark.blank


def test_its_database_and_its_dump_open_whole(old, target, new_target, backend, tmp_path):
    old("sample.fill(db := connect(target))", target=target)
    old("db.export(dump)", dump=(dump := tmp_path / "dump.jsonl"))
    recorded = old("sample.readings(db)")
    old("db.close()")
    for read_only in (True, False):
        with hivemem.open(target, read_only=read_only) as db:
            assert_reads_as_it_did(db, recorded)
    with hivemem.open(new_target(backend)) as db:
        assert_loads_whole(db, dump, recorded)


def test_its_vector_index_is_carried_over(old, target, backend, tmp_path):
    """With this many vectors it has a snapshot on SQLite, and a table and graph on PostgreSQL."""
    vectors = random_vectors(*SNAPSHOT_SHAPE)
    vectors.tofile(file := tmp_path / "vectors")
    ids = old(
        """
        import numpy
        vectors = numpy.fromfile(file, "float32").reshape(shape)
        with hivemem.open(target) as db:
            big = db.collective("big", dimension=shape[1])
            ids = big.record_many(hivemem.NewExperience("a", embedding=one) for one in vectors)
            big.search(embedding=vectors[0])
        big = connect(target).collective("big")
        big.search(embedding=vectors[0])
        ids
        """,
        target=target,
        file=file,
        shape=SNAPSHOT_SHAPE,
    )
    assert backend == "postgres" or list(tmp_path.glob("*-index/*"))
    for read_only in (True, False):
        with hivemem.open(target, read_only=read_only) as db:
            assert str(nearest_id(db.collective("big"), vectors[7])) == ids[7]
    with hivemem.open(target) as db:
        added = db.collective("big").record("b", embedding=-vectors[0]).id
        assert old("big.search(embedding=-vectors[0], k=1)[0].experience.id") == str(added)
        old("opened.close()")
    with hivemem.open(target) as db:
        assert nearest_id(db.collective("big"), -vectors[0]) == added
        assert db.check().problems == ()


def test_its_long_texts_get_their_passages_from_reembed(old, target):
    code = "connect(target).collective('notes', embedder=sample.Buckets()).record(text)"
    old(code, target=target, text=report())
    with hivemem.open(target) as db:
        notes = db.collective("notes", embedder=sample.WindowedBuckets())
        assert "reembed" in db.check().notes[0]
        notes.reembed(WindowedEmbedder())
        assert finds(notes) and db.check() == hivemem.CheckReport(())


def test_it_refuses_a_newer_database_and_a_newer_dump(old, db, project, target, tmp_path):
    project.record("Deploys stop on Fridays")
    db.export(dump := tmp_path / "dump.jsonl")
    before = held(db)
    for options in ({}, {"read_only": True}):
        with pytest.raises(RefusedError, match=r"StorageError: .* format 2, .* upgrade hivemem"):
            old("hivemem.open(target, **options)", target=target, options=options)
    with pytest.raises(RefusedError, match=r"ValidationError: .* version 2, .* upgrade hivemem"):
        old("(db := connect(':memory:')).load(dump)", dump=dump)
    assert old("db.collectives.list()") == [] and held(db) == before


def test_going_back_is_restoring_the_backup_that_it_made(old, target, tmp_path):
    old("(db := connect(target)).collective('team', embedder=None).record('kept')", target=target)
    old("db.backup(backup)", backup=tmp_path / "backup.hive")
    with hivemem.open(target) as db:
        db.collective("team").record("lost")
    old("db = connect(backup)")
    assert old("[one.content for one in db.collective('team').list()]") == ["kept"]
    assert old("db.check().problems") == []


@pytest.mark.posix
def test_the_manuals_commands_upgrade_a_file_and_go_back(old, tmp_path):
    code = "connect(file).collective('default').record(text)"
    old(f"{code}; opened.close()", file=tmp_path / "team.hive", text=report())
    page = (ROOT / "docs/how-to/upgrade.md").read_text("utf-8")
    commands = re.findall(r"^\$ (?!pip )(.+)", page, re.M)
    variables = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    subprocess.run(["bash", "-ec", "\n".join(commands)], cwd=tmp_path, env=variables, check=True)
    with hivemem.open(tmp_path / "upgraded/team.hive", read_only=True) as db:
        assert db.check() == hivemem.CheckReport(())
    assert old("connect(file).collective('default').list()[0].content") == report()
