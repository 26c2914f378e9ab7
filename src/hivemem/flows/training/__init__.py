"""Streams examples for fine-tuning, with one short read transaction for each batch."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

from hivemem.flows import files
from hivemem.flows.training import chats, lessons
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.filter import Filter, checked_filter
from hivemem.model.training import TrainingExample

_SOURCES: dict[str, Callable[[Actor, Filter], Iterator[TrainingExample]]] = {
    "experiences": lessons.from_experiences,
    "difficulties": lessons.from_difficulties,
    "sessions": chats.from_sessions,
}


def examples(
    actor: Actor, where: object, sources: object, min_quality: object
) -> Iterator[TrainingExample]:
    given = _SOURCES if sources is None else validate.several("sources", sources)
    names = dict.fromkeys(validate.choice("sources", name, _SOURCES) for name in given)
    matching, least = checked_filter(where), validate.fraction("min_quality", min_quality)
    found = (example for name in names for example in _SOURCES[name](actor, matching))
    return (example for example in found if example.quality >= least)


def write(path: Path, found: Iterable[TrainingExample]) -> int:
    count = 0
    with (
        files.replacing(path, "training file") as partial,
        partial.open("w", encoding="utf-8", newline="\n") as file,
    ):
        for example in found:
            file.write(validate.to_json(asdict(example)).translate(_LINE_BREAKS) + "\n")
            count += 1
    return count


# JSON allows these unescaped, but many readers of JSONL split lines at them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
