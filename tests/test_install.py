"""What a user installs works on its own, away from this checkout and its development tools."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LESSON = "Validate user input before processing"
# These would lead the new environment, or git, back to this checkout or a developer's database.
LEAKS = ("PYTHONPATH", "VIRTUAL_ENV", "HIVEMEM_DB", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")


def run(folder, *command):
    variables = {name: value for name, value in os.environ.items() if name not in LEAKS}
    done = subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def tool(name):
    beside_python = shutil.which(name, path=Path(sys.executable).parent)
    return beside_python or shutil.which(name) or pytest.skip(f"{name} is not installed")


def wheel(folder):
    # uv builds the source archive and then the wheel from it, which checks both.
    run(folder, tool("uv"), "build", "--python", sys.executable, "--out-dir", "dist", ROOT)
    (built,) = folder.glob("dist/*.whl")
    return built


def git_url(folder):
    """Commit the files as they are now to a new repository, leaving this one untouched."""
    repository = folder / "repository.git"
    run(folder, tool("git"), "init", "--bare", repository)
    git = [tool("git"), f"--git-dir={repository}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    run(ROOT, *git, "add", "--all")
    run(ROOT, *git, *author, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot")
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_clean_install_records_and_searches_text(source, tmp_path):
    venv = tmp_path / "venv"
    programs = venv / ("Scripts" if os.name == "nt" else "bin")
    run(tmp_path, tool("uv"), "venv", "--python", sys.executable, venv)
    run(tmp_path, tool("uv"), "pip", "install", "--python", venv, source(tmp_path))

    module = run(tmp_path, programs / "python", "-c", "import hivemem; print(hivemem.__file__)")
    package = Path(module.strip()).parent
    assert package.resolve().is_relative_to(venv.resolve())
    assert (package / "py.typed").exists()

    for text in ("Bananas ripen faster in a paper bag", LESSON, "The office shuts at six"):
        run(tmp_path, programs / "hivemem", "record", text, "--db", "team.hive")
    # The query shares no word with the lesson, so only the model can find it.
    query = "sanitise untrusted form data"
    found = run(tmp_path, programs / "hivemem", "search", query, "--db", "team.hive", "--json")
    assert LESSON in json.dumps(json.loads(found)[0])
