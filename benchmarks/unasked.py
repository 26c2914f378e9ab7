"""How often a prompt's hook adds the right memory, and how often it adds anything unwanted.

    python -m benchmarks.unasked [--project game] [--sizes 1000 5000]

Each file in prompts/ is a project. `related` holds memories, each followed by prompts on which it
bears. `routine` and `other_work` are prompts on which no memory bears, though the second kind often
names the same parts of the project. `background` holds more memories, and `log` is a harmless line.

The weights were chosen on the other projects. `game` was written afterwards, and is only for
reporting. A large memory is filled up with docstrings from Python's standard library.
"""

import argparse
import ast
import random
import sysconfig
import tomllib
from collections.abc import Iterator
from itertools import chain, cycle
from pathlib import Path
from typing import NamedTuple

import hivemem
from hivemem import Collective, NewExperience
from hivemem.api.internals import actor_of
from hivemem.assistants.hooks import LASTING, MEMORIES
from hivemem.flows.unasked import bearing_on

PROJECTS = {file.stem: file for file in Path(__file__).with_name("prompts").glob("*.toml")}
FEW = 5


class Project(NamedTuple):
    related: list[list[str]]
    routine: list[str]
    other_work: list[str]
    log: str
    background: tuple[str, ...] = ()

    @classmethod
    def named(cls, name: str) -> "Project":
        return cls(**tomllib.loads(PROJECTS[name].read_text(encoding="utf-8")))

    @property
    def memories(self) -> list[str]:
        return [memory for memory, *_ in self.related]

    def beside_a_log(self, prompt: str) -> str:
        """With 200 lines pasted before or after it."""
        log = "\n".join(self.log.format(n=n % 60) for n in range(200))
        return f"{prompt}\n\n{log}" if len(prompt) % 2 else f"{log}\n\n{prompt}"


def docstrings() -> list[str]:
    found = set()
    for file in Path(sysconfig.get_path("stdlib")).rglob("*.py"):
        if not {"site-packages", "dist-packages", "test", "tests"}.intersection(file.parts):
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Module):
                    found.add(" ".join((ast.get_docstring(node) or "").split())[:200])
    texts = sorted(text for text in found if len(text) > 40)
    return random.Random(0).sample(texts, len(texts))


def added(memory: Collective, prompt: str) -> list[str]:
    found = bearing_on(actor_of(memory), prompt, LASTING, MEMORIES)
    return [hit.experience.content for hit in found.similar]


def shares(project: Project, memories: list[Collective]) -> Iterator[float]:
    """Each prompt goes to the collective that holds its memory, or else to the next in turn."""
    holder = {one.content: memory for memory in memories for one in memory.list()}
    related = [(text, prompt) for text, *prompts in project.related for prompt in prompts]
    logged = [(text, project.beside_a_log(prompt)) for text, prompt in related]
    for pairs in (related, logged):
        yield sum(text in added(holder[text], prompt) for text, prompt in pairs) / len(pairs)
    routine, other_work, with_logs = (
        [bool(added(memory, prompt)) for memory, prompt in zip(cycle(memories), group)]
        for group in (
            project.routine,
            project.other_work,
            map(project.beside_a_log, chain(project.routine, project.other_work)),
        )
    )
    for group in (routine + other_work, routine, other_work, with_logs):
        yield sum(group) / len(group)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--project", choices=sorted(PROJECTS), default="game")
    parser.add_argument("--sizes", type=int, nargs="*", default=[1000, 5000])
    arguments = parser.parse_args()
    project = Project.named(arguments.project)
    asked = project.memories
    own = [*asked, *project.background]
    filled = own + (docstrings() if arguments.sizes else [])
    cases = [
        ([asked[at : at + FEW] for at in range(0, len(asked), FEW)], {}),
        *(([filled[:size]], {}) for size in (len(own), *arguments.sizes)),
        ([own], {"embedder": None}),
    ]
    print("| Memories | Related | With a log | Unrelated | Routine | Other work | With a log |")
    print("|---" * 7 + "|")
    for stores, how in cases:
        with hivemem.open(":memory:") as db:
            memories = [db.collective(str(at), **how) for at in range(len(stores))]
            for memory, texts in zip(memories, stores, strict=True):
                memory.record_many(map(NewExperience, texts))
            cells = " | ".join(f"{share:.0%}" for share in shares(project, memories))
        print(f"| {len(stores[0]):,}{', keywords only' if how else ''} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
