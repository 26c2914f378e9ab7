"""Renders a context as prompt text.

Stored text appears only as a JSON string on its item's line, so it cannot pass for a heading,
another item or an annotation.
"""

import json
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import UUID

from hivemem.model.excerpts import Excerpt, by_merit
from hivemem.model.experience import Experience
from hivemem.model.validate import to_json

if TYPE_CHECKING:
    from hivemem.model.context import Context

TOKEN_BYTES = 3  # Below the usual four for English, so that an estimate errs towards fitting.
NAME_BYTES = 80  # A judgement: room for any real name, and too little to crowd out a memory.
UNMATCHED_BYTES, UNMATCHED_DELAY = 160, 2
"""The start of a long memory that is only recent or linked says little. So beside matches, it gets
a sentence or two, and waits this many rounds for them."""
PINNED, RELEVANT = "Pinned memories", "Relevant memories"
SECTIONS = {
    RELEVANT: 3,
    "Insights": 1,
    "Active agents": 1,
    "Recent memories": 1,
    "Linked memories": 1,
    "Wisdom": 1,
    "Entities": 1,
}
"""The sections in order, with their shares of a tight budget. By judgement, matches get most."""
CONTRADICTS, DISPUTED, DISPUTES = "CONTRADICTS", "DISPUTED by", "DISPUTED: would replace"
CONFLICTS = (CONTRADICTS, DISPUTED, DISPUTES)
VERBS = {"supports", "elaborates", "implies", "supersedes"}
# JSON leaves these alone, yet they break lines, reorder text or hide it from a person.
_UNSEEN = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\U000e0000-\U000e007f]")


@dataclass(eq=False)
class Item:
    section: str
    text: Excerpt
    note: str
    numbered: bool = False


Pins = Mapping[Item, int | None]
"""The items to show as pinned, in order, each with the most bytes that it may take."""


def estimated_tokens(text: str) -> int:
    return -(-len(text.encode()) // TOKEN_BYTES)


class Briefing:
    def __init__(self, context: "Context", annotate: Callable[[Experience], str] | None) -> None:
        def note_on(one: Experience) -> str:
            return "; ".join(filter(None, [_provenance(one), annotate and annotate(one)]))

        distinct: dict[object, Item] = {}
        by_id: dict[UUID, Item] = {}
        for section, one, text in _memories(context):
            item = Item(section, text, note_on(one), numbered=True)
            # The same words from another person, or about one, are another fact.
            same = _normalised(one.content), one.speaker, one.user
            by_id[one.id] = distinct.setdefault(same, item)
        for item in _others(context):
            conclusion = item.section in ("Insights", "Wisdom")
            distinct.setdefault(
                (_normalised(item.text.content), None, None) if conclusion else item, item
            )
        self._items = list(distinct.values())
        self._pins = list(dict.fromkeys(by_id[one.id] for one in context.pinned))
        for one in reversed(context.pinned):  # Another's copy of a pin must not lend it its name.
            by_id[one.id].note = note_on(one)
        self._by_owner = {by_id[one.id] for one in context.pinned if one.agent is None}
        hits = context.similar
        self._matches = [(by_id[hits[at].experience.id], part) for at, part in by_merit(hits)]
        self._links: dict[Item, dict[tuple[str, Item | None], None]] = defaultdict(dict)
        for id, verb, other in _annotations(context):
            if id in by_id and by_id[id] is not by_id.get(other):
                self._links[by_id[id]][verb, by_id.get(other)] = None

    def whole(self) -> str:
        return self._text(dict.fromkeys(self._items, 1), dict.fromkeys(self._pins), None)

    def within(self, budget: int, count: Callable[[str], float]) -> str:
        longest = budget * TOKEN_BYTES // 3  # One passage may take a third of the budget.
        pins = self._pins_within(lambda text: count(text) <= budget / 2, longest)
        rest = [item for item in self._items if item.section != PINNED]
        if count(whole := self._text(dict.fromkeys([*pins, *rest], 1), pins, None)) <= budget:
            return whole
        order = self._by_priority(pins)

        def text_of(size: int) -> str:
            return self._text(Counter(order[:size]), pins, longest)

        size = _most(len(order), lambda size: count(text_of(size)) <= budget)
        texts = (text_of(size), f"({len(self._items)} left out)", "…")
        return next((text for text in texts if count(text) <= budget), "")

    def _pins_within(self, fits: Callable[[str], bool], longest: int) -> Pins:
        """All of them whole or else the first few, of which an agent's are cut shortest."""

        def fitting(pins: Pins) -> bool:
            numbers = {item: n for n, item in enumerate(pins, 1)}
            lines = [self._line(item, 1, numbers, size) for item, size in pins.items()]
            return fits(_block(PINNED, lines))

        def first_few(owners: int) -> Pins:
            cut = [(pin, owners if pin in self._by_owner else brief) for pin in self._pins]
            return dict(cut[: _most(len(cut), lambda size: fitting(dict(cut[:size])))])

        if not self._pins or fitting(dict.fromkeys(self._pins)):
            return dict.fromkeys(self._pins)
        brief = _brief(longest)
        generous = first_few(longest)
        # The owner's long ones are cut short too, before any of the owner's is left out.
        return generous if self._by_owner <= generous.keys() else first_few(brief)

    def _by_priority(self, pins: Pins) -> list[Item]:
        """The pins, and then weighted round-robin over the sections.

        Up to two opponents follow each item. A long hit is listed once for each of its passages.
        """
        others = [(item, 0) for item in self._items if item.section not in (PINNED, RELEVANT)]
        taken: Counter[str] = Counter()
        rounds = {}
        for item, part in dict.fromkeys([*self._matches, *others]):
            if item in pins:
                continue
            rounds[item, part] = taken[item.section] / SECTIONS[item.section]
            taken[item.section] += 1
            if self._is_long_and_unmatched(item):
                rounds[item, part] += UNMATCHED_DELAY
        order = dict.fromkeys((item, 0) for item in pins)
        for item, part in [*order, *sorted(rounds, key=rounds.__getitem__)]:
            rivals = [
                (other, 0)
                for verb, other in self._links[item]
                if other and verb in CONFLICTS and other.section != PINNED
            ]
            order |= dict.fromkeys([(item, part), *rivals[:2]])
        return [item for item, _ in order]

    def _is_long_and_unmatched(self, item: Item) -> bool:
        unmatched = bool(self._matches) and item.numbered and item.section != RELEVANT
        return unmatched and len(item.text.content) > 2 * UNMATCHED_BYTES

    def _text(self, kept: Mapping[Item, int], pins: Pins, longest: int | None) -> str:
        leading = [item for item in pins if item in kept]
        shown = [item for item in self._items if item in kept and item not in pins]
        numbered = (item for item in (*leading, *shown) if item.numbered)
        numbers = {item: n for n, item in enumerate(numbered, 1)}
        lines = defaultdict(list)
        lines[PINNED] = [self._line(item, 1, numbers, pins[item]) for item in leading]
        for item in shown:
            size = _brief(longest) if longest and self._is_long_and_unmatched(item) else longest
            lines[item.section].append(self._line(item, kept[item], numbers, size))
        blocks = [_block(name, lines[name]) for name in (PINNED, *SECTIONS) if lines[name]]
        if missing := Counter(item.section for item in self._items if item not in kept):
            counts = ", ".join(f"{name.lower()} {count}" for name, count in missing.items())
            blocks.append(f"Left out: {counts}.")
        return "\n\n".join(blocks)

    def _line(
        self, item: Item, passages: int, numbers: dict[Item, int], longest: int | None
    ) -> str:
        marks = dict.fromkeys(
            f"{verb} [{numbers[other]}]" if other in numbers else f"{verb} a memory left out"
            for verb, other in self._links[item]
            if other in numbers or verb in CONFLICTS
        )
        notes = "; ".join(filter(None, [item.note, *marks]))
        bullet = f"[{numbers[item]}]" if item.numbered else "-"
        line = f"{bullet} {quoted(item.text, longest, passages)}"
        return f"{line} ({notes})" if notes else line


def _most(limit: int, fits: Callable[[int], bool]) -> int:
    """The greatest size up to `limit` that fits, or 0, by binary search."""
    return bisect_left(range(1, limit + 1), True, key=lambda size: not fits(size))


def _brief(longest: int) -> int:
    return min(longest, max(UNMATCHED_BYTES, longest // 4))


def _block(section: str, lines: list[str]) -> str:
    return "\n".join([f"## {section}", *lines])


def _memories(context: "Context") -> Iterator[tuple[str, Experience, Excerpt]]:
    for hit in context.similar:
        yield RELEVANT, hit.experience, Excerpt.of(hit, context.query)
    yield from (("Recent memories", one, Excerpt(one.content)) for one in context.recent)
    yield from (("Linked memories", one, Excerpt(one.content)) for one in context.neighbours)
    # Last, so that a pin with no room in its own section keeps its place in another.
    yield from ((PINNED, one, Excerpt(one.content)) for one in context.pinned)


def _annotations(context: "Context") -> Iterator[tuple[UUID, str, UUID]]:
    """What to say of a memory: its id, a verb, and the id of another memory."""
    disputed = {link.id for link in context.disputes}
    for link in context.disputes:
        yield link.target, DISPUTED, link.source
        yield link.source, DISPUTES, link.target
    void = {one.id for _, one, _ in _memories(context) if one.archived or one.deleted_at}
    for link in context.relations:
        if link.type == "contradicts":
            yield link.source, CONTRADICTS, link.target
            yield link.target, CONTRADICTS, link.source
        elif link.type == "supersedes" and (link.id in disputed or link.source in void):
            continue
        elif link.type in VERBS:
            yield link.source, link.type, link.target


def _others(context: "Context") -> Iterator[Item]:
    for insight in context.insights:
        yield Item("Insights", Excerpt(insight.content), f"confidence {insight.confidence:.2g}")
    for one in context.active_agents:
        doing = f"{one.task}: {one.summary}" if one.summary else one.task
        yield Item("Active agents", Excerpt(doing), f"by {quoted_name(one.agent)}")
    for pattern in context.wisdom:
        yield Item("Wisdom", Excerpt(pattern.content), f"confidence {pattern.confidence:.2g}")
    for entity in context.entities:
        facts = f": {to_json(entity.properties)}" if entity.properties else ""
        yield Item(
            "Entities",
            Excerpt(entity.name + facts),
            quoted_name(entity.type) if entity.type else "",
        )


def _provenance(one: Experience) -> str:
    people = (("said by", one.speaker), ("about", one.user), ("by", one.agent))
    named = (f"{role} {quoted_name(name)}" for role, name in people if name)
    return ", ".join([one.created_at.date().isoformat(), *named])


def _normalised(text: str) -> str:
    return " ".join(text.casefold().split())


def quoted_name(name: str) -> str:
    return quoted(Excerpt(name), NAME_BYTES)


def quoted(text: Excerpt, passage_bytes: int | None, passages: int = 1) -> str:
    """The text's best few passages, each of at most so many bytes. None shows all of the text."""
    if passage_bytes is None:
        return _escaped(text.content)
    most = passage_bytes * passages
    chars = sum(min(len(one.text), passage_bytes) for one in text.passages[:passages])
    while True:
        kept = text.within(chars)
        shown = _escaped(kept)
        size = len(shown.encode()) - 2
        if size <= most or not chars:
            return shown if kept == text.content else f"{shown} (cut short)"
        chars = chars * most // size


def _escaped(text: str) -> str:
    return _UNSEEN.sub(lambda found: json.dumps(found[0])[1:-1], to_json(text))
