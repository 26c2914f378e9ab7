"""Search indexes for PostgreSQL: GIN for keywords, and pgvector for vectors."""

from hivemem.index.postgres.keywords import PostgresKeywords
from hivemem.index.postgres.vectors import PostgresVectors
from hivemem.index.protocol import Indexes

INDEXES = Indexes(PostgresVectors(), PostgresKeywords())
