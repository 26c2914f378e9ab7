"""What the knowledge and memory stores share: texts in a namespace, under ids of our making."""

from typing import Any, ClassVar
from uuid import uuid4

from hivemem import Experience, Filter
from hivemem.adapters._base import Adapter, Target
from hivemem.adapters._keys import prefix_of
from hivemem.adapters._stores import purge_all, score_of
from hivemem.model import validate


class Texts(Adapter):
    _purpose: ClassVar[str]

    def __init__(
        self,
        target: Target,
        *,
        collective: str | None = None,
        namespace: str = "default",
        user: str | None = None,
    ) -> None:
        self._prefix = prefix_of("praisonai", self._purpose, validate.name("namespace", namespace))
        super().__init__(target, collective, user=user)

    def _add(self, text: str, **fields: Any) -> str:
        id = str(uuid4())
        fields["user"] = self.user or fields.get("user")
        self.collective.record(text, key=self._key(id), **fields)
        return id

    def _search(self, query: str, limit: int, where: Filter) -> list[tuple[Experience, float]]:
        hits = self.collective.search(query, k=limit, where=self._for_user(where)) if limit else []
        return [(hit.experience, score_of(hit)) for hit in hits]

    def _forget(self, where: Filter) -> int:
        return purge_all(self.collective, self._for_user(where))

    def _key(self, id: str) -> str:
        return self._prefix + validate.string("id", id)

    def _id(self, stored: Experience) -> str:
        return (stored.key or "").removeprefix(self._prefix)
