"""The figures that the long form prints at its end."""

from collections import Counter
from types import SimpleNamespace

import pytest

from tests.faults.scale import LONG


@pytest.fixture
def figures(record_property):
    """`figures.add(name, amount)`. Amounts of one name add up over the tests that pass."""
    return SimpleNamespace(add=record_property)


def pytest_terminal_summary(terminalreporter):
    if not LONG:
        return
    totals = Counter()
    for report in terminalreporter.getreports("passed"):
        for name, amount in report.user_properties:
            totals[name] += amount
    terminalreporter.section("figures")
    for name, total in sorted(totals.items()):
        terminalreporter.line(f"{name:<64}{round(total, 2):>14,}")
