"""Keeps a database of the current format: `python -m tests.compatibility.make`.

Run it for a new version of the format. The files of a released version are never made again.
"""

import gzip
import json
import re
import subprocess
import tempfile
from pathlib import Path

import hivemem
from hivemem.sql.migrations import VERSION
from tests.compatibility import sample
from tests.support.postgres import Server

HERE = Path(__file__).parent
SCHEMA = "hivemem_kept"
UNPORTABLE = re.compile(r"^(--|\\(un)?restrict |SET transaction_timeout |$).*\n", re.M)
"""Comments, psql's own commands, and a setting that older servers lack."""


def keep(target, readings):
    with hivemem.open(target) as db:
        sample.fill(db)
        readings.write_text(json.dumps(sample.readings(db), indent=1) + "\n", encoding="utf-8")


def main():
    folder = HERE / f"version-{VERSION}"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        keep(file := Path(scratch, "kept.hive"), folder / "sqlite.json")
        (folder / "sqlite.hive.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
        with hivemem.open(file) as db:
            db.export(lines := Path(scratch, "dump.jsonl"))
        (folder / "dump.jsonl.gz").write_bytes(gzip.compress(lines.read_bytes(), mtime=0))
    with Server() as server:
        keep(f"{server.url}?schema={SCHEMA}", folder / "postgres.json")
        options = [f"--schema={SCHEMA}", "--rows-per-insert=1000", "--no-owner", "--no-privileges"]
        command = [server.bin / "pg_dump", *options, server.url]
        dump = subprocess.check_output(command, encoding="utf-8")
        (folder / "postgres.sql").write_text(UNPORTABLE.sub("", dump), encoding="utf-8")


if __name__ == "__main__":
    main()
