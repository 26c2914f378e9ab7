"""How often `search` finds the right memory, through the public API with default settings.

python -m benchmarks.recall [--locomo FILE] [--db TARGET] [--cross-validate]
"""

import argparse
import importlib
import inspect
import json
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import hivemem
from benchmarks import lessons
from benchmarks.weights import cross_validated
from hivemem import Collective, Database, NewExperience

MODES = ("hybrid", "vector", "keyword")
MODULES = (
    "base64 calendar csv difflib heapq inspect ipaddress json logging os random re shutil socket"
    " statistics subprocess tempfile textwrap threading time urllib.parse zipfile"
)


class Question(NamedTuple):
    text: str
    evidence: set[str]
    category: int


@contextmanager
def filled(db: Database, experiences: list[NewExperience]) -> Iterator[Collective]:
    collective = db.collective(f"recall-{uuid.uuid4()}")
    try:
        collective.record_many(experiences)
        yield collective
    finally:
        db.collectives.delete(collective.name)


def keys_found(collective: Collective, query: str, mode: str) -> list[str | None]:
    chosen: Any = None if mode == "hybrid" else mode
    return [hit.experience.key for hit in collective.search(query, k=10, mode=chosen)]


def conversations(path: Path) -> Iterator[tuple[list[NewExperience], list[Question]]]:
    """LoCoMo (Maharana et al., 2024), with its authors' questions and evidence labels."""
    for sample in json.loads(path.read_text(encoding="utf-8")):
        talk = sample["conversation"]
        turns = [
            NewExperience(
                f"{turn['text']} {turn.get('blip_caption', '')}".strip(),
                key=turn["dia_id"],
                session=session,
                speaker=turn["speaker"],
                created_at=datetime.strptime(
                    talk[f"{session}_date_time"], "%I:%M %p on %d %B, %Y"
                ).replace(tzinfo=UTC),
            )
            for session in talk
            if re.fullmatch(r"session_\d+", session)
            for turn in talk[session]
        ]
        keys = {turn.key for turn in turns}
        questions = [
            Question(qa["question"], evidence, qa["category"])
            for qa in sample["qa"]
            if (evidence := set(re.findall(r"D\d+:\d+", " ".join(qa["evidence"]))) & keys)
        ]
        yield turns, questions


def locomo(db: Database, path: Path, cross_validate: bool) -> None:
    results, folds = [], []
    for turns, questions in conversations(path):
        with filled(db, turns) as collective:
            for text, evidence, category in questions:
                found = {mode: keys_found(collective, text, mode) for mode in MODES}
                shares = [len(evidence.intersection(found[m])) / len(evidence) for m in MODES]
                results.append((category, shares))
            if cross_validate:
                folds.append([(collective.search(q.text, k=50), q.evidence) for q in questions])
    categories = sorted({category for category, _ in results})
    groups = {f"category {c}": {c} for c in categories}
    groups |= {"categories 1 to 4": {1, 2, 3, 4}, "all": set(categories)}
    print(f"{'LoCoMo, evidence in the top 10':<44}{'n':>5}", *(f"{m:>8}" for m in MODES))
    for label, members in groups.items():
        show(label, [shares for category, shares in results if category in members])
    if cross_validate:
        print(f"weights refitted without each conversation in turn: {cross_validated(folds):.3f}")


def docstrings() -> tuple[list[str], dict[str, int]]:
    """The first paragraph of each standard library function's docstring, asked for by its name."""
    found = {}
    for name in MODULES.split():
        for member, value in inspect.getmembers(importlib.import_module(name), inspect.isroutine):
            if not member.startswith("_") and "_" in member and (doc := inspect.getdoc(value)):
                found[doc.partition("\n\n")[0]] = f"{name} {member.replace('_', ' ')}"
    return list(found), {query: at for at, query in enumerate(found.values())}


def outside_sessions(db: Database) -> None:
    other_texts, _ = docstrings()
    print(f"{'Outside any session':<44}{'n':>5}", *(f"{m:>8}" for m in MODES))
    for label, (texts, answers), padding in (
        ("lessons, in other words", lessons.reworded(), other_texts),
        ("lessons, by identifier", lessons.by_identifier(), other_texts),
        ("lessons, by both", lessons.by_identifier(in_sentence=True), other_texts),
        ("docstrings, by function name", docstrings(), []),
    ):
        items = [NewExperience(text, key=str(at)) for at, text in enumerate(texts + padding)]
        with filled(db, items) as collective:
            found = [
                ([keys_found(collective, query, mode) for mode in MODES], str(at))
                for query, at in answers.items()
            ]
        for top in (1, 10):
            rows = [[float(key in keys[:top]) for keys in by_mode] for by_mode, key in found]
            show(f"{label}: top {top}", rows)


def show(label: str, rows: list[list[float]]) -> None:
    means = (mean(column) for column in zip(*rows, strict=True))
    print(f"  {label:<42}{len(rows):>5}", *(f"{value:>8.3f}" for value in means))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--locomo", type=Path, help="a file in the format of locomo10.json")
    parser.add_argument("--db", default=":memory:", help="a path or a postgresql:// URL")
    parser.add_argument("--cross-validate", action="store_true")
    arguments = parser.parse_args()
    with hivemem.open(arguments.db, durability="fast") as db:
        if arguments.locomo:
            locomo(db, arguments.locomo, arguments.cross_validate)
        outside_sessions(db)


if __name__ == "__main__":
    main()
