"""Runs in release 1's process. It reads code from each line of its input, and answers on a line."""

import ast
import json
import sys
import textwrap
import traceback
from contextlib import ExitStack

import hivemem
from tests.compatibility import sample  # Release 1's own.

opened = ExitStack()


def connect(target):
    return opened.enter_context(hivemem.open(target, durability="fast"))


names = {"hivemem": hivemem, "sample": sample, "connect": connect, "opened": opened}


def run(code):
    tree = ast.parse(textwrap.dedent(code))
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    exec(ast.unparse(tree), names)
    return sample._plain(eval(ast.unparse(last), names))


for line in sys.stdin:
    code, variables = json.loads(line)
    names.update(variables)
    try:
        answer = "returned", run(code)
    except hivemem.HivememError as error:
        answer = "refused", f"{type(error).__name__}: {error}"
    except Exception:  # noqa: BLE001 - the test fails with it
        answer = "crashed", traceback.format_exc()
    print(json.dumps(answer), flush=True)
