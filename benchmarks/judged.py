"""Reads public sets of questions whose answers people have marked. None is part of this project."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from hivemem import NewExperience

LOCOMO_CATEGORIES = {
    1: "multi-hop",
    2: "temporal",
    3: "open-domain",
    4: "single-hop",
    5: "adversarial",
}
"""By the number in LoCoMo's file. Its paper lists them in another order."""
ADVERSARIAL = 5


class Question(NamedTuple):
    text: str
    evidence: set[str]
    """The keys of the experiences that answer it."""
    category: int = 0


class Judged(NamedTuple):
    """What one collective holds, and what it is asked."""

    experiences: list[NewExperience]
    questions: list[Question]


def locomo(path: Path) -> Iterator[Judged]:
    """LoCoMo (Maharana et al., 2024), in the format of its locomo10.json."""
    for sample in json.loads(path.read_bytes()):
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
        yield Judged(turns, _answerable(sample["qa"], turns))


def realtalk(path: Path) -> Iterator[Judged]:
    """REALTALK (Lee et al., 2025), as a list of chats with `turns` and `questions`.

    A turn has an experience's fields, and a question has `question` and `evidence`.
    """
    for chat in json.loads(path.read_bytes()):
        turns = [
            NewExperience(**{**turn, "created_at": datetime.fromisoformat(turn["created_at"])})
            for turn in chat["turns"]
        ]
        yield Judged(turns, _answerable(chat["questions"], turns))


def xquad(path: Path) -> dict[str, Judged]:
    """XQuAD (Artetxe et al., 2019), as an object from a language's code to its file's `data`."""
    found = {}
    for language, articles in json.loads(path.read_bytes()).items():
        paragraphs = list(enumerate(one for article in articles for one in article["paragraphs"]))
        found[language] = Judged(
            [NewExperience(one["context"], key=str(at)) for at, one in paragraphs],
            [Question(qa["question"], {str(at)}) for at, one in paragraphs for qa in one["qas"]],
        )
    return found


def _answerable(questions: list[dict], turns: list[NewExperience]) -> list[Question]:
    keys = {turn.key for turn in turns}
    return [
        Question(qa["question"], evidence, qa.get("category", 0))
        for qa in questions
        if (evidence := set(re.findall(r"D\d+:\d+", " ".join(qa["evidence"]))) & keys)
    ]
