"""Puts the window into the key of `activity`. SQLite cannot change a key, so it is remade."""

from hivemem.kernel.store import Store
from hivemem.records.activity import ACTIVITY
from hivemem.records.migrations.steps import Step, add_table
from hivemem.sql.engine import Tx
from hivemem.sql.older_format import Addition


def _remake_activity(store: Store, tx: Tx) -> None:
    rows = tx.rows("SELECT cid, agent, started_at, heartbeat_at, task, summary FROM activity")
    tx.execute("DROP TABLE activity")
    add_table(ACTIVITY).run(store, tx)
    if rows:
        tx.insert(ACTIVITY, [(*row, "") for row in rows])


KEY_ACTIVITY = Step(_remake_activity, Addition(ACTIVITY, "window"))
