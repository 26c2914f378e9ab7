"""Postings in a GIN index, which only stores them: it neither tokenises nor ranks."""

from collections.abc import Sequence

from hivemem.index.documents import LENGTH_BITS
from hivemem.index.protocol import Document, Ints
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.sql.clause import Clause
from hivemem.sql.engine import Tx
from hivemem.sql.postgres.dialect import OURS
from hivemem.sql.postgres.transaction import native
from hivemem.sql.postgres.values import BIGINT, TEXT

BY_NUMBER = "num > 0"
"""Always true. It makes the key a partial index, which the planner cannot pick for a search."""
TOKENS = "string_to_array(tokens, ' ')"


class PostgresKeywords:
    def create(self, tx: Tx) -> None:
        for statement in (
            "CREATE TABLE keywords (cid bigint NOT NULL, num bigint NOT NULL,"
            ' posting bigint NOT NULL, tokens text COLLATE "C" NOT NULL)',
            f"COMMENT ON TABLE keywords IS '{OURS}'",
            f"CREATE UNIQUE INDEX keywords_by_num ON keywords (cid, num) WHERE {BY_NUMBER}",
            # Each search reads all of the pending list, so it is kept short.
            f"CREATE INDEX keywords_by_token ON keywords USING gin ({TOKENS})"
            " WITH (gin_pending_list_limit = 64)",
            "ALTER TABLE keywords ALTER tokens SET STATISTICS 0",
            "ALTER INDEX keywords_by_token ALTER 1 SET STATISTICS 0",
        ):
            native(tx).defer(statement)

    def destroy(self, write: Write) -> None:
        write.tx.execute(f"DELETE FROM keywords WHERE cid = ? AND {BY_NUMBER}", (write.cid,))

    def add(self, write: Write, documents: Sequence[Document]) -> None:
        # Each token starts with its collective's number, so a search reads no other's postings.
        cid, prefix = write.cid, f" {write.cid}:"
        rows = [
            (cid, posting >> LENGTH_BITS, posting, prefix[1:] + prefix.join(tokens))
            for posting, tokens in documents
        ]
        native(write.tx).insert_into("keywords", [BIGINT, BIGINT, BIGINT, TEXT], rows)

    def drop(self, write: Write, nums: Sequence[int]) -> None:
        native(write.tx).defer(
            f"DELETE FROM keywords WHERE cid = ? AND num = ANY(?) AND {BY_NUMBER}",
            (write.cid, list(nums)),
        )

    def postings(self, view: View, token: str, start: int) -> Ints:
        holds = Clause(f"{TOKENS} @> ?", [f"{view.cid}:{token}"])
        return _postings(view, holds & Clause("posting >= ?", start << LENGTH_BITS))

    def frequencies(self, view: View, tokens: Sequence[str], limit: int) -> dict[str, int]:
        sql = (
            "SELECT token, (SELECT count(*) FROM (SELECT 1 FROM (SELECT 1 FROM keywords"
            f" WHERE cid = ? AND {TOKENS} @> ARRAY[?::text || token] OFFSET 0) holders"
            " LIMIT ?) counted) FROM unnest(?::text[]) token"
        )
        return dict(view.tx.rows(sql, (view.cid, f"{view.cid}:", limit, list(tokens))))

    def indexed(self, view: View) -> Ints:
        return _postings(view, Clause(BY_NUMBER)) >> LENGTH_BITS

    def compact(self, tx: Tx) -> None:
        """The index is built anew when the engine rewrites its table."""


def _postings(view: View, where: Clause) -> Ints:
    import numpy as np

    packed = view.tx.value(
        f"SELECT string_agg(int8send(posting), '') FROM keywords WHERE cid = ? AND {where.sql}",
        (view.cid, *where.args),
    )
    return np.sort(np.frombuffer(packed or b"", ">i8").astype(np.int64))
