"""A collective's language. It is a setting, so it travels in dumps and replication."""

from hivemem.errors import ConflictError
from hivemem.index.languages import ENGLISH
from hivemem.index.terms import Analyzer, analyzer
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records import settings

SETTING = "language"


def language_of(view: View) -> str:
    language: str = settings.get(view, SETTING, ENGLISH)
    return language


def set_language(write: Write, language: str) -> None:
    """A trigger then indexes the collective's keywords again."""
    settings.put(write, SETTING, language)


def require_language(actor: Actor, language: str) -> None:
    """An empty collective that has no language yet takes this one. Any other must have it."""
    with actor.read() as view:
        if language_of(view) == language:
            return
        _require_undecided(view, language)
    with actor.write() as write:  # Another process may have been first.
        if language_of(write) != language:
            _require_undecided(write, language)
            set_language(write, language)


def _require_undecided(view: View, wanted: str) -> None:
    if view.collective.size or settings.get(view, SETTING):
        raise ConflictError(
            f"the language of {view.collective.name!r} is {language_of(view)}, not {wanted}:"
            " to change it, call db.collectives.set_language or run"
            " `hivemem collectives set-language`"
        )


def analyzer_of(view: View) -> Analyzer:
    return analyzer(language_of(view))
