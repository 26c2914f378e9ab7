"""Reads long lists of numbers without making a Python object for each."""

from collections.abc import Sequence
from typing import Any

from hivemem.index.protocol import Ints
from hivemem.kernel.view import View


def numbers(view: View, select: str, args: Sequence[Any]) -> Ints:
    """The result of a query whose one column is called `num`."""
    import numpy as np

    joined = view.tx.value(f"SELECT group_concat(num) FROM ({select})", args)
    return np.fromstring(joined, np.int64, sep=",") if joined else np.empty(0, np.int64)
