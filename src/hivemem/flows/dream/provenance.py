"""The list of sessions that a dreamt memory keeps in its metadata."""

import json

from hivemem.kernel.experience_row import ExperienceRow
from hivemem.model import validate
from hivemem.model.session import DREAM_SOURCE

MOST_SESSIONS = 100
MOST_TURNS = 10


def joined(keeper: ExperienceRow, duplicate: ExperienceRow) -> str | None:
    """The keeper's metadata. If both were dreamt, it names the sessions of both."""
    if not keeper.source == duplicate.source == DREAM_SOURCE:
        return keeper.metadata
    ours, theirs = (json.loads(row.metadata or "{}") for row in (keeper, duplicate))
    lists = [names for one in (ours, theirs) if isinstance(names := one.get("sessions"), list)]
    sessions = dict.fromkeys(str(name) for names in lists for name in names)
    return validate.to_json({**theirs, **ours, "sessions": list(sessions)[-MOST_SESSIONS:]})
