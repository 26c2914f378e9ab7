"""Any sentence-transformers model, run on this machine without PyTorch."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from hivemem.embed import runtime
from hivemem.embed.protocol import fingerprint, refuse_lone_text
from hivemem.model import validate

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from hivemem.embed.tokenizer import Tokenizer

MULTILINGUAL = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
)


class LocalEmbedder:
    """An embedder that runs a sentence-transformers model on this machine's CPU.

    The model's settings are read at once, and its weights when the first text is embedded.

    Args:
        repo_or_folder: The name of a Hugging Face repository, or a folder with the model's files.
        revision: A commit, branch or tag of that repository.
        query_prefix: Text to put before each query. The default is the model's own prompt.
        document_prefix: Text to put before each document. The default is the model's own prompt.

    Raises:
        EmbeddingError: The model cannot be run. The message says why.
    """

    def __init__(
        self,
        repo_or_folder: str | os.PathLike[str],
        *,
        revision: str | None = None,
        query_prefix: str | None = None,
        document_prefix: str | None = None,
    ) -> None:
        from hivemem.embed import repository, sentence_model

        validate.optional(validate.string, "query_prefix", query_prefix)
        validate.optional(validate.string, "document_prefix", document_prefix)
        with runtime.running(str(repo_or_folder)):
            files = (
                repo_or_folder  # From a recipe.
                if isinstance(repo_or_folder, repository.Files)
                else repository.locate(repo_or_folder, revision, needs=sentence_model.MODULES)
            )
            self._model = model = sentence_model.SentenceModel(files)
            # A folder is known by its content, so that it may be moved but not changed.
            self._identity = (
                f"hf:{files.origin}@{files.commit}"
                if files.commit
                else f"local:{fingerprint(model.digest())}"
            )
        self._query_prefix = model.prefixes[0] if query_prefix is None else query_prefix
        self._document_prefix = model.prefixes[1] if document_prefix is None else document_prefix

    @property
    def name(self) -> str:
        """The repository and its commit or, for a folder, a digest of the model's files."""
        prefixes = (self._query_prefix, self._document_prefix)
        implied = self._model.prefixes if self._model.files.commit else ("", "")
        return self._identity + ("" if prefixes == implied else f"+{fingerprint(*prefixes)}")

    @property
    def dimension(self) -> int:
        """The length of its vectors."""
        return self._model.dimension

    @property
    def max_tokens(self) -> int:
        """How many tokens of a text the model reads."""
        return self._model.max_tokens

    def count_tokens(self, text: str) -> int:
        """How many of `max_tokens` a document takes, with its prefix and the special tokens."""
        return self._tokenizer().count(self._prepared(self._document_prefix + text))

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return one unit vector for each document, as the rows of an array."""
        refuse_lone_text(texts)
        return self._encode(self._document_prefix, texts)

    def embed_query(self, text: str) -> NDArray[np.float32]:
        """Return the unit vector of a query."""
        vector: NDArray[np.float32] = self._encode(self._query_prefix, [text])[0]
        return vector

    def _encode(self, prefix: str, texts: Sequence[str]) -> NDArray[np.float32]:
        prepared = [self._prepared(prefix + text) for text in texts]
        with runtime.running(self._model.files.origin):
            encoder = runtime.shared(self._identity, lambda: self._model.load(self._tokenizer()))
            return encoder.encode(prepared)

    def _prepared(self, text: str) -> str:
        """As sentence-transformers does before it tokenises."""
        return text.strip().lower() if self._model.lowercase else text.strip()

    def _tokenizer(self) -> Tokenizer:
        with runtime.running(self._model.files.origin):
            return runtime.shared((self._identity, "tokenizer"), self._model.load_tokenizer)

    def __repr__(self) -> str:
        return f"<LocalEmbedder {self.name}>"


def recipe(embedder: LocalEmbedder) -> dict[str, object]:
    files = embedder._model.files
    prefixes = [embedder._query_prefix, embedder._document_prefix]
    if files.commit is None:
        return {"type": "folder", "path": files.origin, "prefixes": prefixes}
    return {"type": "hub", "repo": files.origin, "commit": files.commit, "prefixes": prefixes}


def from_recipe(recipe: Mapping[str, Any]) -> LocalEmbedder:
    from pathlib import Path

    from hivemem.embed import repository, sentence_model

    source: Any
    if recipe["type"] == "folder":
        source = Path(recipe["path"])
    else:
        model = (recipe["repo"], recipe["commit"])
        trusted = model == MULTILINGUAL or not recipe.get("received")
        source = repository.on_hub(*model, needs=sentence_model.MODULES, may_download=trusted)
    query, document = recipe["prefixes"]
    return LocalEmbedder(source, query_prefix=query, document_prefix=document)
