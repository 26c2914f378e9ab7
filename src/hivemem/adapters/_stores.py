"""What the frameworks' stores share: checks before a write, and how they search and score."""

from collections.abc import Sized

from hivemem import Collective, EmbeddingError, Filter, Hit, PermissionDeniedError, ValidationError
from hivemem.model.results import Mode


def require_one_each(texts: Sized, **lists: Sized) -> None:
    for field, given in lists.items():
        if len(given) != len(texts):
            raise ValidationError(f"{field} has {len(given)} entries for {len(texts)} texts")


def require_own_vectors(collective: Collective) -> None:
    """Vectors of two models cannot be compared, even when they are of one size."""
    info = collective.info
    if info.embedder or not info.dimension:
        raise EmbeddingError(
            f"the collective {info.name!r} uses {info.embedder or 'no vectors'}: leave out the"
            " framework's embeddings, or use a collective made with dimension= alone"
        )


def default_mode(collective: Collective) -> Mode:
    return "vector" if collective.info.dimension else "keyword"


def score_of(hit: Hit) -> float:
    """The cosine, which is what callers set thresholds on, unless the search was by keyword."""
    return hit.score if hit.similarity is None else hit.similarity


def purge_all(collective: Collective, where: Filter) -> int:
    """Erase every match, or refuse and erase none. Returns how many."""
    require_erasable(collective, where)
    return collective.forget(where, action="purge")


def require_erasable(collective: Collective, where: Filter) -> None:
    """`forget` passes over what an agent may not erase, and a framework would call that deleted."""
    if collective.agent is None:
        return
    if collective.forget(where, action="purge", dry_run=True) < collective.count(where):
        raise PermissionDeniedError(f"{collective.agent!r} cannot delete all of {where}")
