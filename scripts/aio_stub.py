"""Writes the types of `hivemem.aio` from the classes in `hivemem.api`.

python scripts/aio_stub.py           after any change to a signature or docstring in api/
python scripts/aio_stub.py --check   show how the stub has drifted, and fail if it has
"""

import ast
import difflib
import inspect
import re
import subprocess
import sys
from pathlib import Path

import hivemem
from hivemem.aio import twins

STUB = Path(hivemem.__file__).parent / "aio" / "__init__.pyi"
HEADER = """\
# Generated from hivemem.api by `python scripts/aio_stub.py`. Do not edit.

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable, Sequence
from typing import Any, Self

from hivemem.aio.handle import Handle, Opening
from hivemem.aio.watch import Watch as Watch
from hivemem.model.results import Hit
"""
ALIASES = {"Rerank": "Callable[[str, Sequence[Hit]], Iterable[float]]"}
STREAMED_INPUTS = {("record_many", "experiences")}
RETURNS = {"opening": "Opening[{}]", "stream": "Async{}"}


class AcceptAsync(ast.NodeTransformer):
    """Lets a caller's function or handle be an async one."""

    def visit_Name(self, node):
        return self.visit(expression(ALIASES[node.id])) if node.id in ALIASES else node

    def visit_Attribute(self, node):
        """A handle that is named by its module may be given in either form."""
        either = f"{node.attr} | {ast.unparse(node)}"
        return expression(either) if node.attr in twins.originals() else node

    def visit_Subscript(self, node):
        if ast.unparse(node.value) == "Callable":
            result = ast.unparse(node.slice.elts[1])
            if "Awaitable" not in result:
                node.slice.elts[1] = expression(f"Awaitable[{result}] | {result}")
        return node


def expression(text):
    return ast.parse(text, mode="eval").body


def signature(function):
    """The declaration of a function's twin."""
    [node] = ast.parse(inspect.cleandoc("\n" + inspect.getsource(function))).body
    is_property = any("property" in ast.unparse(one) for one in node.decorator_list)
    style = "immediate" if is_property else twins.style_of(function)
    for argument in (*node.args.args, *node.args.kwonlyargs):
        if (node.name, argument.arg) in STREAMED_INPUTS:
            given = ast.unparse(argument.annotation)
            argument.annotation = expression(f"{given} | Async{given}")
        elif argument.annotation:
            argument.annotation = AcceptAsync().visit(argument.annotation)
    node.args.defaults = [simple(value) for value in node.args.defaults]
    node.args.kw_defaults = [value and simple(value) for value in node.args.kw_defaults]
    node.returns = expression(RETURNS.get(style, "{}").format(ast.unparse(node.returns)))
    node.body = node.body[:1] if ast.get_docstring(node) else [ast.Expr(ast.Constant(...))]
    node.decorator_list = [expression("property")] if is_property else []
    if style == "awaited":
        return ast.AsyncFunctionDef(**vars(node))
    return node


def simple(default):
    """A named constant is not in the stub's scope."""
    return default if isinstance(default, ast.Constant) else ast.Constant(...)


def twin(original):
    [node] = ast.parse(f"class {original.__name__}(Handle): {inspect.getdoc(original)!r}").body
    for name, member in vars(original).items():
        function = member.fget if isinstance(member, property) else member
        if not name.startswith("_") and inspect.isfunction(function):
            node.body.append(signature(function))
    if hasattr(original, "__enter__"):
        entered = original.__enter__.__annotations__["return"]
        node.body += ast.parse(
            f"async def __aenter__(self) -> {getattr(entered, '__name__', entered)}: ...\n"
            "async def __aexit__(self, *exception: object) -> None: ..."
        ).body
    return node


def origins(module):
    """For each name in a module: the statement that imports it, up to any `as`."""
    found = {name: f"from {module.__name__} import {name}" for name in vars(module)}
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
            found |= {alias.asname or alias.name: f"{start} {alias.name}" for alias in node.names}
    return found


def imports(parts):
    """The stub's imports. A name that two modules use differently is renamed for the second."""
    bound = {}
    for declarations, source in parts:
        known = origins(inspect.getmodule(source))
        for node in ast.walk(declarations):
            if isinstance(node, ast.Name) and node.id in known.keys() - twins.originals().keys():
                origin = known[node.id]
                if bound.setdefault(node.id, origin) != origin:
                    node.id = f"_{source.__name__}{node.id}"
                    bound[node.id] = origin
    return [
        origin if origin.endswith(f" {name}") else f"{origin} as {name}"
        for name, origin in sorted(bound.items())
    ]


def ruff(text, *arguments):
    command = [sys.executable, "-m", "ruff", *arguments, "--quiet", f"--stdin-filename={STUB}"]
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, check=True, encoding="utf-8"
    ).stdout


def generated():
    originals = [kind for name, kind in sorted(twins.originals().items()) if name != "Watch"]
    parts = [(signature(hivemem.open), hivemem.open), *((twin(kind), kind) for kind in originals)]
    exported = f"__all__ = {hivemem.aio.__all__}"
    lines = [HEADER, *imports(parts), exported, *(ast.unparse(node) for node, _ in parts)]
    tidy = ruff(
        "\n".join(lines), "check", "--fix-only", "--unsafe-fixes", "--select=I,F401,F811,UP037"
    )
    return ruff(re.sub(r"\n{3,}", "\n\n", tidy), "format")


if __name__ == "__main__":
    text = generated()
    if sys.argv[1:] == ["--check"]:
        stored = STUB.read_text(encoding="utf-8")
        drift = "".join(difflib.unified_diff(stored.splitlines(True), text.splitlines(True), n=1))
        sys.exit(f"{drift}\nRun `python scripts/aio_stub.py`." if drift else 0)
    STUB.write_text(text, encoding="utf-8")
