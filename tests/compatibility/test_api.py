"""The public API is the recorded one, and all of it is documented."""

import ast
import inspect
import re
from pathlib import Path

import hivemem
from scripts import api_list

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs/reference/api/index.md").read_text(encoding="utf-8")


def code_in(text):
    """The words of its code spans and examples."""
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.S))))


def rows_about(name):
    """The reference's rows that name a class, or the attribute for it, in their first cell."""
    first_cell = rf"^\| [^|]*`(?:{name}|\w+\.{name.lower()})`.*"
    return " ".join(re.findall(first_cell, REFERENCE, re.M))


def classes():
    exported = {name: one for name, one in api_list.exported().items() if inspect.isclass(one)}
    return {kind.__name__: kind for kind in (*exported.values(), *api_list.handles().values())}


def test_the_api_is_the_recorded_one():
    recorded = set(api_list.RECORD.read_text(encoding="utf-8").splitlines())
    found = set(api_list.listed())
    assert sorted(recorded - found) == [], "Released names keep working: see docs/contributing.md."
    assert sorted(found - recorded) == [], "If this is meant, run `python scripts/api_list.py`."


def test_every_public_name_has_a_docstring():
    functions = {name: one for name, one in api_list.exported().items() if inspect.isfunction(one)}
    for name, kind in classes().items():
        functions |= {f"{name}.{one}": getattr(kind, one) for one in api_list.members(kind)}
    bare = [name for name, function in functions.items() if not inspect.getdoc(function)]
    # A dataclass makes up a `__doc__`, so the source is asked.
    declared = [(name, api_list.source(kind)) for name, kind in classes().items()]
    declared += [(name, node) for name, node, _ in api_list.adapters()]
    bare += [name for name, node in declared if not ast.get_docstring(node)]
    bare += [path for path, command in api_list.commands() if not command.help]
    assert bare == []


def test_every_public_name_is_in_the_reference():
    names = {*hivemem.__all__, *hivemem.server.__all__, *api_list.variables()}
    names |= {name.rpartition(".")[2] for name, *_ in api_list.adapters()}
    names |= {route.path.lstrip("/") for route in api_list.routes()}
    names |= {tool.name for tool in api_list.calls.described()}
    assert names - code_in(REFERENCE) == set()
    for name, kind in classes().items():
        assert api_list.members(kind).keys() - code_in(rows_about(name)) == set(), name


def test_every_method_and_command_is_also_on_a_page_that_explains_it():
    pages = [page for page in ROOT.glob("docs/**/*.md") if page.parent.name != "api"]
    words = set().union(*(code_in(page.read_text(encoding="utf-8")) for page in pages))
    names = {f"{name}.{one}" for name, kind in classes().items() for one in api_list.members(kind)}
    names |= {path.replace(" ", ".") for path, _ in api_list.commands()}
    missing = sorted(name for name in names if name.rpartition(".")[2] not in words)
    assert not missing, ", ".join(missing)
