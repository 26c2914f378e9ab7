"""Draws recall against latency."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from benchmarks.peers import Point

PANELS = ("search", "filter 1%", "filter 10%, opposed")


def draw(points: list[Point], size: int, path: Path) -> None:
    figure = Figure(figsize=(11, 3.6), layout="constrained")
    figure.suptitle(f"{size:,} vectors. A large dot is a database at its default settings.")
    for axes, measure in zip(figure.subplots(1, len(PANELS)), PANELS, strict=True):
        for number, store in enumerate(dict.fromkeys(point.store for point in points)):
            default, *tuned = (p for p in points if (p.store, p.measure) == (store, measure))
            axes.plot([p.p50 for p in tuned], [p.recall for p in tuned], ".-", color=f"C{number}")
            axes.plot(default.p50, default.recall, "o", color=f"C{number}", ms=9, label=store)
        axes.set(title=measure, xscale="log", xlabel="p50, ms", ylabel="recall at 10")
        axes.xaxis.set(major_locator=LogLocator(subs=(1, 3)), minor_formatter=NullFormatter())
        axes.xaxis.set_major_formatter("{x:g}")
        axes.grid(alpha=0.3)
    figure.axes[0].legend()
    figure.savefig(path, dpi=90, metadata={"Software": None})
