"""Which experiences mention which entities. A mention is as visible as its experience."""

from collections.abc import Sequence
from typing import NamedTuple

from hivemem.errors import NotFoundError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.records.authorship import author_only, removable
from hivemem.records.experiences import dependents
from hivemem.records.graph import entities
from hivemem.records.graph.entities import ENTITIES, Family
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index


class MentionRow(NamedTuple):
    id: bytes
    entity: bytes
    experience: bytes
    agent: str | None


MENTIONS = RecordType(
    "mention",
    "mentions",
    MentionRow,
    indexes=[Index(("entity", "experience")), Index(("experience",))],
    readable=lambda view: visibility.experience_at("experience", visibility.readable(view)),
    known=lambda view: visibility.experience_at("experience", visibility.known(view)),
    audience=lambda view, row: dependents.common_audience(view, [row.experience]),
    cascade={"entity": ENTITIES, "experience": EXPERIENCES},
    id_of=lambda row: id_of(row.entity, row.experience),
    editable=None,
)
authorize = author_only(MENTIONS, anyone_edits=True)  # Two replicas may both add it.


def id_of(entity: bytes, experience: bytes) -> bytes:
    return ids.derived("mention", entity, experience)


def mention(write: Write, pairs: Sequence[tuple[str, bytes]]) -> int:
    """Add each (entity name, experience) that is not there yet. Returns how many that was."""
    found = entities.required(write, (name for name, _ in pairs))
    experiences = list(dict.fromkeys(experience for _, experience in pairs))
    dependents.required(write, experiences)
    canonical = entities.canonical_ids(found.values())
    present = {
        (canonical.get(row.entity), row.experience) for row in _stored_for(write, experiences)
    }
    wanted = dict.fromkeys((found[name].canonical.id, experience) for name, experience in pairs)
    new = [pair for pair in wanted if pair not in present]
    write.insert(MENTIONS, [MentionRow(id_of(*pair), *pair, write.agent) for pair in new])
    return len(new)


def unmention(write: Write, name: str, experience: bytes) -> None:
    members = entities.required(write, [name])[name].ids
    what = f"mention of {name!r} in experience {ids.to_uuid(experience)}"
    rows = write.select(
        MENTIONS, Clause("r.entity = ANY(?) AND r.experience = ?", members, experience)
    )
    if not rows:
        raise NotFoundError(f"there is no {what} in {write.collective.name!r}")
    write.remove(MENTIONS, removable(write, rows, authorize))


def mentioning(view: View, family: Family) -> Clause:
    """A condition for the experiences that mention the entity or any of its aliases."""
    sql = "e.id IN (SELECT m.experience FROM mentions m WHERE m.cid = ? AND m.entity = ANY(?))"
    return Clause(sql, view.cid, family.ids)


def mentioned_in(view: View, experiences: Sequence[bytes]) -> list[Family]:
    """The entities that these experiences mention, by name."""
    return _families_by_name(
        view, view.select(MENTIONS, Clause("r.experience = ANY(?)", list(experiences)))
    )


def families_in(view: View, experiences: list[bytes]) -> list[Family]:
    """Like `mentioned_in`, but with no permission check, so hidden experiences count too."""
    return _families_by_name(view, _stored_for(view, experiences))


def _families_by_name(view: View, rows: list[MentionRow]) -> list[Family]:
    found = entities.families(view, [row.entity for row in rows])
    by_name = {family.canonical.name: family for family in found.values()}
    return [by_name[name] for name in sorted(by_name)]


def _stored_for(view: View, experiences: list[bytes]) -> list[MentionRow]:
    return view.stored(MENTIONS, Clause("r.experience = ANY(?)", experiences))


def erase_when_redacted(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A trigger. Redaction erases mentions too, since they reveal what the text was about."""
    if redacted := dependents.redacted(edits):
        write.remove(MENTIONS, _stored_for(write, redacted))
