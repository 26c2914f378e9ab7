"""How a memory names where it came from, and where it went."""

import json
from collections.abc import Iterable

from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.session import DREAM_SOURCE
from hivemem.records.graph import relations
from hivemem.records.graph.relations import RELATIONS, RelationRow

MOST_SESSIONS = 100
MOST_TURNS = 10

Link = tuple[bytes, bytes, str]


def joined(keeper: ExperienceRow, duplicate: ExperienceRow) -> str | None:
    """The keeper's metadata. If both were dreamt, it names the sessions of both."""
    if not keeper.source == duplicate.source == DREAM_SOURCE:
        return keeper.metadata
    ours, theirs = (json.loads(row.metadata or "{}") for row in (keeper, duplicate))
    lists = [names for one in (ours, theirs) if isinstance(names := one.get("sessions"), list)]
    sessions = dict.fromkeys(str(name) for names in lists for name in names)
    return validate.to_json({**theirs, **ours, "sessions": list(sessions)[-MOST_SESSIONS:]})


def link(write: Write, links: Iterable[Link]) -> None:
    """Add the relations, each a source, a target and a type, that are not there yet."""
    wanted = {relations.id_of(*one): one for one in links}
    for row in write.stored_by_id(RELATIONS, list(wanted)) if wanted else ():
        del wanted[row.id]
    write.insert(
        RELATIONS,
        [RelationRow(id, *one, 1.0, write.agent, write.now, None) for id, one in wanted.items()],
    )
