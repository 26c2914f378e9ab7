"""Set up hivemem in .venv and run it. Needs only Python 3.11 or later.

python dev.py demo                 install, then run the demo
python dev.py test [pytest args]   install, then lint, check types and run the tests
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (the first thing that an older Python runs)
    sys.exit("hivemem needs Python 3.11 or later.")

import tomllib

ROOT = Path(__file__).resolve().parent
PYPROJECT = ROOT / "pyproject.toml"

# Extras that `test` leaves out, because they are heavy or clash with the others. A command that
# tests one installs it in an Environment of its own.
SEPARATE_EXTRAS = set()


class Environment:
    """A virtual environment in the checkout."""

    def __init__(self, name=".venv"):
        self.folder = ROOT / name
        self.bin = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.variables = {
            **os.environ,
            "PATH": f"{self.bin}{os.pathsep}{os.environ.get('PATH', '')}",
            "VIRTUAL_ENV": str(self.folder),
        }

    def install(self, extras=(), groups=()):
        """Install the project, unless this request was already met for this pyproject.toml."""
        request = ["-e", f".[{','.join(extras)}]" if extras else "."]
        request += [f"--group={group}" for group in groups]
        digest = hashlib.sha256(PYPROJECT.read_bytes() + repr((ROOT, request)).encode())
        stamp = self.folder / f"installed-{digest.hexdigest()[:16]}"
        if stamp.exists():
            return
        if not any(self.bin.glob("uv*")):
            self._call([sys.executable, "-m", "venv", self.folder])
            self.run("python", "-m", "pip", "install", "-q", "--disable-pip-version-check", "uv")
        for earlier in self.folder.glob("installed-*"):
            earlier.unlink()
        self._follow_pip_index()
        self.run("uv", "pip", "install", "-q", *request)
        stamp.touch()

    def run(self, program, *arguments):
        print(">", program, *arguments, file=sys.stderr, flush=True)
        self._call([self.bin / program, *arguments])

    def _call(self, command):
        if status := subprocess.run(command, cwd=ROOT, env=self.variables).returncode:
            sys.exit(status)

    def _follow_pip_index(self):
        """uv installs much faster than pip, but does not read the mirror that pip is set to."""
        listing = [self.bin / "python", "-m", "pip", "config", "list"]
        lines = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
        settings = dict(line.split("=", 1) for line in lines if "=" in line)
        for section in (":env:", "install", "global"):
            if index := settings.get(f"{section}.index-url"):
                self.variables.setdefault("UV_DEFAULT_INDEX", index.strip("'"))


def demo(arguments):
    environment = Environment()
    environment.install()
    environment.run("hivemem", "demo", *arguments)


def test(arguments):
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    environment = Environment()
    environment.install(sorted(project["optional-dependencies"].keys() - SEPARATE_EXTRAS), ["dev"])
    environment.run("ruff", "check")
    environment.run("ruff", "format", "--check")
    environment.run("mypy")
    environment.run("lint-imports")
    # Each worker starts a PostgreSQL server and loads the model, hence the cap.
    environment.run("pytest", "-n", "auto", "--maxprocesses", "4", *arguments)


COMMANDS = {"demo": demo, "test": test}

if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or ["--help"]
    if name not in COMMANDS:
        print(__doc__)
        sys.exit(0 if name in {"-h", "--help"} else 2)
    try:
        COMMANDS[name](arguments)
    except KeyboardInterrupt:
        sys.exit(130)
