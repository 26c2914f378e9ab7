"""How to rebuild a built-in embedder, so that its collective reopens by name alone.

A recipe is stored and travels with the data, so it holds no key and no local path.
"""

from collections.abc import Mapping
from typing import Any

from hivemem.embed import minilm, openai
from hivemem.embed.minilm import MiniLM
from hivemem.embed.openai import OpenAIEmbedder
from hivemem.embed.protocol import Embedder
from hivemem.errors import EmbeddingError


def recipe_of(embedder: Embedder) -> dict[str, Any] | None:
    """Describe a built-in embedder. A caller's class has no recipe, and nor has a subclass."""
    if type(embedder) is MiniLM:
        return minilm.recipe(embedder)
    return openai.recipe(embedder) if type(embedder) is OpenAIEmbedder else None


def from_recipe(recipe: Mapping[str, Any]) -> Embedder:
    """Rebuild an embedder. Its key or model folder comes from the environment."""
    match recipe:
        case {"type": "minilm", "quantized": quantized}:
            return MiniLM(quantized=quantized)
        case {"type": "openai", "model": model, "dimension": size, "base_url": url, "timeout": t}:
            return OpenAIEmbedder(model, dimension=size, base_url=url, timeout=t)
    raise EmbeddingError(
        "the collective's embedder is unknown to this version of hivemem: upgrade or pass embedder"
    )
