"""Records the public API in tests/compatibility/api.txt: `python scripts/api_list.py`.

Declarations are read from the source, so the list is the same on every version of Python, and needs
none of the frameworks.
"""

import ast
import inspect
import re
import textwrap
from copy import copy
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin

import click

import hivemem
from hivemem import aio, server
from hivemem.api.features import Features
from hivemem.api.recall import Recall
from hivemem.cli.dispatch import program
from hivemem.mcp import calls, resources

PACKAGE = Path(hivemem.__file__).parent
RECORD = Path(__file__).parents[1] / "tests" / "compatibility" / "api.txt"
BASES = (Recall, Features)  # They are not public, so their members count as their subclasses'.
PROTOCOLS = {"__bool__", "__contains__", "__enter__", "__iter__", "__len__", "__next__"}


def exported():
    """Each public object, by its full name."""
    return {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in (hivemem, server)
        for name in module.__all__
    }


@cache
def handles():
    """The classes of handles, exported or not. Only hivemem constructs them."""
    modules = [import_module(f"hivemem.api.{path.stem}") for path in PACKAGE.glob("api/[!_]*.py")]
    return {
        name: kind
        for module in modules
        for name, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__ and {*kind.__bases__} <= {object, *BASES}
        if not (name.startswith("_") or is_dataclass(kind) or kind in BASES)
    }


def members(kind):
    """The public methods and properties that hivemem gives a class, as functions."""
    found = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("hivemem."):
            found |= {name: getattr(one, "fget", one) for name, one in vars(base).items()}
    return {name: one for name, one in found.items() if name[0] != "_" and inspect.isfunction(one)}


def adapters():
    """Each adapter's full name, its declaration, and that of its constructor."""
    folder = PACKAGE / "adapters"
    for path in sorted(folder.glob("[!_]*")):
        files = sorted(path.glob("*.py")) if path.is_dir() else [path]
        known = _declared([*folder.glob("_*.py"), *files])
        for name in ast.literal_eval(known["__all__"].value):
            node = maker = known[name]
            while isinstance(maker, ast.ClassDef):
                own = [one for one in maker.body if getattr(one, "name", "") == "__init__"]
                maker = own[0] if own else known[maker.bases[0].id]
            yield f"hivemem.adapters.{path.stem}.{name}", node, maker


def commands(command=program, path="hivemem"):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def routes():
    with hivemem.open(":memory:") as db:
        return server.create_app(db).routes


def variables():
    sources = (path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    return sorted(set(re.findall(r"\bHIVEMEM_[A-Z_]+", "".join(sources))))


def listed():
    """A line for each thing that a release promises."""
    python = list(_python())
    lines = [*python, *_types_named_in(python), *_command_line(), *_network()]
    return sorted({*lines, *(f"variable {name}" for name in variables())})


def _python():
    for name, value in exported().items():
        if inspect.isfunction(value):
            yield _function(name, source(value))
        elif inspect.isclass(value):
            yield from _class(name, value)
        elif get_origin(value) is Literal:
            yield from (f"{name} may be {choice!r}" for choice in get_args(value))
        else:
            yield name
    for name, kind in handles().items():
        if name not in hivemem.__all__:
            yield from _class(f"handle {name}", kind)
    yield from (f"hivemem.aio.{name}" for name in aio.__all__)
    yield from (_function(name, maker) for name, _, maker in adapters())


def _class(name, kind):
    node = copy(source(kind))
    for base in {*kind.__bases__} & {*BASES}:
        node.bases, node.body = [], node.body + source(base).body
    for line in _declaration(name, node):
        if kind not in handles().values() or ".__init__(" not in line:
            yield line


def _declaration(name, node):
    if not isinstance(node, ast.ClassDef):
        yield f"{name} = {ast.unparse(node.value)}"
        return
    bases = ", ".join(map(ast.unparse, node.bases))
    yield f"{name}({bases})" if bases else name
    yield from (f"{name} position {at}: {field}" for at, field in enumerate(_positional(node), 1))
    for one in node.body:
        if isinstance(one, ast.AnnAssign) and one.target.id[0] != "_":
            yield f"{name}.{ast.unparse(one)}"
        elif isinstance(one, ast.FunctionDef | ast.AsyncFunctionDef) and (
            one.name[0] != "_" or one.name in {"__init__", *PROTOCOLS}
        ):
            yield _function(f"{name}.{one.name}", one)


def _positional(node):
    """The fields that a dataclass itself adds to its positional arguments, in order."""
    decorators = " ".join(map(ast.unparse, node.decorator_list))
    if "dataclass" not in decorators or "kw_only=True" in decorators:
        return
    for one in node.body:
        if isinstance(one, ast.AnnAssign):
            if "KW_ONLY" in ast.unparse(one.annotation):
                return
            if not re.search(r"kw_only=True|ClassVar", ast.unparse(one)):
                yield one.target.id


def _function(name, node):
    result = ast.unparse(node.returns)
    if any("property" in ast.unparse(one) for one in node.decorator_list):
        return f"{name}: {result}"
    arguments = re.sub(r"^self(, )?", "", ast.unparse(node.args))
    manner = "async " if isinstance(node, ast.AsyncFunctionDef) else ""
    return f"{name}({arguments}) -> {manner}{result}".replace("builtins.", "")


def _types_named_in(lines):
    """Types that are not exported, but whose fields and choices a caller relies on."""
    files = [_declared([path]) for path in (PACKAGE / "model").glob("*.py")]
    seen, found = set(hivemem.__all__), []
    while names := set(re.findall(r"\b[A-Z][a-z]\w+", " ".join([*lines, *found]))) - seen:
        seen |= names
        for known in files:
            for name in names & known.keys():
                found += _declaration(f"type {name}", known[name])
    return found


def _command_line():
    for path, command in commands():
        yield path
        arguments = [one for one in command.params if isinstance(one, click.Argument)]
        for one in command.params:
            about = one.to_info_dict()
            place = f"argument {arguments.index(one) + 1}" if one in arguments else None
            facts = [
                "|".join(map(str, about["type"].get("choices", [about["type"]["name"]]))),
                about["required"] and "required",
                (about["multiple"] or about["nargs"] < 0) and "repeated",
                about["default"] and f"default {about['default']}",
            ]
            spelled = place or " ".join([*one.opts, *one.secondary_opts])
            yield f"{path} {spelled}: {', '.join(filter(None, facts))}"


def _network():
    for route in routes():
        methods = sorted(getattr(route, "methods", ["WebSocket"]) or ["any method"])
        yield f"route {route.path}: {', '.join(methods)}"
    yield f"mcp resource {resources.RECENT.uri}"
    yield f"mcp resource {resources.MEMORY.uri_template}"
    for tool in calls.described():
        schemas = {"takes": tool.input_schema, "gives": tool.output_schema}
        for verb, schema in schemas.items():
            yield from _properties(f"mcp tool {tool.name} {verb} ", schema, schema.get("$defs"))


def _properties(prefix, schema, definitions):
    for name, field in schema.get("properties", {}).items():
        item = field.get("items", field)
        facts = [
            "|".join(item.get("enum", [])) or item.get("type"),
            "items" in field and "repeated",
            name in schema.get("required", ()) and "required",
            "default" in field and f"default {field['default']}",
        ]
        yield f"{prefix}{name}: {', '.join(filter(None, facts)) or 'object'}"
        if "$ref" in item:
            inner = definitions[item["$ref"].rpartition("/")[2]]
            yield from _properties(f"{prefix}{name}.", inner, definitions)


def source(value):
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def _declared(paths):
    """The classes, functions and constants of some files, by name."""
    known = {}
    for path in paths:
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef | ast.FunctionDef):
                known[node.name] = node
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                known[ast.unparse(getattr(node, "target", None) or node.targets[0])] = node
    return known


if __name__ == "__main__":
    RECORD.write_text("\n".join(listed()) + "\n", encoding="utf-8", newline="\n")
