"""Short ways to say what a read returned."""


def contents(found):
    """Of experiences or of hits."""
    return [getattr(one, "experience", one).content for one in found]


def state_of(collective):
    """Differs after any write."""
    return collective.list(include_embedding=True), collective.changes(), collective.stats()
