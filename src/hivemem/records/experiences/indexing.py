"""Keeps the indexes of labels, keywords and vectors in step with the experiences (triggers)."""

from collections.abc import Sequence

from hivemem.index import indexes
from hivemem.index.documents import document_of
from hivemem.index.terms import terms_of
from hivemem.kernel.experience_row import LABELS, REDACTED, ExperienceRow, parsed_labels
from hivemem.kernel.record_type import Edit
from hivemem.kernel.write import Write


def labels_of(row: ExperienceRow | None) -> list[tuple[str, str, int]]:
    if row is None:
        return []
    tags = [("tags", tag, row.num) for tag in parsed_labels(row.tags)] if row.tags else []
    files = [("files", file, row.num) for file in parsed_labels(row.files)] if row.files else []
    return tags + files


def _terms(row: ExperienceRow) -> list[str]:
    return [] if row.content == REDACTED else terms_of(row.content)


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
    gone = {old.num: len(_terms(old)) for old, _ in rewritten if old}
    words = write.collective.words - sum(gone.values())
    documents = []
    for _, new in rewritten:
        if new:
            terms = _terms(new)
            words += len(terms)
            documents.append(document_of(new.num, terms))
    if gone:
        indexes(write).keywords.drop(write, list(gone))
    if documents:
        indexes(write).keywords.add(write, documents)
    write.amend(size=write.collective.size + len(documents) - len(gone), words=words)


def drop_outdated_vectors(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """Whoever sets a new `vector_stamp` then adds the new vector, if there is one."""
    nums = [
        old.num for old, new in edits if old and (not new or new.vector_stamp != old.vector_stamp)
    ]
    if nums and write.collective.dimension:
        indexes(write).vectors.drop(write, nums)
