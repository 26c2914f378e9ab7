"""Postings in FTS5, which here only stores them, in rowid order: it neither tokenises nor ranks."""

from collections.abc import Sequence

from hivemem.index.documents import LENGTH_BITS
from hivemem.index.protocol import Document, Ints
from hivemem.index.sqlite.numbers import numbers
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.sql.engine import Tx

SPAN = "rowid >= ? AND rowid < ?"


class SqliteKeywords:
    def create(self, tx: Tx) -> None:
        tx.execute(
            "CREATE VIRTUAL TABLE keywords USING fts5(tokens, content='', contentless_delete=1,"
            """ detail=none, tokenize="ascii tokenchars '~+#-_./:'")"""
        )

    def destroy(self, write: Write) -> None:
        write.tx.execute(f"DELETE FROM keywords WHERE {SPAN}", _span(write.collective.numbers))

    def add(self, write: Write, documents: Sequence[Document]) -> None:
        # Each token starts with its collective's number, so a search reads no other's postings.
        prefix = f" {write.cid}:"
        write.tx.execute_many(
            "INSERT INTO keywords (rowid, tokens) VALUES (?, ?)",
            [(posting, prefix + prefix.join(tokens)) for posting, tokens in documents],
        )

    def drop(self, write: Write, nums: Sequence[int]) -> None:
        spans = [_span(range(num, num + 1)) for num in nums]
        write.tx.execute_many(f"DELETE FROM keywords WHERE {SPAN}", spans)

    def postings(self, view: View, token: str, start: int) -> Ints:
        return numbers(
            view,
            "SELECT rowid AS num FROM keywords WHERE keywords MATCH ? AND rowid >= ?",
            (f'"{view.cid}:{token}"', start << LENGTH_BITS),
        )

    def frequencies(self, view: View, tokens: Sequence[str], limit: int) -> dict[str, int]:
        sql = (
            "SELECT value, (SELECT count(*) FROM"
            """ (SELECT 1 FROM keywords WHERE keywords MATCH '"' || ? || value || '"' LIMIT ?))"""
            " FROM carray(?)"
        )
        return dict(view.tx.rows(sql, (f"{view.cid}:", limit, list(tokens))))

    def indexed(self, view: View) -> Ints:
        select = f"SELECT rowid AS num FROM keywords WHERE {SPAN} ORDER BY rowid"
        return numbers(view, select, _span(view.collective.numbers)) >> LENGTH_BITS

    def compact(self, tx: Tx) -> None:
        tx.execute("INSERT INTO keywords (keywords) VALUES ('optimize')")


def _span(nums: range) -> tuple[int, int]:
    return nums.start << LENGTH_BITS, nums.stop << LENGTH_BITS
