"""How one database describes a collective to another, which knows it by its name."""

from typing import Any, NamedTuple

from hivemem.embed.recipes import for_transfer
from hivemem.flows.transfer import field_checks
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import Store
from hivemem.model import validate
from hivemem.records import collectives
from hivemem.records.collectives import VectorSource
from hivemem.sql.engine import Tx


class Identity(NamedTuple):
    name: str
    purpose: str
    owner: str | None
    embedder: str | None
    recipe: str | None
    dimension: int | None

    @classmethod
    def of(cls, collective: CollectiveRow) -> "Identity":
        """Without any recipe that `checked` would drop: its URL may hold a secret of its own."""
        return cls(
            collective.name,
            collective.purpose,
            collective.owner,
            collective.embedder,
            for_transfer(collective.recipe),
            collective.dimension,
        )

    def checked(self) -> "Identity":
        """Without a recipe that names an endpoint or a folder, which the sender may not choose."""
        validate.name("the collective's name", self.name)
        validate.string("the collective's purpose", self.purpose, validate.NAME_BYTES)
        validate.optional(validate.name, "the collective's owner", self.owner)
        validate.optional(validate.name, "the embedder's name", self.embedder)
        if self.embedder or self.dimension is not None:
            validate.integer("dimension", self.dimension, 1, validate.DIMENSION)
        return self._replace(recipe=for_transfer(self.recipe))

    @property
    def source(self) -> VectorSource:
        return VectorSource(self.embedder, self.recipe, self.dimension)

    def names_owner_of(self, collective: CollectiveRow) -> bool:
        """It gives an owner to a collective that has none."""
        return self.owner is not None and collective.owner is None and not collective.purpose

    def create(self, store: Store, tx: Tx) -> CollectiveRow:
        return collectives.ensure(store, tx, self.name, self.source, self.owner, self.purpose)


def from_fields(fields: dict[str, Any]) -> tuple[Identity, bytes, int]:
    """A dump's description of a collective, with its id and when it was made."""
    identity = Identity(*(fields[name] for name in Identity._fields)).checked()
    id = validate.identifier("the collective's id", fields["id"])
    return identity, id, field_checks.moment("created_at", fields["created_at"])
