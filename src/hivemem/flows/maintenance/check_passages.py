"""Checks the passages of long experiences, and finds those that are still waiting for them."""

import json
from collections.abc import Iterator

from hivemem.embed.protocol import window_of
from hivemem.errors import ValidationError
from hivemem.kernel.view import View
from hivemem.model.briefing import TOKEN_BYTES
from hivemem.model.ids import to_uuid
from hivemem.records.experiences import passages
from hivemem.sql.clause import TRUE


def problems(view: View) -> Iterator[str]:
    sql = "SELECT e.id, e.content FROM experiences e WHERE e.cid = ? AND e.num = ?"
    for num in view.column(passages.PASSAGES, "num", TRUE):  # One by one: each can take megabytes.
        if not (rows := view.tx.rows(sql, (view.cid, num))):
            yield "some passages belong to no experience"
            continue
        [(id, content)] = rows
        try:
            split = passages.splits_of(view, [num])[num]
            passages.require_sound(split, content, view.collective.dimension or 1)
        except ValidationError as error:
            yield f"experience {to_uuid(id)}: {error}"


def waiting(view: View) -> int:
    """How many long experiences were embedded before there were passages. It needs no model."""
    collective, offered = view.collective, view.state.embedder
    if not collective.embedder or (offered is not None and window_of(offered) is None):
        return 0
    # An endpoint's window can be far larger than a local model's, and its recipe states it.
    tokens = json.loads(collective.recipe or "{}").get("max_tokens", 0)
    count: int = view.tx.value(
        "SELECT count(*) FROM experiences e WHERE e.cid = ? AND octet_length(e.content) > ?"
        " AND NOT EXISTS (SELECT 1 FROM passages p WHERE p.cid = e.cid AND p.num = e.num)",
        (view.cid, max(passages.LONG_BYTES, TOKEN_BYTES * tokens)),
    )
    return count
