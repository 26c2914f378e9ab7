"""The catalog is written by hand, so nothing that is declared may be missing from it."""

import importlib
import pkgutil

from hivemem import kernel, records
from hivemem.kernel.record_type import RecordType
from hivemem.records.catalog import CATALOG
from hivemem.sql.table import Table


def declared_tables():
    for package in (kernel, records):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            values = vars(importlib.import_module(module.name)).values()
            yield from (value for value in values if isinstance(value, Table))


def test_every_declared_table_is_listed_once():
    declared = set(declared_tables())
    assert declared == set(CATALOG.tables) and len(CATALOG.tables) == len(declared)
    assert {one for one in declared if isinstance(one, RecordType)} == set(
        CATALOG.record_types.values()
    )


def test_a_parent_is_listed_before_its_children():
    order = list(CATALOG.record_types.values())
    for child in order:
        assert all(order.index(parent) < order.index(child) for parent in child.cascade.values())
