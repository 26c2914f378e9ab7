"""Set up hivemem in .venv and run it. Needs only Python 3.11 or later.

python dev.py demo                       install, then run the demo
python dev.py test [pytest args]         install, then lint, check types and run the tests
python dev.py docs [serve]               build the manual into site/, or serve it as you edit
python dev.py citus URL|ARCHIVE [args]   test on a Citus cluster, or on one built from its source
python dev.py frameworks [name] [args]   test the CrewAI, PraisonAI and deepstrike adapters
python dev.py versions [name] [args]     test with the lowest and the newest dependencies
python dev.py wheels                     check that each supported platform has every wheel
python dev.py bench [args]               install the other vector stores, then run a benchmark
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (the first thing that an older Python runs)
    sys.exit("hivemem needs Python 3.11 or later.")

import tomllib

ROOT = Path(__file__).resolve().parent
PYPROJECT = ROOT / "pyproject.toml"
PROJECT = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]

# Frameworks that are heavy or clash with the others. Each has an environment of its own, tests in
# tests/frameworks/test_<name>.py, and here its extra and any release that the tests are for.
FRAMEWORKS = {
    "crewai": ["crewai"],
    "praisonai": ["praisonai"],
    "deepstrike_dreams": ["deepstrike", "deepstrike==0.2.39"],
    "deepstrike_memory": ["deepstrike", "deepstrike==0.2.62"],
}
SEPARATE_EXTRAS = {extra for extra, *_ in FRAMEWORKS.values()}
SHARED_EXTRAS = sorted(PROJECT["optional-dependencies"].keys() - SEPARATE_EXTRAS)
# Each worker starts its own PostgreSQL and loads the model, hence the cap.
IN_PARALLEL = ["-n", "auto", "--maxprocesses", "4"]

# The two ends of the declared ranges, each with its Python.
PYTHONS = {"lowest": "3.11", "newest": "3.14"}
# What runs at both ends: tests that between them use every direct dependency.
CORE_TESTS = [
    "tests/adapters",  # langchain-core, langgraph, langgraph-checkpoint, openai-agents
    "tests/aio/test_calls.py",  # asyncio
    "tests/aio/test_types.py::test_each_handle_has_a_whole_twin",  # 3.14's lazy annotations
    "tests/assistants/test_init.py",  # tomlkit
    "tests/cli/test_commands.py",  # click
    "tests/cli/test_conduct.py",  # rich, lazy-loader
    "tests/embed/test_cross_encoder.py",  # tokenizers
    "tests/embed/test_local.py",  # onnx
    "tests/embed/test_minilm.py",  # huggingface-hub, onnxruntime
    "tests/experiences/test_recording.py",  # apsw
    "tests/importing/test_notes.py",  # dulwich, pyyaml
    "tests/index/test_snapshots.py",  # rabitqlib
    "tests/mcp/test_team.py",  # psutil
    "tests/mcp/test_transports.py",  # mcp
    "tests/passages/test_finding.py",  # semantic-text-splitter
    "tests/postgres/test_connecting.py",  # psycopg
    "tests/search/test_languages.py",  # pystemmer
    "tests/search/test_search.py",  # numpy
    "tests/server/test_requests.py",  # prometheus-client, starlette, uvicorn
    "tests/server/test_syncing.py",  # httpx, websockets
    "tests/tracing",  # opentelemetry-api
]

# The platforms that docs/how-to/install.md promises wheels for, under uv's names, each with the
# oldest and the newest Python that it has them for.
PLATFORMS = {
    "x86_64-manylinux_2_28": ["3.11", "3.14"],
    "aarch64-manylinux_2_28": ["3.11", "3.14"],
    "aarch64-apple-darwin": ["3.11", "3.14"],
    "x86_64-apple-darwin": ["3.11", "3.13"],
    "x86_64-pc-windows-msvc": ["3.11", "3.14"],
}
OLDEST_MACOS = "14.0"


class Environment:
    """A virtual environment in the checkout. The uv in .venv installs into all of them."""

    def __init__(self, purpose=None, python=sys.executable):
        self.python = python
        self.folder = ROOT / (f".venv-{purpose}" if purpose else ".venv")
        self.bin = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.variables = {
            **os.environ,
            "PATH": f"{self.bin}{os.pathsep}{os.environ.get('PATH', '')}",
            "VIRTUAL_ENV": str(self.folder),
        }
        # uv compiles nothing, so with this set every process would compile all that it imports.
        self.variables.pop("PYTHONDONTWRITEBYTECODE", None)

    def install(self, extras=(), groups=(), options=()):
        """Install the project, unless this request was already met for this pyproject.toml."""
        request = ["-e", f".[{','.join(extras)}]" if extras else ".", *options]
        request += [f"--group={group}" for group in groups]
        digest = hashlib.sha256(PYPROJECT.read_bytes() + repr((ROOT, request)).encode())
        stamp = self.folder / f"installed-{digest.hexdigest()[:16]}"
        if stamp.exists() and "--upgrade" not in options:
            return
        main = with_uv()
        if not self.bin.exists():
            self._call([self.python, "-m", "venv", "--without-pip", self.folder])
        for earlier in self.folder.glob("installed-*"):
            earlier.unlink()
        main.run("uv", "pip", "install", "-q", "--python", self.folder, *request)
        stamp.touch()

    def run(self, program, *arguments):
        print(">", program, *arguments, file=sys.stderr, flush=True)
        self._call([self.bin / program, *arguments])

    def _call(self, command, **options):
        if status := subprocess.run(command, cwd=ROOT, env=self.variables, **options).returncode:
            sys.exit(status)

    def _follow_pip_index(self):
        """uv installs much faster than pip, but does not read the mirror that pip is set to."""
        listing = [self.bin / "python", "-m", "pip", "config", "list"]
        lines = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
        settings = dict(line.split("=", 1) for line in lines if "=" in line)
        for section in (":env:", "install", "global"):
            if index := settings.get(f"{section}.index-url"):
                self.variables.setdefault("UV_DEFAULT_INDEX", index.strip("'"))


def with_uv():
    main = Environment()
    if not any(main.bin.glob("uv*")):
        main._call([sys.executable, "-m", "venv", main.folder])
        main.run("python", "-m", "pip", "install", "-q", "--disable-pip-version-check", "uv")
    main._follow_pip_index()
    return main


def chosen(names, arguments):
    """The name that the arguments start with, or else all names; and the other arguments."""
    if not arguments or arguments[0].startswith("-"):
        return list(names), arguments
    if arguments[0] not in names:
        sys.exit(f"There is no {arguments[0]!r}. Choose from {', '.join(names)}.")
    return arguments[:1], arguments[1:]


def demo(arguments):
    environment = Environment()
    environment.install()
    environment.run("hivemem", "demo", *arguments)


def for_tests():
    environment = Environment()
    environment.install(SHARED_EXTRAS, ["dev", "docs"])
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
    names, arguments = chosen(FRAMEWORKS, arguments)
    for name in names:
        extra, *pins = FRAMEWORKS[name]
        environment = Environment(name)
        environment.install([extra, "postgres"], ["frameworks"], pins)
        environment.run("pytest", f"tests/frameworks/test_{name}.py", *arguments)


def find_python(version):
    """That Python from PATH, or else from conda-forge."""
    prefix = ROOT / f".venv-python{version}"
    installed = prefix / ("python.exe" if os.name == "nt" else "bin/python")
    is_wanted = f"import sys; sys.exit(not sys.version.startswith('{version}.'))"
    for candidate in (sys.executable, f"python{version}", installed):
        # A version manager's shim can be on PATH and still fail to run.
        found = shutil.which(candidate)
        if found and not subprocess.run([found, "-c", is_wanted], capture_output=True).returncode:
            return found
    if not shutil.which("micromamba"):
        sys.exit(f"Put python{version} on PATH, or micromamba, which can install it.")
    create = ["micromamba", "create", "-qy", "-p", prefix, "--override-channels"]
    Environment()._call([*create, "-c", "conda-forge", f"python={version}"])
    return installed


def lower_bounds():
    """Each direct dependency, pinned to its lower bound.

    uv's `--resolution lowest-direct` would quietly take a later release where the bound cannot be
    installed, and leave the bound untested.
    """
    requirements = list(PROJECT["dependencies"])
    for extra in SHARED_EXTRAS:
        requirements += PROJECT["optional-dependencies"][extra]
    if unbounded := [one for one in requirements if ">=" not in one.partition(";")[0]]:
        sys.exit(f"Give a lower bound to {', '.join(unbounded)} in pyproject.toml.")
    return sorted({re.sub(r">=([^,;]+)[^;]*", r"==\1", one, count=1) for one in requirements})


def versions(arguments):
    names, arguments = chosen(PYTHONS, arguments)
    has_paths = any(argument.startswith("tests") for argument in arguments)
    for name in names:
        environment = Environment(name, find_python(PYTHONS[name]))
        options = lower_bounds() if name == "lowest" else ["--upgrade"]
        environment.install(SHARED_EXTRAS, ["test"], ["--only-binary=:all:", *options])
        environment.run("pytest", *IN_PARALLEL, *([] if has_paths else CORE_TESTS), *arguments)


def wheels(arguments):
    main = with_uv()
    main.variables["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
    resolve = [main.bin / "uv", "pip", "compile", "-q", "--only-binary=:all:", PYPROJECT]
    resolve += ["--python", main.folder]  # Or uv would search the machine for each version.
    for platform, pythons in PLATFORMS.items():
        for python in pythons:
            for extras in (SHARED_EXTRAS, *([extra] for extra in sorted(SEPARATE_EXTRAS))):
                if extras == ["crewai"] and (python == "3.14" or platform == "x86_64-apple-darwin"):
                    continue  # CrewAI needs Python 3.13 or earlier, and lancedb another Mac.
                print(f"{platform}, Python {python}: {', '.join(extras)}", flush=True)
                target = [f"--python-platform={platform}", f"--python-version={python}"]
                wanted = [f"--extra={extra}" for extra in extras]
                main._call([*resolve, *target, *wanted, *arguments], stdout=subprocess.DEVNULL)


def bench(arguments):
    environment = Environment("bench")
    environment.install(
        ["postgres", "server", "langgraph", "langchain", "openai-agents"], ["bench"]
    )
    environment.run("python", "-m", "benchmarks", *arguments)


COMMANDS = {
    command.__name__: command
    for command in (demo, test, docs, citus, frameworks, versions, wheels, bench)
}

if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or ["--help"]
    if name not in COMMANDS:
        print(__doc__)
        sys.exit(0 if name in {"-h", "--help"} else 2)
    try:
        COMMANDS[name](arguments)
    except KeyboardInterrupt:
        sys.exit(130)
