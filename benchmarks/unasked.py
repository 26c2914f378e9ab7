"""How often a prompt's hook adds the right memory, and how often it adds anything unwanted.

    python -m benchmarks.unasked [--project shop] [--size 3000]

The thresholds were chosen on `shop`. Those of `tracker` are the figures to report. A large memory
is filled up with docstrings from Python's standard library, which are about neither project.
"""

import argparse
import ast
import random
import sysconfig
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import hivemem
from benchmarks import prompts
from hivemem import Collective, NewExperience
from hivemem.api.internals import actor_of
from hivemem.assistants.hooks import LASTING, MEMORIES
from hivemem.flows.search.unasked import bearing_on

PROJECTS = {"shop": prompts.SHOP, "tracker": prompts.TRACKER}
FEW = 5


def docstrings(count: int) -> list[str]:
    found = set()
    for file in Path(sysconfig.get_path("stdlib")).rglob("*.py"):
        if not {"site-packages", "dist-packages", "test", "tests"}.intersection(file.parts):
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Module):
                    found.add(" ".join((ast.get_docstring(node) or "").split())[:200])
    texts = sorted(text for text in found if len(text) > 40)
    return random.Random(0).sample(texts, count)


def beside_a_log(project: prompts.Project, prompt: str) -> str:
    """With 200 lines pasted before or after it."""
    log = "\n".join(project.log.format(n=n % 60) for n in range(200))
    return f"{prompt}\n\n{log}" if len(prompt) % 2 else f"{log}\n\n{prompt}"


def added(memory: Collective, prompt: str) -> list[str]:
    found = bearing_on(actor_of(memory), prompt, LASTING, MEMORIES)
    return [hit.experience.content for hit in found.similar]


def shares(project: prompts.Project, memories: list[Collective]) -> Iterator[float]:
    """Each prompt goes to the collective that holds its memory, or else to the next in turn."""
    holder = {one.content: memory for memory in memories for one in memory.list()}
    related = [(text, prompt) for text, own in project.related.items() for prompt in own]
    logged = [(text, beside_a_log(project, prompt)) for text, prompt in related]
    for pairs in (related, logged):
        yield sum(text in added(holder[text], prompt) for text, prompt in pairs) / len(pairs)
    with_logs = [beside_a_log(project, prompt) for prompt in project.other_work]
    groups = [
        [bool(added(memories[at % len(memories)], prompt)) for at, prompt in enumerate(group)]
        for group in (project.routine, project.other_work, with_logs)
    ]
    for group in (*groups, [*chain(*groups)]):
        yield sum(group) / len(group)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--project", choices=PROJECTS, default="tracker")
    parser.add_argument("--size", type=int, default=3000, help="how many docstrings")
    arguments = parser.parse_args()
    project = PROJECTS[arguments.project]
    own = list(project.related)
    large = own + docstrings(arguments.size)
    cases = {
        f"{FEW}": ([own[at : at + FEW] for at in range(0, len(own), FEW)], {}),
        f"{len(own)}": ([own], {}),
        f"{len(large):,}": ([large], {}),
        f"{len(own)}, keywords only": ([own], {"embedder": None}),
        f"{len(large):,}, keywords only": ([large], {"embedder": None}),
    }
    print(
        "| Memories | Right one | With a log | Routine | Other work | With a log | All unrelated |"
    )
    print("|---" * 7 + "|")
    with hivemem.open(":memory:") as db:
        for name, (stores, how) in cases.items():
            memories = [db.collective(f"{name} {at}", **how) for at in range(len(stores))]
            for memory, texts in zip(memories, stores, strict=True):
                memory.record_many(map(NewExperience, texts))
            cells = " | ".join(f"{share:.0%}" for share in shares(project, memories))
            print(f"| {name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
