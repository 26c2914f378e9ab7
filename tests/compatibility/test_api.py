"""The public API is the recorded one, and all of it is documented."""

import ast
import inspect
import re
from dataclasses import is_dataclass
from pathlib import Path

import hivemem
from scripts import api_list

ROOT = Path(__file__).parents[2]
REFERENCE = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/reference/api/*.md"))


def code_in(text):
    """The words of its code spans and examples."""
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.S))))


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


def test_every_field_is_described_in_the_docstring_of_its_class():
    for name, kind in classes().items():
        if is_dataclass(kind):
            described = re.findall(r"^    (\w+): ", inspect.getdoc(kind), re.M)
            assert described == [one for one in inspect.get_annotations(kind) if one != "_"], name


def test_every_public_name_is_in_the_reference():
    """mkdocstrings turns a line `::: name` into that name's docstring and those of its members."""
    names = api_list.exported().keys() - {"hivemem.aio", "hivemem.__version__"}
    names |= {name for name, *_ in api_list.adapters()}
    for name, kind in api_list.handles().items():
        names.add(f"{'hivemem' if name in hivemem.__all__ else kind.__module__}.{name}")
    assert names - set(re.findall(r"^::: (\S+)$", REFERENCE, re.M)) == set()


def test_the_reference_lists_every_member_of_a_collective():
    """Its page names them to set their order, and would leave out one that is not named."""
    [listed] = re.findall(r"members: \[(.*?)\]", REFERENCE, re.S)
    assert set(re.findall(r"\w+", listed)) == api_list.members(hivemem.Collective).keys()


def test_the_reference_mentions_what_has_no_docstring_of_its_own():
    names = {"__version__", *api_list.variables()}
    names |= {route.path.lstrip("/") for route in api_list.routes()}
    names |= {tool.name for tool in api_list.calls.described()}
    assert names - code_in(REFERENCE) == set()
    assert [name for name in hivemem.aio.__all__ if f"`hivemem.aio.{name}`" not in REFERENCE] == []


def test_every_method_and_command_is_also_on_a_page_that_explains_it():
    pages = [page for page in ROOT.glob("docs/**/*.md") if page.parent.name != "api"]
    words = set().union(*(code_in(page.read_text(encoding="utf-8")) for page in pages))
    names = {f"{name}.{one}" for name, kind in classes().items() for one in api_list.members(kind)}
    names |= {path.replace(" ", ".") for path, _ in api_list.commands()}
    missing = sorted(name for name in names if name.rpartition(".")[2] not in words)
    assert not missing, ", ".join(missing)
