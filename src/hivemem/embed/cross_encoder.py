"""The built-in reranker."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivemem.embed import runtime
from hivemem.embed.protocol import refuse_lone_text

if TYPE_CHECKING:
    from hivemem.model.results import Hit

_DEFAULT = "cross-encoder/ms-marco-MiniLM-L6-v2"
_DEFAULT_COMMIT = "233902d25c440f23af6f7d6e94d2946bac0bee0a"
# Time grows with the tokens read. This leaves a query 64 beside a passage of the built-in embedder.
_MAX_TOKENS = 320


class CrossEncoder:
    """A reranker: a model that reads a query and a text together, and scores how well they match.

    Pass it to `search` as `rerank`. It runs on this machine's CPU, and is loaded on first use,
    which raises `EmbeddingError` if the model cannot be run.

    Args:
        repo_or_folder: The name of a Hugging Face repository, or a folder with the model's files.
            The default is the model that `rerank=True` uses.
        revision: A commit, branch or tag of that repository.
    """

    english_only: bool
    """If True, a search does not rerank a query or texts that seem to be in another language.

    It starts as True for the MS MARCO models, and you may set it.
    """

    def __init__(
        self, repo_or_folder: str | os.PathLike[str] = _DEFAULT, *, revision: str | None = None
    ) -> None:
        self._origin = repo_or_folder
        self._revision = revision or (_DEFAULT_COMMIT if repo_or_folder == _DEFAULT else None)
        self.english_only = "ms-marco" in str(repo_or_folder).lower()

    def __call__(self, query: str, hits: Sequence[Hit]) -> list[float]:
        """Score each hit by its best passage."""
        return self.score(query, [hit.passage.text for hit in hits])

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """Return the model's logit for each text. Higher means a better answer to the query."""
        refuse_lone_text(texts)
        if not texts:
            return []
        with runtime.running(str(self._origin)):
            key = ("reranker", str(self._origin), self._revision)
            model = runtime.shared(key, lambda: _Model(self._origin, self._revision))
            return model.score(query, texts)

    def __repr__(self) -> str:
        return f"<CrossEncoder {self._origin}>"


class _Model:
    def __init__(self, origin: object, revision: str | None) -> None:
        from hivemem.embed import repository
        from hivemem.embed.tokenizer import Tokenizer
        from hivemem.embed.transformer import TOKENIZER, Transformer

        files = repository.locate(origin, revision, needs="config.json")
        transformer = Transformer(files, classifier=True)
        kind = " ".join(transformer.config.get("architectures") or ["model of no stated kind"])
        if not kind.endswith("ForSequenceClassification"):
            raise ValueError(f"it is a {kind}, and a reranker must classify pairs of texts")
        if (labels := len(transformer.config.get("id2label", ()))) > 2:
            raise ValueError(f"it gives {labels} labels, and a reranker must give one score")
        self._max_tokens = min(transformer.max_tokens, _MAX_TOKENS)
        self._tokenizer = Tokenizer(files.path(TOKENIZER))
        self._network = transformer.load(threads=1)

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """Each pair runs alone, on one core: no padding, and no score depends on another text."""
        from concurrent.futures import ThreadPoolExecutor

        from hivemem.embed.network import Batch

        def run(batch: Batch) -> float:
            logits = self._network.run(batch).ravel()
            return float(logits[0] if len(logits) == 1 else logits[1] - logits[0])

        while self._tokenizer.count(query) > self._max_tokens // 2:  # Leave room for the text.
            query = query[: len(query) * 2 // 3]
        pairs = (self._tokenizer.encode(text, self._max_tokens, query) for text in texts)
        with ThreadPoolExecutor(runtime.cores()) as pool:
            return list(pool.map(run, (Batch.of([pair]) for pair in pairs)))
