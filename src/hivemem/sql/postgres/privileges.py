"""Who may use our tables, when the role that opens a database is not the one that made it."""

from hivemem.errors import StorageError
from hivemem.sql.engine import Tx
from hivemem.sql.postgres.dialect import OUR_TABLES

MODEL = "experiences"
"""A table that is added later gets the owner and the grants of this one."""


def copy_to(tx: Tx, table: str) -> None:
    """`GRANT ... ON ALL TABLES` covers only the tables that existed then."""
    statements = tx.rows(
        "SELECT format('GRANT %s ON %I TO %s', string_agg(privilege_type, ', '), ?::text,"
        "  CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)"
        " FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))"
        " WHERE oid = to_regclass(?) AND pg_get_userbyid(grantee) <> current_user GROUP BY grantee",
        (table, MODEL),
    )
    statements += tx.rows(
        "SELECT format('ALTER TABLE %I OWNER TO %s', ?::text, relowner::regrole) FROM pg_class"
        " WHERE oid = to_regclass(?) AND pg_get_userbyid(relowner) <> current_user"
        " AND pg_has_role(relowner, 'USAGE')",
        (table, MODEL),
    )
    for (statement,) in statements:
        tx.execute(statement)


def require_vacuum(tx: Tx, schema: str, location: str) -> None:
    """Without the privilege, VACUUM only warns, and erased rows would stay in the files."""
    refused = tx.rows(
        f"SELECT relname, relowner::regrole::text FROM ({OUR_TABLES}) ours"
        " WHERE NOT pg_has_role(relowner, 'USAGE') AND NOT pg_has_role("
        "  (SELECT datdba FROM pg_database WHERE datname = current_database()), 'USAGE')"
        " AND CASE WHEN current_setting('server_version_num')::int < 170000 THEN TRUE"
        "  ELSE NOT has_table_privilege(oid, 'MAINTAIN') END ORDER BY relname LIMIT 1",
        (schema,),
    )
    for table, owner in refused:
        raise StorageError(
            f"this role may not vacuum the table {table} of the postgres database {location}, so"
            f" erased rows are still in its files: compact as {owner}, who owns it"
        )
