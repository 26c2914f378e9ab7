"""Runs benchmarks. docs/reference/benchmarks.md gives the method and the current figures."""

import argparse
import importlib
import os
import tempfile
from pathlib import Path

from benchmarks import peers, targets

PARTS = (
    "peers",
    "reads",
    "live",
    "shapes",
    "postgres",
    "citus",
    "spread",
    "adapters",
    "growth",
    "hooks",
    "users",
)


def main() -> None:
    parser = argparse.ArgumentParser("python dev.py bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, default="peers")
    parser.add_argument("--size", type=int, default=100_000, help="how many experiences")
    parser.add_argument("--peers", nargs="*", choices=peers.PEERS, default=peers.PEERS)
    parser.add_argument("--plot", type=Path, help="a PNG file for recall against latency")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="where loaded peers are kept for later runs"
    )
    arguments = parser.parse_args()
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Chroma imports ONNX Runtime by itself.
    with tempfile.TemporaryDirectory(prefix="hivemem-bench-") as folder:
        if arguments.part != "peers":
            part = importlib.import_module(f"benchmarks.{arguments.part}")
            part.measure(arguments.size, Path(folder))
            return
        points = peers.compare(arguments.size, arguments.peers, Path(folder), arguments.keep)
    targets.report_peers(points, arguments.size)
    if arguments.plot:
        from benchmarks.plot import draw

        draw(points, arguments.size, arguments.plot)


if __name__ == "__main__":
    main()
