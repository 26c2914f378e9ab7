"""The experiences on which an agent holds a permission."""

from hivemem.kernel import visibility
from hivemem.kernel.experience_row import EXPERIENCES, to_experience
from hivemem.kernel.view import View
from hivemem.model.experience import Experience
from hivemem.model.results import Page
from hivemem.sql.clause import Clause


def includes(view: View, permission: str, id: bytes) -> bool:
    return bool(view.select(EXPERIENCES, Clause("e.id = ?", id) & visibility.may(view, permission)))


def page(view: View, permission: str, limit: int | None, after: bytes | None) -> Page[Experience]:
    held = Clause("e.id > ?", after or b"") & visibility.may(view, permission)
    rows = view.select(EXPERIENCES, held, order="e.id", limit=limit and limit + 1)
    found = list(map(to_experience, rows))
    return Page(found[:limit], str(found[-2].id) if limit and len(found) > limit else None)
