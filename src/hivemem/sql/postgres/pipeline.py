"""Statements on one connection, sent together so that many share a round trip."""

import itertools
import re
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import psycopg
from psycopg.adapt import Transformer
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGresult
from psycopg.waiting import Wait

from hivemem.sql.engine import Args
from hivemem.sql.postgres.values import LOADERS, encoded

MAX_PREPARED = 400  # Each holds a plan in server memory; a lower cap means planning more often.
MAX_PREPARED_ARGS = 200  # A statement with more inserts many rows, and is seldom the same again.
BINARY = 1

Statement = tuple[str, Args]


class Pipeline:
    """Drives libpq's pipeline itself: a psycopg cursor costs more than most of our statements."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.connection = connection
        self.exclusive = False
        """True if no pooler is in between, so settings and prepared statements stay in force."""
        self.plain = False
        """True if the server is known to have no Citus."""
        self.configured = False
        """True once our settings have been applied to the session."""
        self.busy = False
        """True during a round trip. If that is interrupted, the connection must not be reused."""
        self._libpq = connection.pgconn
        self._loader = Transformer(LOADERS)
        self._prepared: dict[tuple[str, tuple[int, ...]], bytes] = {}
        self._names = (b"hivemem_%d" % number for number in itertools.count())
        self._unanswered = 0

    def run(self, statements: Sequence[Statement]) -> PGresult:
        """One round trip. Returns the result of the last statement, or raises the first error."""
        known = len(self._prepared)
        self.busy = True
        self._enqueue(statements)
        results = self.connection.wait(self._answers())
        self.busy = False
        for result in results:
            if result.status == ExecStatus.FATAL_ERROR:
                while len(self._prepared) > known:  # They may have been skipped.
                    self._prepared.popitem()
                raise _error_of(result)
        return results[-1]

    def send(self, *statements: str, wait: bool = False) -> None:
        """Send statements whose results nobody needs. The next round trip discards them."""
        if not statements:
            return
        self.busy = True
        with suppress(psycopg.Error):  # It stays busy, and so is not used again.
            self._enqueue([(sql, ()) for sql in statements])
            if wait or not self.exclusive:  # A pooler must see one exchange end before the next.
                self.connection.wait(self._answers())
            self._libpq.flush()
            self.busy = False

    def rows_of(self, result: PGresult) -> list[Any]:
        self._loader.set_pgresult(result)
        rows = self._loader.load_rows(0, result.ntuples, tuple)
        self._loader.set_pgresult(None)
        return rows

    def exit_pipeline_mode(self) -> None:
        """Make the connection usable by psycopg's own methods."""
        if self._unanswered:
            self.connection.wait(self._answers())
        self._libpq.exit_pipeline_mode()

    def trim_prepared(self) -> None:
        """Between transactions, drop the prepared statements if there are too many."""
        if len(self._prepared) > MAX_PREPARED and not self.busy:
            self._prepared.clear()
            self.send("DEALLOCATE ALL")

    def _enqueue(self, statements: Sequence[Statement]) -> None:
        libpq = self._libpq
        libpq.enter_pipeline_mode()
        for sql, args in statements:
            if not args:
                libpq.send_query_params(sql.encode(), None, result_format=BINARY)
                continue
            types, *lists = zip(*map(encoded, args), strict=True)
            formats, values = map(list, lists)  # psycopg 3.2 takes no tuples here.
            if not self.exclusive or len(args) > MAX_PREPARED_ARGS:
                libpq.send_query_params(_to_libpq(sql, self.plain), values, types, formats, BINARY)
                continue
            if not (name := self._prepared.get((sql, types))):
                name = self._prepared[sql, types] = next(self._names)
                libpq.send_prepare(name, _to_libpq(sql, self.plain), types)
            libpq.send_query_prepared(name, values, formats, BINARY)
        libpq.pipeline_sync()
        self._unanswered += 1

    def _answers(self) -> Generator[Wait, Any, list[PGresult]]:
        libpq = self._libpq
        while libpq.flush():
            yield Wait.RW
            libpq.consume_input()
        results: list[PGresult] = []
        while self._unanswered:
            while libpq.is_busy():
                yield Wait.R
                libpq.consume_input()
            if (result := libpq.get_result()) is None:
                if self.connection.closed:
                    raise psycopg.OperationalError("the server closed the connection")
            elif result.status == ExecStatus.PIPELINE_SYNC:
                self._unanswered -= 1
            elif self._unanswered == 1:
                results.append(result)
        return results


@lru_cache(maxsize=1024)
def _to_libpq(sql: str, plain: bool) -> bytes:
    numbers = itertools.count(1)
    sql = re.sub(r"""('[^']*'|"[^"]*")|\?""", lambda found: found[1] or f"${next(numbers)}", sql)
    if not plain and (collective := re.search(r"\bcid = (\$\d+)", sql)):
        # Citus takes `a.cid = b.cid` in a subquery to mean any shard, so give both their number.
        both = rf"(\1 = {collective[1]} AND \2 = {collective[1]})"
        sql = re.sub(r"(\w+\.cid) = (\w+\.cid)", both, sql)
    return sql.encode()


def _error_of(result: PGresult) -> psycopg.Error:
    """Only the primary message: the server's details can quote a row."""
    state = result.error_field(DiagnosticField.SQLSTATE)
    message = result.error_field(DiagnosticField.MESSAGE_PRIMARY) or result.error_message
    try:
        kind = psycopg.errors.lookup((state or b"").decode())
    except KeyError:
        kind = psycopg.OperationalError
    return kind(message.decode(errors="replace"))
