"""An embedder for OpenAI's API and the servers that copy it.

Those servers differ in their limits and do not state them, so the embedder adapts to refusals.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta

from hivemem.embed.endpoint import BadRequest, Endpoint
from hivemem.embed.protocol import RefusedText, estimate_tokens, fingerprint, refuse_lone_text
from hivemem.errors import EmbeddingError, ValidationError
from hivemem.model import validate

_OPENAI = "https://api.openai.com/"
_BATCH_TEXTS = 96  # More means fewer requests, but many servers refuse larger batches.
_BATCH_BYTES = 250_000  # A token is at least a byte, and OpenAI takes 300,000 in one request.
_OPENAI_MODELS = re.compile(r"text-embedding-(3|ada)")
_OPENAI_TOKENS = 8191  # OpenAI's documented limit for those models.
_OTHER_TOKENS = 512  # BERT's limit. Some servers silently cut what is longer than their model's.
_TOO_LONG = re.compile(r"HTTP 413|token|length|too (long|large|big)|context", re.IGNORECASE)
_NEVER_TOO_LONG = 128  # Characters. Every model reads this much, so halving ends here.

Vector = list[float]


class OpenAIEmbedder:
    """An embedder that calls an OpenAI-compatible API, at `POST {base_url}/embeddings`.

    Args:
        model: The model's name at that API.
        dimension: The length of its vectors.
        base_url: The API's address, which is OpenAI's by default.
        api_key: The API's key. The default is `HIVEMEM_EMBEDDING_API_KEY`. If that is not set,
            `OPENAI_API_KEY` is used, but only for OpenAI's own host.
        timeout: How long the server may stay silent before an attempt is given up.
        query_prefix: Text to put before each query.
        document_prefix: Text to put before each document.
        batch_size: The most texts to send in one request.
        max_tokens: How many tokens of one text the model reads.
    """

    def __init__(
        self,
        model: str,
        *,
        dimension: int,
        base_url: str = _OPENAI + "v1",
        api_key: str | None = None,
        timeout: timedelta | float = 60.0,
        query_prefix: str = "",
        document_prefix: str = "",
        batch_size: int = _BATCH_TEXTS,
        max_tokens: int | None = None,
    ) -> None:
        if not (isinstance(model, str) and model.strip()):
            raise ValidationError(f"model must be a model's name, not {model!r}")
        if max_tokens is None:
            max_tokens = _OPENAI_TOKENS if _OPENAI_MODELS.search(model) else _OTHER_TOKENS
        sizes = {"dimension": dimension, "batch_size": batch_size, "max_tokens": max_tokens}
        for name, size in sizes.items():
            if type(size) is not int or size < 1:
                raise ValidationError(f"{name} must be a positive integer, not {size!r}")
        at_openai = f"{base_url}/".strip().lower().startswith(_OPENAI)
        if api_key is None:
            api_key = os.environ.get("HIVEMEM_EMBEDDING_API_KEY") or (
                os.environ.get("OPENAI_API_KEY") if at_openai else None
            )
        if isinstance(timeout, timedelta):
            timeout = timeout.total_seconds()
        self._model = model
        self._dimension = dimension
        self._batch_size = batch_size
        self._max_tokens = max_tokens
        self._query_prefix = validate.string("query_prefix", query_prefix)
        self._document_prefix = validate.string("document_prefix", document_prefix)
        self._lacks_key = at_openai and not api_key
        self._endpoint = Endpoint(base_url, api_key=api_key, timeout=timeout, error=EmbeddingError)
        # What is learnt from the server's replies. Many models refuse the field `dimensions`.
        self._sends_dimension = "text-embedding-3" in model
        self._accepted_batch = batch_size
        self._texts_halved = 0

    @property
    def name(self) -> str:
        """The model, the dimension and, if there are prefixes, a digest of them."""
        # The host is left out: a model gives the same vectors wherever it is served.
        name = f"openai:{self._model}@{self._dimension}"
        prefixes = (self._query_prefix, self._document_prefix)
        return f"{name}+{fingerprint(*prefixes)}" if any(prefixes) else name

    @property
    def dimension(self) -> int:
        """The length of its vectors."""
        return self._dimension

    @property
    def max_tokens(self) -> int:
        """How many tokens of a text the model reads."""
        return self._max_tokens

    def count_tokens(self, text: str) -> int:
        """An estimate, on the high side, of how many of `max_tokens` a document takes."""
        return estimate_tokens(self._document_prefix + text)

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Return one vector for each document, in as many requests as that takes."""
        refuse_lone_text(texts)
        return self._embed(self._document_prefix, texts)

    def embed_query(self, text: str) -> list[float]:
        """Return the vector of a query."""
        if self._query_prefix == self._document_prefix:
            return self.embed([text])[0]  # Which a subclass may have overridden.
        return self._embed(self._query_prefix, [text])[0]

    def _embed(self, prefix: str, texts: Sequence[str]) -> list[Vector]:
        if self._lacks_key:
            raise EmbeddingError("OpenAI needs a key: pass api_key or set OPENAI_API_KEY")
        vectors = []
        for batch in self._batches(texts):
            try:
                vectors += self._request([prefix + text for text in batch])
            except BadRequest as refusal:
                if len(batch) > 1:
                    vectors += self._embed_batch_in_halves(prefix, batch)
                else:
                    vectors.append(self._embed_text_in_halves(prefix, batch[0], refusal))
        return vectors

    def _embed_batch_in_halves(self, prefix: str, batch: list[str]) -> list[Vector]:
        """Either the batch was too large, or this leads to the text that is at fault."""
        half, halved_before = (len(batch) + 1) // 2, self._texts_halved
        vectors = self._embed(prefix, batch[:half]) + self._embed(prefix, batch[half:])
        if self._texts_halved == halved_before:
            self._accepted_batch = min(self._accepted_batch, half)
        return vectors

    def _embed_text_in_halves(self, prefix: str, text: str, refusal: BadRequest) -> Vector:
        """A text past the model's limit gets the mean of its halves' vectors."""
        if len(text) <= _NEVER_TOO_LONG or not _TOO_LONG.search(refusal.reason):
            error = RefusedText(f"{refusal} (for the text that starts {text[:40]!r})")
            error.text = text
            raise error from None
        self._texts_halved += 1
        middle = text.rfind(" ", len(text) // 3, len(text) // 2) + 1 or len(text) // 2
        try:
            halves = self._embed(prefix, [h for h in (text[:middle], text[middle:]) if h.strip()])
        except RefusedText as error:
            error.text = text
            raise
        return [sum(numbers) / len(halves) for numbers in zip(*halves, strict=True)]

    def _request(self, texts: list[str]) -> list[Vector]:
        asked = self._sends_dimension
        vectors = self._post(texts, with_dimension=asked)
        if len(vectors[0]) > self._dimension and not asked:
            # An Azure deployment may have any name, so only its reply shows that it must be asked.
            with suppress(BadRequest):
                vectors = self._post(texts, with_dimension=True)
                self._sends_dimension = True
        for vector in vectors:
            if len(vector) != self._dimension:
                raise EmbeddingError(
                    f"{self._model} returned a vector of {len(vector)} numbers, "
                    f"but dimension is {self._dimension}"
                )
        return vectors

    def _post(self, texts: list[str], *, with_dimension: bool) -> list[Vector]:
        body: dict[str, object] = {"model": self._model, "input": texts}
        if with_dimension:
            body["dimensions"] = self._dimension
        reply = self._endpoint.post("embeddings", body)
        try:
            items = reply["data"]
            found = {item.get("index", n): item["embedding"] for n, item in enumerate(items)}
            if len(items) != len(texts):
                raise ValueError
            return [[float(number) for number in found[n]] for n in range(len(texts))]
        except (AttributeError, LookupError, TypeError, ValueError):
            raise EmbeddingError(
                f"the reply from {self._endpoint.base_url} does not hold one embedding "
                f"for each of the {len(texts)} texts sent"
            ) from None

    def _batches(self, texts: Sequence[str]) -> Iterator[list[str]]:
        batch: list[str] = []
        total = 0
        for text in texts:
            size = len(text.encode(errors="replace"))
            if batch and (len(batch) >= self._accepted_batch or total + size > _BATCH_BYTES):
                yield batch
                batch, total = [], 0
            batch.append(text)
            total += size
        if batch:
            yield batch

    def __repr__(self) -> str:
        return f"<OpenAIEmbedder {self.name} at {self._endpoint.base_url}>"


def recipe(embedder: OpenAIEmbedder) -> dict[str, object]:
    return {
        "type": "openai",
        "model": embedder._model,
        "dimension": embedder.dimension,
        "base_url": embedder._endpoint.base_url,
        "timeout": embedder._endpoint.timeout,
        "query_prefix": embedder._query_prefix,
        "document_prefix": embedder._document_prefix,
        "batch_size": embedder._batch_size,
        "max_tokens": embedder.max_tokens,
    }
