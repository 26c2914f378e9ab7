"""An embedder for OpenAI's API and the servers that copy it."""

import os
from collections.abc import Iterator, Sequence
from datetime import timedelta

from hivemem.embed.endpoint import Endpoint
from hivemem.embed.protocol import refuse_lone_text
from hivemem.errors import EmbeddingError, ValidationError

_OPENAI = "https://api.openai.com/"
_BATCH_TEXTS = 96  # More means fewer requests, but many servers refuse larger batches.
_BATCH_BYTES = 250_000  # A token is at least a byte, and OpenAI takes 300,000 in one request.


class OpenAIEmbedder:
    """Embeds through `POST {base_url}/embeddings`.

    The key is `api_key`, else HIVEMEM_EMBEDDING_API_KEY, else, for OpenAI's own host alone,
    OPENAI_API_KEY. `timeout` is the span of silence after which an attempt is given up.
    """

    def __init__(
        self,
        model: str,
        *,
        dimension: int,
        base_url: str = _OPENAI + "v1",
        api_key: str | None = None,
        timeout: timedelta | float = 60.0,
    ) -> None:
        if not (isinstance(model, str) and model.strip()):
            raise ValidationError(f"model must be a model's name, not {model!r}")
        if type(dimension) is not int or dimension < 1:
            raise ValidationError(f"dimension must be a positive integer, not {dimension!r}")
        at_openai = f"{base_url}/".strip().lower().startswith(_OPENAI)
        if api_key is None:
            api_key = os.environ.get("HIVEMEM_EMBEDDING_API_KEY") or (
                os.environ.get("OPENAI_API_KEY") if at_openai else None
            )
        if isinstance(timeout, timedelta):
            timeout = timeout.total_seconds()
        self._model = model
        self._dimension = dimension
        self._lacks_key = at_openai and not api_key
        self._endpoint = Endpoint(base_url, api_key=api_key, timeout=timeout, error=EmbeddingError)

    @property
    def name(self) -> str:
        """The model and the dimension."""
        # The host is left out: a model gives the same vectors wherever it is served.
        return f"openai:{self._model}@{self._dimension}"

    @property
    def dimension(self) -> int:
        """The length of its vectors."""
        return self._dimension

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Return one vector for each text, in as many requests as that takes."""
        refuse_lone_text(texts)
        if self._lacks_key:
            raise EmbeddingError("OpenAI needs a key: pass api_key or set OPENAI_API_KEY")
        return [vector for batch in _batches(texts) for vector in self._request(batch)]

    def _request(self, texts: list[str]) -> list[list[float]]:
        body: dict[str, object] = {"model": self._model, "input": texts}
        # This family shortens its vectors on request; many other models refuse the field.
        if "text-embedding-3" in self._model:
            body["dimensions"] = self._dimension
        reply = self._endpoint.post("embeddings", body)
        try:
            items = reply["data"]
            found = {item.get("index", n): item["embedding"] for n, item in enumerate(items)}
            if len(items) != len(texts):
                raise ValueError
            vectors = [[float(number) for number in found[n]] for n in range(len(texts))]
        except (AttributeError, LookupError, TypeError, ValueError):
            raise EmbeddingError(
                f"the reply from {self._endpoint.base_url} does not hold one embedding "
                f"for each of the {len(texts)} texts sent"
            ) from None
        for vector in vectors:
            if len(vector) != self._dimension:
                raise EmbeddingError(
                    f"{self._model} returned a vector of {len(vector)} numbers, "
                    f"but dimension is {self._dimension}"
                )
        return vectors

    def __repr__(self) -> str:
        return f"<OpenAIEmbedder {self.name} at {self._endpoint.base_url}>"


def recipe(embedder: OpenAIEmbedder) -> dict[str, object]:
    model = {"type": "openai", "model": embedder._model, "dimension": embedder.dimension}
    return model | {"base_url": embedder._endpoint.base_url, "timeout": embedder._endpoint.timeout}


def _batches(texts: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    total = 0
    for text in texts:
        size = len(text.encode(errors="replace"))
        if batch and (len(batch) == _BATCH_TEXTS or total + size > _BATCH_BYTES):
            yield batch
            batch, total = [], 0
        batch.append(text)
        total += size
    if batch:
        yield batch
