"""Empty databases for the tests, each a schema of one PostgreSQL server or Citus cluster."""

import uuid

import psycopg

import hivemem

SHARDS = 2  # One on each worker. Every statement that changes a table's shape runs once for each.
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
OWN_VECTORS = "^vectors_[0-9]"
SHAPE = f"""
SELECT relname, relacl::text,
    ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid ORDER BY 1),
    ARRAY(SELECT tgname::text FROM pg_trigger WHERE tgrelid = c.oid AND tgenabled <> 'D' ORDER BY 1)
FROM pg_class c WHERE relnamespace = current_schema()::regnamespace AND relname !~ '{OWN_VECTORS}'
UNION ALL SELECT version::text, NULL, NULL, NULL FROM hivemem_format ORDER BY 1"""


class Schemas:
    def __init__(self, url):
        self.url = url

    def take(self):
        return f"test_{uuid.uuid4().hex}"

    def url_of(self, schema):
        return f"{self.url}{'&' if '?' in self.url else '?'}schema={schema}"

    def give_back(self, schema):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE")


class DistributedSchemas(Schemas):
    """Distributing takes seconds, so a schema whose tables are intact is emptied and used again."""

    def __init__(self, url):
        super().__init__(url)
        self._spare = []
        self._shapes = {}
        self._connection = psycopg.connect(url, autocommit=True)

    def take(self):
        if self._spare:
            return self._spare.pop()
        with hivemem.open(self.url_of(schema := super().take())) as db:
            db.distribute(shards=SHARDS)
        self._shapes[schema] = self._shape_of(schema)
        return schema

    def give_back(self, schema):
        if self._shape_of(schema) != self._shapes[schema]:
            super().give_back(schema)
            return
        run = self._connection.execute
        for (table,) in run(f"{TABLES} AND tablename ~ '{OWN_VECTORS}'").fetchall():
            run(f"DROP TABLE {table}")
        tables = {name for (name,) in run(TABLES)} - {"collectives", "instance", "hivemem_format"}
        # Events can be deleted only once their collective is.
        run("".join(f"DELETE FROM {table};" for table in ("collectives", *tables)))
        run("UPDATE instance SET id = %s, last_cid = 0", [uuid.uuid4().bytes])
        self._spare.append(schema)

    def close(self):
        self._connection.close()
        for schema in self._spare:
            super().give_back(schema)

    def _shape_of(self, schema):
        try:
            self._connection.execute(f"SET search_path = {schema}")
            return self._connection.execute(SHAPE).fetchall()
        except psycopg.ProgrammingError:  # The test dropped tables.
            return None
