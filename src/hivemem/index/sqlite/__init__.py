"""Search indexes for SQLite: FTS5 for keywords, and a scan of compressed vectors in memory."""

from hivemem.index.protocol import Indexes
from hivemem.index.sqlite.keywords import SqliteKeywords
from hivemem.index.sqlite.vectors import SqliteVectors

INDEXES = Indexes(SqliteVectors(), SqliteKeywords())
