"""Keeps the indexes of labels, keywords and vectors in step with the experiences (triggers)."""

from collections.abc import Sequence
from itertools import accumulate

from hivemem.index import indexes
from hivemem.index.documents import document_of
from hivemem.index.terms import Analyzer
from hivemem.kernel.experience_row import LABELS, REDACTED, ExperienceRow, parsed_labels
from hivemem.kernel.record_type import Edit
from hivemem.kernel.write import Write
from hivemem.records import language
from hivemem.records.experiences import passages
from hivemem.records.settings import SettingRow

REBUILD_ROWS, REBUILD_BYTES = 1000, 2 << 20  # A batch ends at either, which keeps memory flat.


def labels_of(row: ExperienceRow | None) -> list[tuple[str, str, int]]:
    if row is None:
        return []
    tags = [("tags", tag, row.num) for tag in parsed_labels(row.tags)] if row.tags else []
    files = [("files", file, row.num) for file in parsed_labels(row.files)] if row.files else []
    return tags + files


def index_labels(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    gone: list[tuple[str, str, int]] = []
    added: list[tuple[str, str, int]] = []
    for old, new in edits:
        if not (old and new and (old.tags, old.files) == (new.tags, new.files)):
            gone += labels_of(old)
            added += labels_of(new)
    if gone:
        write.tx.execute_many(
            "DELETE FROM labels WHERE cid = ? AND field = ? AND label = ? AND num = ?",
            [(write.cid, *label) for label in gone],
        )
    if added:
        write.tx.insert(LABELS, [(write.cid, *label) for label in added])


def index_keywords(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    rewritten = [
        (old, new) for old, new in edits if not (old and new and old.content == new.content)
    ]
    if gone := [old for old, _ in rewritten if old]:
        analyzer = language.analyzer_of(write)
        words = sum(len(_terms(analyzer, row.content)) for row in gone)
        indexes(write).keywords.drop(write, [row.num for row in gone])
        write.amend(size=write.collective.size - len(gone), words=write.collective.words - words)
    if added := [(new.num, new.content) for _, new in rewritten if new]:
        _add_keywords(write, added)


def rebuild_keywords(write: Write) -> None:
    """Index all of a collective's experiences again, a few megabytes of text at a time."""
    indexes(write).keywords.destroy(write)
    write.amend(size=0, words=0)
    nums = write.collective.numbers[: write.collective.numbered + 1]
    span = "FROM experiences WHERE cid = ? AND num >= ? AND num < ?"
    while nums:
        ahead = (write.cid, nums.start, nums[:REBUILD_ROWS].stop)
        sizes = write.tx.rows(f"SELECT num, octet_length(content) {span} ORDER BY num", ahead)
        totals = zip(sizes, accumulate(size for _, size in sizes), strict=True)
        stop = next((num + 1 for (num, _), total in totals if total > REBUILD_BYTES), ahead[2])
        if sizes:
            select = f"SELECT num, content {span} ORDER BY num"
            _add_keywords(write, write.tx.rows(select, (write.cid, nums.start, stop)))
        nums = range(stop, nums.stop)


def follow_language(write: Write, edits: Sequence[Edit[SettingRow]]) -> None:
    if any(row and row.name == language.SETTING for edit in edits for row in edit):
        rebuild_keywords(write)


def _add_keywords(write: Write, texts: list[tuple[int, str]]) -> None:
    analyzer, words, documents = language.analyzer_of(write), write.collective.words, []
    for num, text in texts:
        terms = _terms(analyzer, text)
        words += len(terms)
        documents.append(document_of(num, terms))
    indexes(write).keywords.add(write, documents)
    write.amend(size=write.collective.size + len(documents), words=words)


def _terms(analyzer: Analyzer, content: str) -> list[str]:
    return [] if content == REDACTED else analyzer.terms(content)


def drop_outdated_vectors(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """Whoever sets a new `vector_stamp` then adds the new vector, if there is one."""
    nums = [
        old.num for old, new in edits if old and (not new or new.vector_stamp != old.vector_stamp)
    ]
    if nums and write.collective.dimension:
        passages.drop(write, nums)
