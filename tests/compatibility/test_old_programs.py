"""Programs that were written for release 1 run on this code."""

import ast
import re
import subprocess
import sys
from collections import defaultdict

import pytest

from scripts import api_list

FUNCTION = re.compile(r"(?P<name>[\w. ]+)\((?P<parameters>.*)\) -> (?P<result>.+)")
OPTION = re.compile(r"(?P<name>(?:hivemem |mcp tool \w+ takes ).+?): (?P<facts>.+)")


def test_the_examples_of_its_manual_run(release, tmp_path):
    """By its own runner, which imports the code under test."""
    runner = [sys.executable, "-m", "pytest", "--noconftest", "-p", "no:cacheprovider"]
    command = [*runner, f"--basetemp={tmp_path}", "tests/test_docs.py::test_the_examples_run"]
    done = subprocess.run(command, cwd=release.source, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_its_example_program_runs(release, tmp_path):
    command = [sys.executable, release.source / "examples/three_agents.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr


def test_all_of_its_api_is_still_accepted(release):
    promised = (release.source / "tests/compatibility/api.txt").read_text("utf-8").splitlines()
    assert broken(promised, api_list.listed()) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f(a: int) -> int", "g(a: int) -> int"),
        ("f(a: int) -> int", "f(a: int) -> str"),
        ("f(a: int) -> int", "f(b: int) -> int"),
        ("f(a: int) -> int", "f(*, a: int) -> int"),
        ("f(a: int) -> int", "f(a: int, *, b: int) -> int"),
        ("f(a: int=1) -> int", "f(a: int=2) -> int"),
        ("f(a: int | None) -> int", "f(a: int) -> int"),
        ("f(a: int, **more: int) -> int", "f(a: int) -> int"),
        ("hivemem list --as: a|b", "hivemem list --as: a"),
        ("hivemem list --db: text", "hivemem list --db: text, required"),
        ("hivemem list -k: integer, default 5", "hivemem list -k: integer, default 6"),
        ("hivemem list", "hivemem list\nhivemem list --new: text, required"),
        ("mcp tool get gives id: string, required", "mcp tool get gives id: string"),
    ],
)
def test_a_narrower_api_would_be_noticed(old, new):
    assert broken([old], new.splitlines()) != []


def broken(promised, current):
    """The lines of the API lists that would stop an old program."""
    by_name = defaultdict(list)
    for line in current:
        by_name[name_of(line)].append(line)
    lost = [old for old in promised if not any(accepts(new, old) for new in by_name[name_of(old)])]
    names = set(map(name_of, promised))
    callers = names | {name.partition(" takes ")[0] for name in names}
    added = (OPTION.fullmatch(line) for line in current if name_of(line) not in names)
    return lost + [
        option[0]
        for option in filter(None, added)
        if "required" in option["facts"]
        and re.split(" -| argument | takes ", option["name"])[0] in callers
    ]


def name_of(line):
    parts = FUNCTION.fullmatch(line) or OPTION.fullmatch(line)
    return parts["name"] if parts else line


def accepts(new, old):
    if new == old:
        return True
    if FUNCTION.fullmatch(old):
        return function_accepts(FUNCTION.fullmatch(new), FUNCTION.fullmatch(old))
    (types, *facts), (old_types, *old_facts) = (
        OPTION.fullmatch(line)["facts"].split(", ") for line in (new, old)
    )
    optional = [fact for fact in old_facts if fact != "required"]
    return {*types.split("|")} >= {*old_types.split("|")} and facts in (old_facts, optional)


def function_accepts(new, old):
    found = parameters(new["parameters"])
    for place, (types, default) in parameters(old["parameters"]).items():
        new_types, new_default = found.pop(place, (set(), None))
        if not types <= new_types or default not in (None, new_default):
            return False
    return new["result"] == old["result"] and all(default for _, default in found.values())


def parameters(text):
    """Each one's types and default, by its name and its position or kind."""
    declared = ast.parse(f"def f({text}): ...").body[0].args
    defaults = [None] * (len(declared.args) - len(declared.defaults)) + declared.defaults
    found = [(at, one, defaults[at]) for at, one in enumerate(declared.args)]
    found += [
        ("keyword", *pair) for pair in zip(declared.kwonlyargs, declared.kw_defaults, strict=True)
    ]
    found += [("*", declared.vararg, ast.Tuple([])), ("**", declared.kwarg, ast.Dict([], []))]
    return {
        (place, one.arg): (
            {*ast.unparse(one.annotation).split(" | ")},
            default and ast.unparse(default),
        )
        for place, one, default in found
        if one
    }
