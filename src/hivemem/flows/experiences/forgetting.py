"""Forgetting by filter: the search holds no lock, and the change is one transaction."""

from collections.abc import Iterator

from hivemem.flows.spool import batched
from hivemem.kernel import log
from hivemem.kernel.experience_row import EXPERIENCES, among, fetch_by_num, to_experience
from hivemem.kernel.filters import scan_of, starts_with
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter
from hivemem.records.experiences import expiry, lifecycle
from hivemem.sql.clause import TRUE, Clause

BATCH = 1000
"""Rows held in memory at once."""


def forget(actor: Actor, where: Filter, action: str, *, dry_run: bool) -> int:
    """Returns how many matched."""
    with actor.read() as view:
        nums, planned_at = _matches(view, where, action), view.collective.seq
    if dry_run:
        return len(nums)
    with actor.write() as write:
        if planned_at < write.collective.floor:  # The log no longer says what changed since.
            nums = _matches(write, where, action)
        elif planned_at < write.collective.seq:
            changed = Clause("r.seq > ? AND r.num IS NOT NULL", planned_at)
            nums = _matches_among(
                write, where, action, nums + write.column(log.CHANGES, "num", changed)
            )
        for batch in batched(nums, BATCH):
            # An earlier batch may have taken some along, such as the dreams of a purged turn.
            rows = fetch_by_num(write, batch, TRUE)
            lifecycle.ACTIONS[action].apply(write, sorted(rows.values()))
    return len(nums)


def would_forget(actor: Actor, where: Filter, action: str) -> Iterator[Experience]:
    """The matches, read a batch at a time."""
    with actor.read() as view:
        nums = _matches(view, where, action)
    for batch in batched(nums, BATCH):
        with actor.read() as view:
            rows = fetch_by_num(view, batch, lifecycle.targets(view, where, action).test)
        yield from (to_experience(rows[num]) for num in batch if num in rows)


def sweep_expired(actor: Actor, key_prefix: str) -> None:
    """Erase a batch of the expired experiences with this key prefix, as `compact` would."""
    with Actor(actor.state).write() as write:
        expired = Clause("e.expires_at <= ?", write.now) & starts_with("e.key", key_prefix)
        if rows := write.stored(EXPERIENCES, expired, limit=BATCH):
            expiry.sweep_rows(write, rows)


def _matches(view: View, where: Filter, action: str) -> list[int]:
    scan = scan_of(view, lifecycle.targets(view, where, action))
    return sorted(view.column(EXPERIENCES, "e.num", scan))


def _matches_among(view: View, where: Filter, action: str, nums: list[int]) -> list[int]:
    source = among(view, list(set(nums)), lifecycle.targets(view, where, action).test)
    return sorted(num for (num,) in view.tx.rows(f"SELECT e.num {source.sql}", source.args))
