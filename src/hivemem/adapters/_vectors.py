"""The base of adapters whose framework brings its own vectors, and does not say of what size."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from hivemem import Collective, Database, Experience, Filter, Hit, NewExperience, NotFoundError
from hivemem.adapters._base import Adapter
from hivemem.adapters._stores import purge_all
from hivemem.model import validate


class VectorAdapter(Adapter):
    """Its collective is made by the first vector stored. Until then, every read finds nothing."""

    @cached_property
    def collective(self) -> Collective:  # type: ignore[override]
        if found := self._db.collectives.get(self._name):
            return found
        raise NotFoundError(f"there is no collective {self._name!r} until a vector is stored")

    def _attach(self, db: Database, name: str, **options: Any) -> None:
        self._db, self._name = db, validate.name("collective", name)

    def _exists(self) -> bool:
        try:
            return bool(self.collective)
        except NotFoundError:
            return False

    def _record(self, items: Sequence[NewExperience]) -> None:
        if not items:
            return
        if not self._exists():
            vector = list(validate.several("embedding", items[0].embedding))
            self._db.collective(self._name, dimension=len(vector))
        self.collective.record_many(replace(item, user=self.user) for item in items)

    def _nearest(
        self, vector: Sequence[float], k: int, where: Filter, *, include_embedding: bool = False
    ) -> list[Hit]:
        if k == 0 or not self._exists():
            return []
        return self.collective.search(
            embedding=vector, k=k, where=self._for_user(where), include_embedding=include_embedding
        )

    def _list(self, where: Filter, *, include_embedding: bool = False) -> list[Experience]:
        if not self._exists():
            return []
        return self.collective.list(self._for_user(where), include_embedding=include_embedding)

    def _count(self, where: Filter) -> int:
        return self.collective.count(self._for_user(where)) if self._exists() else 0

    def _forget(self, where: Filter) -> int:
        return purge_all(self.collective, self._for_user(where)) if self._exists() else 0
