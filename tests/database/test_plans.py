"""On SQLite, each everyday call starts from the right index and does no more work as data grows."""

from datetime import UTC, datetime, timedelta

import apsw
import pytest

import hivemem
from hivemem import Filter, NewExperience
from hivemem.sql.engine import connect

START = datetime(2024, 1, 1, tzinfo=UTC)
NAMES = ("agent", "user", "task", "session")
RARE = {
    "by_key": [Filter(keys=["k0", "k1"]), Filter(key_prefix="k0")],
    "by_created_at": [Filter(until=START + timedelta(seconds=3))],
    "l USING PRIMARY KEY (cid=? AND field=? AND label=?)": [
        Filter(tags=["rare"]),
        Filter(files=["rare"]),
        Filter(all_tags=["rare", "common"]),
        Filter(all_tags=["common", "rare"]),
    ],
    **{f"by_{name}": [Filter(**{name: "rare"})] for name in NAMES},
    "by_user_": [Filter(user="rare", tags=["common"]), Filter(user="rare", agent="common")],
}
COMMON = [None, Filter(tags=["common"]), Filter(user="common"), Filter(kinds=["generic"])]


def calls(c, id, middle):
    """Each call by name, with what its plans must mention."""
    yield "get", "by_id", lambda: c.get(id)
    yield "get_by_key", "by_key", lambda: c.get_by_key("k1")
    yield "history", "versions_by_experience", lambda: c.history(id)
    yield "count", "by_deleted_at", c.count
    yield "changes", "PRIMARY KEY", lambda: c.changes(c.changes(limit=1).next, 5)
    yield "record", "by_key", lambda: c.record("x", key="k2", tags=["rare", str(middle)])
    yield "purge", "by_id", lambda: c.purge(c.record("x", tags=["common"]).id)
    for w in COMMON:
        yield f"recent {w}", "created_at_num", lambda w=w: c.recent(5, w)
        yield f"page {w}", "by_id (cid=? AND id>?)", lambda w=w: c.list(w, limit=5, after=middle)
    for index, filters in {**RARE, "by_id": [Filter(ids=[id])]}.items():
        for w in filters:
            yield f"count {w}", index, lambda w=w: c.count(w)
            yield f"list {w}", index, lambda w=w: c.list(w)
            yield f"page {w}", index, lambda w=w: c.list(w, limit=5)
            yield f"recent {w}", index, lambda w=w: c.recent(5, w)
            yield f"forget {w}", index, lambda w=w: c.forget(w, dry_run=True)


class Probe:
    """Sees the statements of connections opened from now on, and counts their steps."""

    def __init__(self):
        self.statements, self.steps = [], 0

    def attach(self, connection):
        connection.exec_trace = self._trace
        connection.set_progress_handler(self._step, 1)

    def _trace(self, cursor, sql, bindings):
        self.statements.append((cursor.connection, sql, bindings))
        return True

    def _step(self):
        self.steps += 1
        return False

    def measure(self, call):
        self.statements, self.steps = [], 0
        call()
        steps, statements = self.steps, list(self.statements)
        plans = [
            row[-1]
            for connection, sql, bindings in statements
            if sql.startswith("SELECT")
            for row in connection.execute(f"EXPLAIN QUERY PLAN {sql}", bindings)
        ]
        return steps, "\n".join(plans)


def grow(path, numbers):
    with hivemem.open(path, durability="fast") as db:
        return db.collective("c", embedder=None).record_many(
            NewExperience(
                "x",
                key=f"k{n}",
                tags=["common", "rare"] if n < 3 else ["common"],
                files=["rare"] if n < 3 else None,
                created_at=START + timedelta(seconds=n),
                **dict.fromkeys(NAMES, "rare" if n < 3 else "common"),
            )
            for n in numbers
        )


@pytest.mark.parametrize("opened", ["before the schema", "after the schema"])
def test_calls_use_their_indexes_at_any_size(tmp_path, monkeypatch, opened):
    path, probe, costs = tmp_path / "a.hive", Probe(), []
    engine = connect(path, durable=False, read_only=False, timeout=10, schema=None)
    if opened == "after the schema":
        hivemem.open(path).close()
    with monkeypatch.context() as patch:
        patch.setattr(apsw, "connection_hooks", [probe.attach])
        patch.setattr("hivemem.api.database.connect", lambda *args, **options: engine)
        with engine.read() as tx:
            tx.has_table("experiences")
        patch.undo()
        ids = grow(path, range(1200))
        patch.setattr("hivemem.api.database.connect", lambda *args, **options: engine)
        db = hivemem.open(path)
    with db:
        for more in ([], range(1200, 9600)):
            ids += grow(path, more)
            costs.append({})
            for name, index, call in calls(db.collective("c"), ids[0], ids[len(ids) // 2]):
                costs[-1][name], plans = probe.measure(call)
                assert index in plans, f"{name}:\n{plans}"
    small, large = costs
    assert min(small.values()) > 0
    # Choosing a plan may count up to the square root of the size, which is 8 times larger.
    assert {n: (small[n], large[n]) for n in small if large[n] > 3 * small[n]} == {}
