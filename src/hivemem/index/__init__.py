"""The vector and keyword indexes, which each backend keeps in its own way."""

import importlib
from functools import cache

from hivemem.index.protocol import Indexes
from hivemem.kernel.view import View


@cache
def indexes_for(backend: str) -> Indexes:
    indexes: Indexes = importlib.import_module(f"hivemem.index.{backend}").INDEXES
    return indexes


def indexes(view: View) -> Indexes:
    return indexes_for(view.state.store.engine.name)
