"""Set up hivemem in .venv and run it. Needs only Python 3.11 or later.

python dev.py demo                       install, then run the demo
python dev.py test [pytest args]         install, then lint, check types and run the tests
python dev.py docs [serve]               build the manual into site/, or serve it as you edit
python dev.py citus URL|ARCHIVE [args]   test on a Citus cluster, or on one built from its source
python dev.py frameworks [name] [args]   test the CrewAI, PraisonAI and deepstrike adapters
python dev.py bench [args]               install the other vector stores, then run a benchmark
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

# Frameworks that are heavy or clash with the others. Each has an environment of its own, tests in
# tests/frameworks/test_<name>.py, and here its extra and any release that the tests are for.
FRAMEWORKS = {
    "crewai": ["crewai"],
    "praisonai": ["praisonai"],
    "deepstrike_dreams": ["deepstrike", "deepstrike==0.2.39"],
    "deepstrike_memory": ["deepstrike", "deepstrike==0.2.62"],
}
SEPARATE_EXTRAS = {extra for extra, *_ in FRAMEWORKS.values()}
# Each worker starts its own PostgreSQL and loads the model, hence the cap.
IN_PARALLEL = ["-n", "auto", "--maxprocesses", "4"]


class Environment:
    """A virtual environment in the checkout. The uv in .venv installs into all of them."""

    def __init__(self, purpose=None):
        self.folder = ROOT / (f".venv-{purpose}" if purpose else ".venv")
        self.bin = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.variables = {
            **os.environ,
            "PATH": f"{self.bin}{os.pathsep}{os.environ.get('PATH', '')}",
            "VIRTUAL_ENV": str(self.folder),
        }
        # uv compiles nothing, so with this set every process would compile all that it imports.
        self.variables.pop("PYTHONDONTWRITEBYTECODE", None)

    def install(self, extras=(), groups=(), pins=()):
        """Install the project, unless this request was already met for this pyproject.toml."""
        request = ["-e", f".[{','.join(extras)}]" if extras else ".", *pins]
        request += [f"--group={group}" for group in groups]
        digest = hashlib.sha256(PYPROJECT.read_bytes() + repr((ROOT, request)).encode())
        stamp = self.folder / f"installed-{digest.hexdigest()[:16]}"
        if stamp.exists():
            return
        main = Environment()
        if not any(main.bin.glob("uv*")):
            main._call([sys.executable, "-m", "venv", main.folder])
            main.run("python", "-m", "pip", "install", "-q", "--disable-pip-version-check", "uv")
        if not self.bin.exists():
            self._call([sys.executable, "-m", "venv", "--without-pip", self.folder])
        for earlier in self.folder.glob("installed-*"):
            earlier.unlink()
        main._follow_pip_index()
        main.run("uv", "pip", "install", "-q", "--python", self.folder, *request)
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


def for_tests():
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    environment = Environment()
    extras = sorted(project["optional-dependencies"].keys() - SEPARATE_EXTRAS)
    environment.install(extras, ["dev", "docs"])
    return environment


def test(arguments):
    environment = for_tests()
    environment.run("ruff", "check")
    environment.run("ruff", "format", "--check")
    environment.run("mypy")
    environment.run("lint-imports")
    environment.run("pytest", *IN_PARALLEL, *arguments)


def docs(arguments):
    command = ["serve", *arguments[1:]] if arguments[:1] == ["serve"] else ["build", *arguments]
    for_tests().run("mkdocs", *command, "--strict")


def citus(arguments):
    if not arguments or arguments[0].startswith("-"):
        sys.exit("Give the URL of a Citus cluster's coordinator, or an archive of Citus's source.")
    cluster, *arguments = arguments
    is_url = "://" in cluster
    if not (is_url or Path(cluster).is_file()):
        sys.exit(f"{cluster} is neither a URL nor a file.")
    environment = for_tests()
    environment.variables["HIVEMEM_TEST_CITUS"] = (
        cluster if is_url else str(Path(cluster).resolve())
    )
    if not is_url:  # Compiling here turns a failure into one message, not one for every test.
        environment.run("python", "-m", "tests.support.citus")
    environment.run("pytest", *IN_PARALLEL, *arguments)


def frameworks(arguments):
    names = list(FRAMEWORKS)
    if arguments and not arguments[0].startswith("-"):
        name, *arguments = arguments
        if name not in FRAMEWORKS:
            sys.exit(f"There is no framework {name!r}. Choose from {', '.join(FRAMEWORKS)}.")
        names = [name]
    for name in names:
        extra, *pins = FRAMEWORKS[name]
        environment = Environment(name)
        environment.install([extra, "postgres"], ["frameworks"], pins)
        environment.run("pytest", f"tests/frameworks/test_{name}.py", *arguments)


def bench(arguments):
    environment = Environment("bench")
    environment.install(
        ["postgres", "server", "langgraph", "langchain", "openai-agents"], ["bench"]
    )
    environment.run("python", "-m", "benchmarks", *arguments)


COMMANDS = {command.__name__: command for command in (demo, test, docs, citus, frameworks, bench)}

if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or ["--help"]
    if name not in COMMANDS:
        print(__doc__)
        sys.exit(0 if name in {"-h", "--help"} else 2)
    try:
        COMMANDS[name](arguments)
    except KeyboardInterrupt:
        sys.exit(130)
