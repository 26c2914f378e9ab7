"""Typed links between two experiences."""

from collections.abc import Sequence
from typing import NamedTuple

from hivemem.kernel import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.noun import Edit, Noun, reacts_to
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index

SUPERSEDES = "supersedes"


class RelationRow(NamedTuple):
    id: bytes
    source: bytes
    target: bytes
    type: str
    strength: float
    agent: str | None
    created_at: int
    metadata: str | None


def _readable(view: View) -> Clause:
    end = visibility.readable(view)
    return visibility.experience_at("source", end) & visibility.experience_at("target", end)


RELATIONS = Noun(
    "relation",
    "relations",
    RelationRow,
    indexes=[Index(("source", "type")), Index(("target", "type"))],
    readable=_readable,
    follows={"source": EXPERIENCES, "target": EXPERIENCES},
    natural=True,
)


@reacts_to(RELATIONS)
def count_corrections(write: Write, edits: Sequence[Edit[RelationRow]]) -> None:
    """Spares most searches a look at this table. Logging the count would reveal the link."""
    steps = [
        (step, write.cid, row.target)
        for edit in edits
        for step, row in zip((-1, 1), edit, strict=True)
        if row and row.type == SUPERSEDES
    ]
    if steps:
        sql = "UPDATE experiences SET superseded = superseded + ? WHERE cid = ? AND id = ?"
        write.tx.execute_many(sql, steps)
