"""Adding a checkpoint to a branch, and starting a branch."""

from hivemem.errors import ConflictError
from hivemem.kernel import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.where import selected
from hivemem.kernel.write import Write
from hivemem.model.filter import Filter
from hivemem.model.ids import to_uuid
from hivemem.records import checkpoints
from hivemem.records.checkpoints import CheckpointRow
from hivemem.sql.clause import Clause


def save(
    write: Write, draft: CheckpointRow, held: Filter | list[bytes] | None, expected: bytes | None
) -> CheckpointRow:
    """The head is read under the collective's lock, so concurrent saves form one chain."""
    agent = visibility.acting_name(write, draft.agent)
    head = checkpoints.head(write, draft.thread, agent, draft.branch)
    parent = head.id if head else None
    if expected not in (None, parent):
        raise ConflictError(
            f"the branch {draft.branch!r} of {draft.thread!r} has moved on from the expected"
            f" parent: its head is {to_uuid(parent) if parent else 'gone'}"
        )
    row = draft._replace(agent=agent, parent=parent, as_of=write.stamp if held is None else None)
    return checkpoints.add(write, row, {} if held is None else _current_versions(write, held))


def branch(write: Write, source: CheckpointRow, name: str, label: str | None) -> CheckpointRow:
    if checkpoints.head(write, source.thread, source.agent, name):
        raise ConflictError(f"the thread {source.thread!r} already has a branch {name!r}")
    row = source._replace(branch=name, parent=source.id, merged_from=None, label=label)
    return checkpoints.add(write, row, checkpoints.pins_of(write, source))


def _current_versions(write: Write, held: Filter | list[bytes]) -> dict[bytes, int]:
    if isinstance(held, Filter):
        where = selected(write, held).scan
    else:
        where = Clause("e.id = ANY(?)", held) & visibility.readable(write)
    sql = f"SELECT e.id, e.version FROM experiences e WHERE e.cid = ? AND {where.sql}"
    found = dict(write.tx.rows(sql, (write.cid, *where.args)))
    for id in () if isinstance(held, Filter) else held:
        if id not in found:
            raise write.missing(EXPERIENCES.entity, id)
    return found
