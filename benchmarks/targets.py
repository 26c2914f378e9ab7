"""What hivemem aims for beside its peers, as ratios of the figures of one run."""

from benchmarks.peers import FIRST_USE, LOAD, Point
from benchmarks.timing import report, target

RECALL = 0.99
BULK = 100_000
"""The target for loading holds from this many rows."""


def report_peers(points: list[Point], size: int) -> None:
    """A target is left out if its peer did not run, or never reached the recall."""
    print("\nhivemem's median time over the peer's")
    for own in (point for point in points if point.store == "hivemem"):
        peers = [
            point
            for point in points
            if point.store != "hivemem" and point.measure == own.measure.removesuffix(FIRST_USE)
        ]
        chroma = [point for point in peers if point.store == "chromadb"]
        accurate = [point for point in peers if (point.recall or 0) >= RECALL]
        if own.measure == LOAD:
            for peer in chroma if size >= BULK else ():
                target("bulk load, rate over chromadb's", peer.p50 / own.p50, "x", 10, least=True)
        elif own.measure == "search":
            _beside(own, chroma, 0.5)
            _beside(own, [point for point in accurate if point.store.startswith("zvec")], 1.25)
        elif own.measure == "hybrid":
            _beside(own, peers, 0.5)
            target("hybrid, p99", own.p99, "ms", 50)
        elif own.measure == "one write":
            _beside(own, chroma, 0.25)
        else:
            _beside(own, accurate, 1.5 if own.measure.endswith(FIRST_USE) else 1)
        if own.recall is not None and own.recall < RECALL:
            report(f"{own.measure}: recall BELOW {RECALL}", own.recall)


def _beside(own: Point, peers: list[Point], limit: float) -> None:
    if peers:
        best = min(peers, key=lambda point: point.p50)
        setting = f"{best.store} {best.effort or ''}".strip()
        target(f"{own.measure}, over {setting}", own.p50 / best.p50, "x", limit)
