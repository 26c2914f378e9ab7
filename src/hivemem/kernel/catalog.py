"""Every table, noun and reaction that the kernel and the record modules declare."""

import importlib
from functools import cache
from typing import Any

from hivemem.kernel.noun import Noun, Reaction
from hivemem.sql.table import Table

PACKAGES = ("hivemem.kernel", "hivemem.records")


class Catalog:
    def __init__(self, declared: list[Table[Any] | Reaction[Any]]) -> None:
        self.tables = [table for table in declared if isinstance(table, Table)]
        nouns = [table for table in self.tables if isinstance(table, Noun)]
        self.nouns = {noun.entity: noun for noun in sorted(nouns, key=_depth)}
        """By entity, each after the nouns that it follows."""
        self.reactions = {
            noun: [one.run for one in declared if isinstance(one, Reaction) and one.noun is noun]
            for noun in nouns
        }
        self.followers = {
            noun: [
                (follower, column)
                for follower in nouns
                for column, leader in follower.follows.items()
                if leader is noun
            ]
            for noun in nouns
        }


@cache
def catalog() -> Catalog:
    """Found by import, on first need, so that a new noun cannot be left out of anything."""
    import pkgutil

    modules = [
        importlib.import_module(f"{package}.{module.name}")
        for package in PACKAGES
        for module in pkgutil.iter_modules(importlib.import_module(package).__path__)
    ]
    declared = (
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, Table | Reaction)
    )
    return Catalog(list(dict.fromkeys(declared)))


def _depth(noun: Noun[Any]) -> int:
    return max((1 + _depth(leader) for leader in noun.follows.values()), default=0)
