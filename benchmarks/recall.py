"""How often `search` finds the right memory, through the public API with default settings."""

import argparse
import importlib
import inspect
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from typing import Any

import hivemem
from benchmarks import judged, lessons
from benchmarks.judged import Judged, Question
from benchmarks.weights import cross_validated
from hivemem import Collective, Database, Hit, NewExperience
from hivemem.embed.local import MULTILINGUAL

MODES: dict[str, dict[str, Any]] = {
    "hybrid": {},
    "vector": {"mode": "vector"},
    "keyword": {"mode": "keyword"},
}
MODULES = (
    "base64 calendar csv difflib heapq inspect ipaddress json logging os random re shutil socket"
    " statistics subprocess tempfile textwrap threading time urllib.parse zipfile"
)

Answers = tuple[Question, dict[str, list[Hit]]]
"""A question, and its hits in each mode."""


class Run:
    """Prints a row for each set of questions: the share of their evidence among the first hits."""

    def __init__(self, db: Database, rerank_every: int) -> None:
        self.db, self.rerank_every = db, rerank_every
        sampled = ("n", "hybrid", "rerank") if rerank_every else ()
        print(" " * 44, *(f"{name:>8}" for name in ("n", *MODES, *sampled)))

    @contextmanager
    def filled(self, experiences: list[NewExperience], **settings: Any) -> Iterator[Collective]:
        collective = self.db.collective(f"recall-{uuid.uuid4()}", **settings)
        try:
            collective.record_many(experiences)
            yield collective
        finally:
            self.db.collectives.delete(collective.name)

    def asked(self, collective: Collective, questions: list[Question]) -> list[Answers]:
        found = []
        for at, question in enumerate(questions):
            reranks = self.rerank_every and at % self.rerank_every == 0
            modes = {**MODES, "rerank": {"rerank": True}} if reranks else MODES
            hits = {name: collective.search(question.text, **how) for name, how in modes.items()}
            found.append((question, hits))
        return found

    def show(self, label: str, answers: list[Answers], top: int) -> None:
        def columns(rows: list[Answers], modes: Iterable[str]) -> list[str]:
            means = (mean(share(one, hits[mode][:top]) for one, hits in rows) for mode in modes)
            return [f"{len(rows):>8}", *(f"{value:>8.3f}" for value in means)] if rows else []

        reranked = [(question, hits) for question, hits in answers if "rerank" in hits]
        cells = columns(answers, MODES) + columns(reranked, ("hybrid", "rerank"))
        print(f"{f'{label}: top {top}':<44}", *cells, flush=True)


def share(question: Question, hits: list[Hit]) -> float:
    return sum(hit.experience.key in question.evidence for hit in hits) / len(question.evidence)


def by_category(run: Run, answers: list[Answers]) -> None:
    """Only LoCoMo's questions have categories."""
    names = judged.LOCOMO_CATEGORIES
    groups = {f"{name} (category {number})": {number} for number, name in names.items()}
    groups["all but adversarial"] = names.keys() - {judged.ADVERSARIAL}
    for label, numbers in groups.items():
        if chosen := [one for one in answers if one[0].category in numbers]:
            run.show(f"  {label}", chosen, 10)


def conversations(run: Run, sets: dict[str, list[Judged]], cross_validate: bool) -> None:
    folds, labels = [], []
    for label, talks in sets.items():
        answers = []
        for turns, questions in talks:
            with run.filled(turns) as collective:
                answers += run.asked(collective, questions)
                if cross_validate:
                    folds.append([(collective.search(q.text, k=50), q.evidence) for q in questions])
                    labels += [label] * len(questions)
        run.show(label, answers, 10)
        by_category(run, answers)
    if folds:
        shares = list(zip(labels, cross_validated(folds), strict=True))
        for label in sets:
            value = mean(one for own, one in shares if own == label)
            print(f"{label}, with weights refitted without each conversation in turn: {value:.3f}")


def paragraphs(run: Run, languages: dict[str, Judged]) -> None:
    repo, revision = MULTILINGUAL
    models = {
        "MiniLM": hivemem.MiniLM(),
        "multilingual": hivemem.LocalEmbedder(repo, revision=revision),
    }
    for name, embedder in models.items():
        for language, (texts, _) in languages.items():
            with run.filled(texts, embedder=embedder) as collective:
                for asked_in in dict.fromkeys(one for one in (language, "en") if one in languages):
                    answers = run.asked(collective, languages[asked_in].questions)
                    run.show(f"XQuAD {language}, asked in {asked_in}, {name}", answers, 1)


def docstrings() -> tuple[list[str], dict[str, int]]:
    """The first paragraph of each standard library function's docstring, asked for by its name."""
    found = {}
    for name in MODULES.split():
        for member, value in inspect.getmembers(importlib.import_module(name), inspect.isroutine):
            if not member.startswith("_") and "_" in member and (doc := inspect.getdoc(value)):
                found[doc.partition("\n\n")[0]] = f"{name} {member.replace('_', ' ')}"
    return list(found), {query: at for at, query in enumerate(found.values())}


def notes(run: Run) -> None:
    other_texts, _ = docstrings()
    for label, (texts, answers), padding in (
        ("lessons, in other words", lessons.reworded(), other_texts),
        ("lessons, by identifier", lessons.by_identifier(), other_texts),
        ("lessons, by both", lessons.by_identifier(in_sentence=True), other_texts),
        ("docstrings, by function name", docstrings(), []),
    ):
        items = [NewExperience(text, key=str(at)) for at, text in enumerate(texts + padding)]
        with run.filled(items) as collective:
            found = run.asked(collective, [Question(q, {str(at)}) for q, at in answers.items()])
        for top in (1, 10):
            run.show(label, found, top)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, reader in (
        ("locomo", judged.locomo),
        ("realtalk", judged.realtalk),
        ("xquad", judged.xquad),
    ):
        parser.add_argument(f"--{name}", type=Path, metavar="FILE", help=reader.__doc__)
    parser.add_argument("--db", default=":memory:", help="a path or a postgresql:// URL")
    parser.add_argument("--cross-validate", action="store_true")
    parser.add_argument("--rerank", type=int, default=0, metavar="N", help="every Nth question")
    given = parser.parse_args()
    talks = {"LoCoMo": (judged.locomo, given.locomo), "REALTALK": (judged.realtalk, given.realtalk)}
    with hivemem.open(given.db, durability="fast") as db:
        run = Run(db, given.rerank)
        sets = {label: list(read(path)) for label, (read, path) in talks.items() if path}
        conversations(run, sets, given.cross_validate)
        if given.xquad:
            paragraphs(run, judged.xquad(given.xquad))
        notes(run)


if __name__ == "__main__":
    main()
