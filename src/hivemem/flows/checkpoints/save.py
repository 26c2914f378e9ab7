"""Adding a checkpoint to a branch, and starting a branch."""

from hivemem.errors import ConflictError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.filters import compile_filter
from hivemem.kernel.write import Write
from hivemem.model.filter import Filter
from hivemem.model.ids import to_uuid
from hivemem.records import checkpoints
from hivemem.records.checkpoints import CheckpointRow
from hivemem.sql.clause import Clause


def save(
    write: Write, draft: CheckpointRow, chosen: Filter | list[bytes] | None, expected: bytes | None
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
    row = draft._replace(agent=agent, parent=parent)
    if chosen is not None:
        return checkpoints.add(write, row, _current_versions(write, chosen))
    return checkpoints.add(write, row._replace(as_of=write.edit_stamp), _future_versions(write))


def branch(write: Write, source: CheckpointRow, name: str, label: str | None) -> CheckpointRow:
    if checkpoints.head(write, source.thread, source.agent, name):
        raise ConflictError(f"the thread {source.thread!r} already has a branch {name!r}")
    row = source._replace(branch=name, parent=source.id, merged_from=None, label=label)
    return checkpoints.add(write, row, checkpoints.pins_of(write, source))


def _future_versions(write: Write) -> dict[bytes, int]:
    """Pins for the rows that a wrong clock dated in the future, which `as_of` would leave out."""
    if write.edit_stamp >= write.stamp:
        return {}
    return _versions(
        write, Clause("e.updated_at > ?", write.edit_stamp) & visibility.readable(write)
    )


def _versions(write: Write, where: Clause) -> dict[bytes, int]:
    sql = f"SELECT e.id, e.version FROM experiences e WHERE e.cid = ? AND {where.sql}"
    return dict(write.tx.rows(sql, (write.cid, *where.args)))


def _current_versions(write: Write, chosen: Filter | list[bytes]) -> dict[bytes, int]:
    if isinstance(chosen, Filter):
        where = compile_filter(write, chosen).scan
    else:
        where = Clause("e.id = ANY(?)", chosen) & visibility.readable(write)
    found = _versions(write, where)
    for id in () if isinstance(chosen, Filter) else chosen:
        if id not in found:
            raise write.missing(EXPERIENCES.entity, id)
    return found
