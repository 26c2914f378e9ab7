"""The driver's errors as ours, each with its cause and, where there is one, its cure."""

import psycopg

from hivemem.errors import HivememError, ReadOnlyError, StorageError
from hivemem.sql.engine import BUSY

READ_ONLY = "25006"
CAUSES = {
    "55P03": f"{BUSY} another writer held it past the timeout",
    "40P01": f"{BUSY} two transactions waited for each other, so try again",
    "53100": "cannot grow: the disk is full",
    "57P01": "ended the connection, as it does when it restarts: try again",
    "08006": "cannot reach one of its Citus workers: try again once that is back",
    "42501": "refused the role: grant it the privilege, or open a schema that it owns",
    "XX001": "is corrupt: restore it from a backup",
    "XX002": "has a corrupt index: run REINDEX SCHEMA",
    "42P07": "has another program's tables in the schema: choose another schema",
}
LOGIN = "refused the login: check the user and password in the URL, and the server's pg_hba.conf"
SYMPTOMS = {  # libpq gives a failure to connect no code.
    "authentication failed": LOGIN,
    "no password supplied": LOGIN,
    "pg_hba.conf": LOGIN,
    'FATAL:  role "': LOGIN,
    'FATAL:  database "': "does not exist: create it with createdb, or correct its name in the URL",
    "too many clients": "has no free connection: raise max_connections, or use a pooler",
    "couldn't get a connection": "got no connection from the pool within the timeout",
}
UNREACHABLE = (
    "cannot be reached: check the host and port in the URL, and that the server is running"
)


def translated(error: psycopg.Error, location: str) -> HivememError:
    message = " ".join(str(error).split())
    if error.sqlstate == READ_ONLY:
        return ReadOnlyError(f"the postgres database {location} cannot be written to ({message})")
    return StorageError(f"the postgres database {location} {_cause(error)} ({message})")


def _cause(error: psycopg.Error) -> str:
    if error.sqlstate:
        return CAUSES.get(error.sqlstate, "failed")
    for symptom, cause in SYMPTOMS.items():
        if symptom in str(error):
            return cause
    return UNREACHABLE if isinstance(error, psycopg.OperationalError) else "failed"
