"""Clocks and gauges. The machine is noisy, so things that are compared take turns."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

TURN = 20
"""Calls that each contender makes before the next has its turn."""


def seconds(call: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def in_turns(
    calls: Mapping[str, Callable[[Any], object]], inputs: Iterable[Any]
) -> dict[str, list[float]]:
    """The seconds that each call took for each input."""
    inputs = list(inputs)
    taken: dict[str, list[float]] = {name: [] for name in calls}
    for start in range(0, len(inputs), TURN):
        for name, call in calls.items():
            taken[name] += [seconds(call, one) for one in inputs[start : start + TURN]]
    return taken


def milliseconds(taken: Iterable[float], percentile: float = 50) -> float:
    return float(np.percentile(list(taken), percentile)) * 1000


def own_megabytes() -> float:
    """This process's memory, apart from mapped files, which processes share. Linux only."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("RssAnon:")[2].split()[0]) * 1024 / 1e6


def disk_megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
