"""The experiences on which an agent holds a permission."""

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.view import View
from hivemem.model.experience import Experience
from hivemem.model.results import Page
from hivemem.records import pages
from hivemem.sql.clause import Clause


def includes(view: View, permission: str, id: bytes) -> bool:
    return bool(view.select(EXPERIENCES, Clause("e.id = ?", id) & visibility.may(view, permission)))


def page(view: View, permission: str, limit: int | None, after: bytes | None) -> Page[Experience]:
    return pages.experiences(view, visibility.may(view, permission), limit, after)
