"""PraisonAI's `VectorStoreProtocol`."""

from typing import Any
from uuid import uuid4

from praisonaiagents.knowledge.vector_store import VectorRecord

from hivemem import Experience, Filter, NewExperience
from hivemem.adapters._base import Target
from hivemem.adapters._keys import equal_to, prefix_of
from hivemem.adapters._stores import require_one_each
from hivemem.adapters._vectors import VectorAdapter
from hivemem.model import validate


class HivememVectorStore(VectorAdapter):
    """PraisonAI's vector store: texts that are stored and searched with your own vectors.

    It uses the collective `"praisonai-vectors"` by default. If that is missing, the first `add`
    creates it, with the length of the first vector.
    """

    name = "hivemem"

    def __init__(
        self,
        target: Target,
        *,
        collective: str | None = None,
        namespace: str = "default",
        user: str | None = None,
    ) -> None:
        self._namespace = validate.name("namespace", namespace)
        super().__init__(target, collective, "praisonai-vectors", user=user)

    def add(
        self,
        texts: list[str],
        embeddings: list[list[float]],
        metadatas: list[dict[str, Any]] | None = None,
        ids: list[str] | None = None,
        namespace: str | None = None,
    ) -> list[str]:
        """Store the texts in one transaction, and return their ids. A known id is replaced."""
        ids = ids or [str(uuid4()) for _ in texts]
        metadatas = metadatas or [{}] * len(texts)
        require_one_each(texts, embeddings=embeddings, metadatas=metadatas, ids=ids)
        rows = zip(texts, self._keys(namespace, ids), embeddings, metadatas, strict=True)
        self._record(
            [
                NewExperience(text, key=key, embedding=vector, metadata=metadata or {})
                for text, key, vector, metadata in rows
            ]
        )
        return list(ids)

    def query(
        self,
        embedding: list[float],
        top_k: int = 10,
        namespace: str | None = None,
        filter: dict[str, Any] | None = None,
    ) -> list[VectorRecord]:
        """Return the nearest records whose metadata has the values in `filter`, with cosines."""
        prefix = self._prefix(namespace)
        where = Filter(key_prefix=prefix, metadata=equal_to(filter))
        hits = self._nearest(embedding, top_k, where, include_embedding=True)
        return [_record_of(hit.experience, prefix, hit.similarity) for hit in hits]

    def get(self, ids: list[str], namespace: str | None = None) -> list[VectorRecord]:
        """Return the records with these ids, in that order. Missing ones are left out."""
        prefix, keys = self._prefix(namespace), self._keys(namespace, ids)
        found = {one.key: one for one in self._list(Filter(keys=keys), include_embedding=True)}
        return [_record_of(found[key], prefix) for key in keys if key in found]

    def count(self, namespace: str | None = None) -> int:
        """Return how many records a namespace holds."""
        return self._count(Filter(key_prefix=self._prefix(namespace)))

    def delete(
        self,
        ids: list[str] | None = None,
        namespace: str | None = None,
        filter: dict[str, Any] | None = None,
        delete_all: bool = False,
    ) -> int:
        """Erase records, and return how many there were.

        It goes by `delete_all` if that is set, or else by `ids`, or else by `filter`.
        """
        prefix = self._prefix(namespace)
        if delete_all:
            return self._forget(Filter(key_prefix=prefix))
        if ids:
            return self._forget(Filter(keys=self._keys(namespace, ids)))
        return self._forget(Filter(key_prefix=prefix, metadata=equal_to(filter))) if filter else 0

    def _prefix(self, namespace: str | None) -> str:
        return prefix_of("praisonai", "vector", namespace or self._namespace)

    def _keys(self, namespace: str | None, ids: list[str]) -> list[str]:
        prefix = self._prefix(namespace)
        return [prefix + validate.string("ids", id) for id in validate.several("ids", ids)]


def _record_of(stored: Experience, prefix: str, score: float | None = None) -> VectorRecord:
    id = (stored.key or "").removeprefix(prefix)
    return VectorRecord(id, stored.content, list(stored.embedding or ()), stored.metadata, score)
