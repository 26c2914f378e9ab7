"""What the stores of LangChain and LangGraph share: keyed experiences, and embeddings of theirs."""

from hivemem import Collective, EmbeddingError, Filter, Hit, PermissionDeniedError


def require_own_vectors(collective: Collective) -> None:
    """Vectors of two models cannot be compared, even when they are of one size."""
    info = collective.info
    if info.embedder or not info.dimension:
        raise EmbeddingError(
            f"the collective {info.name!r} uses {info.embedder or 'no vectors'}: leave out the"
            " framework's embeddings, or use a collective made with dimension= alone"
        )


def score_of(hit: Hit) -> float:
    """The cosine, which is what callers set thresholds on, unless the search was by keyword."""
    return hit.score if hit.similarity is None else hit.similarity


def require_erasable(collective: Collective, where: Filter) -> None:
    """`forget` passes over what an agent may not erase, and a framework would call that deleted."""
    if collective.agent is None:
        return
    if collective.forget(where, action="purge", dry_run=True) < collective.count(where):
        raise PermissionDeniedError(f"{collective.agent!r} cannot delete all of {where}")
