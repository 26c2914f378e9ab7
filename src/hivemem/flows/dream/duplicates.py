"""Finds duplicate memories. It groups them by a hash of their wording, so the cost is linear."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from hivemem.flows.dream import provenance
from hivemem.index import indexes
from hivemem.kernel.access import resolver, visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow, among, fetch_by_num
from hivemem.kernel.view import View
from hivemem.model import times, validate
from hivemem.model.session import DREAM_SOURCE
from hivemem.ranking import statements
from hivemem.records import pages
from hivemem.records.dream import foldable
from hivemem.sql.clause import Clause

BATCH = 500
LEAST_COSINE = 0.7  # Low on purpose: wording decides, and vectors only rule a match out.
RIVALS = 16
"""A memory is compared with at most this many of the same wording, so the cost stays linear."""


def candidates(view: View, proposed: Iterable[ExperienceRow]) -> list[int]:
    """The numbers of the stored memories that may repeat each other, or a proposed one."""
    first = {_signature(row): row.num for row in proposed}
    found: set[int] = set()
    for rows in pages.scan(view, EXPERIENCES, BATCH, foldable.comparable(view), after=(b"",)):
        for row in rows:
            if (earlier := first.setdefault(_signature(row), row.num)) != row.num:
                found |= {earlier, row.num}
    return sorted(num for num in found if num >= 0)


class Memory:
    """A stored memory or, with a negative number, a proposed one."""

    def __init__(self, row: ExperienceRow, vector: bytes | None, *, anchored: bool, writable: bool):
        self.found = self.row = row
        """`found` is the row as it was read. `row` also has what it inherits from duplicates."""
        self.vector = vector
        self.anchored = anchored
        self.writable = writable
        self.duplicates: list[Memory] = []
        self.confirms = False
        """It is a proposal that only repeats a memory, and so is never a keeper."""

    @property
    def proposed(self) -> bool:
        return self.row.num < 0

    @property
    def as_found(self) -> tuple[ExperienceRow, bool, bool]:
        return self.found, self.anchored, self.writable

    @cached_property
    def words(self) -> list[statements.Word]:
        return statements.words_of(self.row.content)


def load(view: View, nums: Sequence[int]) -> list[Memory]:
    rows = fetch_by_num(view, nums, foldable.comparable(view) & ~foldable.set_apart(view))
    removable = _meeting(view, nums, ~foldable.anchored(view) & visibility.may(view, "delete"))
    writable = _meeting(view, nums, visibility.may(view, "write"))
    vectors = (
        indexes(view).vectors.fetch(view, list(rows)) if rows and view.collective.dimension else {}
    )
    return [
        Memory(row, vectors.get(num), anchored=num not in removable, writable=num in writable)
        for num, row in rows.items()
    ]


def keepers(view: View, candidates: Iterable[Memory], prefer: str) -> Iterator[Memory]:
    """The memories that stay. Each lists those that fold into it under `duplicates`."""
    groups = defaultdict(list)
    for memory in candidates:
        groups[foldable.readers_of(memory.row), statements.signature(memory.words)].append(memory)
    for group in groups.values():
        stored = {one.row.content: one.row.confidence for one in group if not one.proposed}
        kept: list[Memory] = []
        for memory in sorted(group, key=lambda one: _preference(one, prefer, stored), reverse=True):
            rivals = () if memory.anchored else kept[:RIVALS]
            if not (any(_absorb(view, keeper, memory) for keeper in rivals) or memory.confirms):
                kept.append(memory)
        yield from kept


def day_of(time: int) -> int:
    return time // (24 * 3600 * times.SECOND)


def _meeting(view: View, nums: Sequence[int], condition: Clause) -> set[int]:
    source = among(view, nums, condition)
    return {num for (num,) in view.tx.rows(f"SELECT e.num {source.sql}", source.args)}


def _signature(row: ExperienceRow) -> int:
    return hash((foldable.readers_of(row), statements.signature(statements.words_of(row.content))))


def _preference(memory: Memory, prefer: str, stored: Mapping[str, float]) -> tuple[object, ...]:
    """A sort key. Of a group of duplicates, the memory with the greatest key is kept.

    In order, it prefers one that cannot be removed, one that was recorded and not dreamt, one with
    more details, and one that was reinforced. Among dreamt memories from different days it prefers
    the earliest, since the fact has held from then on.
    """
    row = memory.row
    dreamt = row.source == DREAM_SOURCE
    repeat = memory.proposed and row.confidence <= stored.get(row.content, -1)
    described = (row.kind != "generic") + bool(row.details) + bool(row.metadata and not dreamt)
    order = (row.created_at, row.confidence)
    return (
        *(not memory.confirms, memory.anchored, not dreamt, described, row.applications > 0),
        *(-day_of(row.created_at) if dreamt else 0, not repeat),
        *(order if prefer == "newer" else order[::-1]),
        row.id,
    )


def _absorb(view: View, keeper: Memory, other: Memory) -> bool:
    """Fold `other` into `keeper`, unless that would lose something."""
    ours, theirs = keeper.row, other.row
    covered = foldable.described_by(theirs, ours)
    if not (covered and statements.alike(keeper.words, other.words) and _close(keeper, other)):
        return False
    tags, files = _union(ours.tags, theirs.tags), _union(ours.files, theirs.files)
    merged = ours._replace(tags=_stored(tags), files=_stored(files))
    if merged != ours and (
        not keeper.writable
        or max(len(tags), len(files)) > validate.LABELS
        or resolver.has_delegated_tag(view, tags[len(_union(ours.tags, None)) :])
    ):
        return False
    if keeper.writable:
        keeper.row = merged._replace(
            importance=max(ours.importance, theirs.importance),
            metadata=provenance.joined(ours, theirs),
        )
    keeper.duplicates.append(other)
    return True


def _close(one: Memory, other: Memory) -> bool:
    """A caller's own vectors may tell apart what the words do not, such as two captioned images."""
    if one.vector is None or other.vector is None:
        return True
    from hivemem.ranking.cosine import matrix_of, unit

    first, second = unit(matrix_of([one.vector, other.vector], len(one.vector) // 4))
    return bool(first @ second >= LEAST_COSINE)


def _union(ours: str | None, theirs: str | None) -> list[str]:
    return list(dict.fromkeys([*json.loads(ours or "[]"), *json.loads(theirs or "[]")]))


def _stored(labels: list[str]) -> str | None:
    return validate.to_json(labels) if labels else None
