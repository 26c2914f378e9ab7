"""A vector store for LangChain."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, Self, TypeAlias
from uuid import UUID, uuid4

import numpy as np

from hivemem import Experience, Filter, Hit, NewExperience, ValidationError
from hivemem._extras import needs_extra
from hivemem.adapters._base import Adapter, Target
from hivemem.adapters._stores import (
    default_mode,
    purge_all,
    require_one_each,
    require_own_vectors,
    score_of,
)
from hivemem.model.results import Mode

with needs_extra("langchain"):
    from langchain_core.documents import Document
    from langchain_core.embeddings import Embeddings
    from langchain_core.vectorstores import VectorStore

__all__ = ["HivememVectorStore"]

Conditions: TypeAlias = Filter | Mapping[str, Any] | None


class HivememVectorStore(Adapter, VectorStore):
    """A LangChain `VectorStore` whose documents are a collective's experiences.

    A document's id is its experience's key. Searches also take `filter` (a `Filter`, or a dict of
    conditions on metadata), `mode` and `as_of`.

    Args:
        target: A path, a PostgreSQL URL, a database or a collective.
        embedding: LangChain embeddings to use in place of the collective's own embedder.
        collective: The name of the collective to use. The default is `"default"`, or `"langchain"`
            if you give `embedding`.
        user: An end user. The store labels new documents with this, and finds only theirs.
    """

    def __init__(
        self,
        target: Target,
        embedding: Embeddings | None = None,
        *,
        collective: str | None = None,
        user: str | None = None,
    ) -> None:
        self._embedding = embedding
        if embedding is None:
            super().__init__(target, collective, user=user)
        else:
            # LangChain's embeddings do not say how long their vectors are.
            dimension = len(embedding.embed_query("dimension"))
            super().__init__(target, collective, "langchain", user=user, dimension=dimension)
            require_own_vectors(self.collective)

    @classmethod
    def from_texts(
        cls,
        texts: list[str],
        embedding: Embeddings | None = None,
        metadatas: list[dict[str, Any]] | None = None,
        *,
        ids: list[str] | None = None,
        **options: Any,
    ) -> Self:
        """Make a store and add the texts. Pass the constructor's `target` as a keyword."""
        store = cls(embedding=embedding, **options)
        store.add_texts(texts, metadatas, ids=ids)
        return store

    @property
    def embeddings(self) -> Embeddings | None:
        return self._embedding

    def add_texts(
        self,
        texts: Iterable[str],
        metadatas: list[dict[str, Any]] | None = None,
        *,
        ids: list[str] | None = None,
        **options: Any,
    ) -> list[str]:
        """Store the texts in one transaction, and return their ids. A known id is replaced."""
        texts = list(texts)
        metadatas = metadatas or [{}] * len(texts)
        keys = [id or str(uuid4()) for id in ids or [""] * len(texts)]
        require_one_each(texts, metadatas=metadatas, ids=keys)
        vectors: Sequence[list[float] | None] = [None] * len(texts)
        if self._embedding and texts:
            vectors = self._embedding.embed_documents(self._for_embedding(texts))
        for keyless in self._keyless(keys):
            self.collective.update(keyless.id, key=str(keyless.id))
        rows = zip(texts, keys, vectors, metadatas, strict=True)
        self.collective.record_many(
            NewExperience(text, key=key, embedding=vector, metadata=metadata or {}, user=self.user)
            for text, key, vector, metadata in rows
        )
        return keys

    def get_by_ids(self, ids: Sequence[str], /) -> list[Document]:
        """Return the documents with these ids, in that order. Missing ones are left out."""
        if len(ids) == 1 and (only := self._by_key(ids[0])):
            return [_document(only)]  # Cheaper than the filtered list below.
        found = {document.id: document for document in map(_document, self._named(ids))}
        return [found[id] for id in ids if id in found]

    def delete(self, ids: list[str] | None = None, **options: Any) -> bool:
        """Erase the documents with these ids for good. Missing ones are ignored."""
        if ids is None:
            raise ValidationError("delete needs ids: it never means all")
        where = Filter(ids=[one.id for one in self._named(ids)], include_archived=True)
        purge_all(self.collective, where)
        return True

    def similarity_search(self, query: str, k: int = 4, **options: Any) -> list[Document]:
        return [_document(hit.experience) for hit in self._hits(query, None, k, **options)]

    def similarity_search_with_score(
        self, query: str, k: int = 4, **options: Any
    ) -> list[tuple[Document, float]]:
        """Return the best documents, each with its cosine similarity. Higher is closer."""
        hits = self._hits(query, None, k, **options)
        return [(_document(hit.experience), score_of(hit)) for hit in hits]

    def similarity_search_by_vector(
        self, embedding: list[float], k: int = 4, **options: Any
    ) -> list[Document]:
        return [_document(hit.experience) for hit in self._hits(None, embedding, k, **options)]

    def max_marginal_relevance_search(
        self, query: str, k: int = 4, fetch_k: int = 20, lambda_mult: float = 0.5, **options: Any
    ) -> list[Document]:
        hits = self._hits(query, None, fetch_k, include_embedding=True, **options)
        return _diverse(hits, k, lambda_mult)

    def max_marginal_relevance_search_by_vector(
        self,
        embedding: list[float],
        k: int = 4,
        fetch_k: int = 20,
        lambda_mult: float = 0.5,
        **options: Any,
    ) -> list[Document]:
        hits = self._hits(None, embedding, fetch_k, include_embedding=True, **options)
        return _diverse(hits, k, lambda_mult)

    def _select_relevance_score_fn(self) -> Callable[[float], float]:
        return lambda score: min(max(score, 0.0), 1.0)

    def _hits(
        self,
        query: str | None,
        vector: list[float] | None,
        k: int,
        *,
        filter: Conditions = None,
        mode: Mode | None = None,
        include_embedding: bool = False,
        score_threshold: float | None = None,
        as_of: datetime | None = None,
        fetch_k: int | None = None,
        lambda_mult: float | None = None,
    ) -> list[Hit]:
        """The last two matter only to MMR, but a retriever hands them to any type of search."""
        where = filter if isinstance(filter, Filter) else Filter(metadata=filter)
        if self.user and where.user not in (None, self.user):
            return []  # No document is both users'.
        mode = mode or default_mode(self.collective)
        if self._embedding and query is not None and mode != "keyword":
            vector = self._embedding.embed_query(*self._for_embedding([query]))
        return self.collective.search(
            query,
            embedding=vector,
            k=k,
            where=self._for_user(where),
            mode=mode,
            min_similarity=score_threshold,
            include_embedding=include_embedding,
            as_of=as_of,
        )

    def _named(self, ids: Sequence[str]) -> list[Experience]:
        return self._keyless(ids) + self._listed(keys=ids)

    def _keyless(self, ids: Iterable[str]) -> list[Experience]:
        """Experiences recorded without a key go by their own id, which is a version 7 UUID."""
        own = []
        for id in ids:
            if isinstance(id, str) and id[13:15] == "-7":
                with suppress(ValueError):
                    own.append(UUID(id))
        return [one for one in self._listed(ids=own) if one.key is None] if own else []

    def _listed(self, **conditions: Any) -> list[Experience]:
        return self.collective.list(self._for_user(Filter(**conditions, include_archived=True)))


def _document(experience: Experience) -> Document:
    id = experience.key or str(experience.id)
    return Document(experience.content, id=id, metadata=experience.metadata)


def _diverse(hits: list[Hit], k: int, weight: float) -> list[Document]:
    """LangChain's own routine needs the query's vector, which the collective keeps to itself."""
    if not hits:
        return []
    if any(hit.similarity is None for hit in hits):
        raise ValidationError("marginal relevance needs vectors, and this is a keyword search")
    vectors = np.array([hit.experience.embedding for hit in hits])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    relevance = np.array([hit.similarity for hit in hits])
    chosen = [int(relevance.argmax())]
    while len(chosen) < min(k, len(hits)):
        gain = weight * relevance - (1 - weight) * (vectors @ vectors[chosen].T).max(axis=1)
        gain[chosen] = -np.inf
        chosen.append(int(gain.argmax()))
    return [_document(hits[at].experience) for at in chosen[:k]]
