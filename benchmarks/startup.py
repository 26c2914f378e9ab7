"""What a new process pays. It is run as a script, so that nothing else is imported first."""

import sys
import time


def own_megabytes() -> float:
    """This process's memory, apart from mapped files, which processes share. Linux only."""
    with open("/proc/self/status") as status:  # noqa: PTH123 - importing pathlib is hivemem's cost
        return int(status.read().partition("RssAnon:")[2].split()[0]) * 1024 / 1e6


def main(path: str) -> None:
    """Standard input holds a query vector on each line."""
    first, *others = ([float(number) for number in line.split()] for line in sys.stdin)
    start = time.perf_counter()
    import hivemem

    collective = hivemem.open(path).collective("bench")
    opened = time.perf_counter()
    collective.search(embedding=first)
    answered = time.perf_counter()
    for query in others:
        collective.search(embedding=query)
    print(opened - start, answered - start, own_megabytes())


if __name__ == "__main__":
    main(sys.argv[1])
