"""Clocks and gauges. The machine is noisy, so things that are compared take turns."""

import multiprocessing
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.startup import own_megabytes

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


def seconds_and_growth(call: Callable[..., object], *arguments: Any) -> tuple[float, float]:
    """How long a call takes, and the most megabytes that it adds to this process."""
    seen, done = [own_megabytes()], threading.Event()

    def sample() -> None:
        while not done.wait(0.2):
            seen.append(own_megabytes())

    threading.Thread(target=sample, daemon=True).start()
    taken = seconds(call, *arguments)
    done.set()
    return taken, max(*seen, own_megabytes()) - seen[0]


def processes(count: int = 1) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"))


def disk_megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def report(measure: str, value: float, unit: str = "", beside: float | None = None) -> None:
    """With `beside`, also the ratio of the value to that."""
    ratio = f"  ({value / beside:.2f}x)" if beside else ""
    shown = f"{value:,.0f}" if value >= 100 else f"{value:.3f}"
    print(f"{measure:<58}{shown:>10} {unit}{ratio}", flush=True)


def target(measure: str, value: float, unit: str, limit: float, *, least: bool = False) -> None:
    """Report a figure beside the most that it should be or, with `least`, the least."""
    verdict = "met" if (value >= limit if least else value <= limit) else "MISSED"
    report(measure, value, f"{unit:<3} target {'>=' if least else '<='} {limit:g}: {verdict}")
