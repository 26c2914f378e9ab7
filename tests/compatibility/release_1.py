"""Release 1, built from its commit and installed apart from the code under test."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from uv import find_uv_bin

COMMIT = "134706a"
ONLY_IT_NEEDS = ["turbovec>=1.1.2,<1.2"]
"""It finds its other dependencies in the tests' own environment."""
HERE = Path(__file__).parent


class Release:
    """`source` has the files of its commit, and `site` the package that was built from them."""

    def __init__(self, cache):
        folder = cache / f"{COMMIT}-{sys.implementation.cache_tag}"
        self.source, self.site = folder / "source", folder / "site"
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                _install(built := Path(scratch, "built"))
                with suppress(OSError):  # Another worker was first.
                    built.rename(folder)

    def start(self, *arguments, **options):
        """A Python process in which `import hivemem` gives this release."""
        variables = {**os.environ, "PYTHONPATH": f"{self.site}{os.pathsep}{self.source}"}
        command = [sys.executable, "-P", *map(str, arguments)]
        return subprocess.Popen(command, env=variables, encoding="utf-8", **options)


def _install(folder):
    folder.mkdir()
    archive = folder / "source.zip"
    command = ["git", "archive", f"--output={archive}", COMMIT]
    done = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True)
    if done.returncode:
        pytest.skip(
            f"Release 1 is built from commit {COMMIT}, which this checkout lacks. Use a full clone,"
            f" or run `git fetch --unshallow`. Git said: {done.stderr.strip()}"
        )
    shutil.unpack_archive(archive, folder / "source")
    where = ["--python", sys.executable, "--target", folder / "site"]
    install = [find_uv_bin(), "pip", "install", "--quiet", "--no-deps", "--compile-bytecode"]
    subprocess.run([*install, *where, folder / "source", *ONLY_IT_NEEDS], check=True, cwd=folder)


class RefusedError(Exception):
    """Release 1 raised one of its own errors. The text starts with the name of the class."""


class Interpreter:
    """A process of release 1 that runs the code it is sent, and keeps its variables."""

    def __init__(self, release):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = release.start(HERE / "interpreter.py", **pipes)
        assert Path(self("hivemem.__file__")).is_relative_to(release.site)

    def __call__(self, code, **variables):
        """The value of the code's last expression, as JSON values."""
        print(json.dumps([code, variables], default=str), file=self._process.stdin, flush=True)
        outcome, value = json.loads(self._process.stdout.readline())
        if outcome == "refused":
            raise RefusedError(value)
        assert outcome == "returned", value
        return value

    def close(self):
        self._process.kill()
        self._process.communicate()
