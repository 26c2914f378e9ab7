"""How to rebuild a built-in embedder, so that its collective reopens by name alone.

A recipe is stored with the collective, so it holds no key. `for_transfer` says which may travel.
"""

import json
from collections.abc import Mapping
from typing import Any

from hivemem.embed import local, minilm, openai
from hivemem.embed.protocol import Embedder
from hivemem.errors import EmbeddingError

_MAX_CHARS = 4096  # Of a recipe that arrives: ample for a repository's name and two prompts.


def recipe_of(embedder: Embedder) -> dict[str, Any] | None:
    """Describe a built-in embedder. A caller's class has no recipe, and nor has a subclass."""
    if type(embedder) is minilm.MiniLM:
        return minilm.recipe(embedder)
    if type(embedder) is local.LocalEmbedder:
        return local.recipe(embedder)
    return openai.recipe(embedder) if type(embedder) is openai.OpenAIEmbedder else None


def from_recipe(recipe: Mapping[str, Any]) -> Embedder:
    """Rebuild an embedder. An API key, or MiniLM's folder, comes from the environment."""
    match recipe:
        case {"type": "minilm", "quantized": quantized}:
            return minilm.MiniLM(quantized=quantized)
        case {"type": "hub" | "folder"}:
            return local.from_recipe(recipe)
        case {"type": "openai", **arguments}:
            return openai.OpenAIEmbedder(**arguments)
    raise EmbeddingError(
        "the collective's embedder is unknown to this version of hivemem: upgrade or pass embedder"
    )


def for_transfer(stored: object) -> str | None:
    """The recipe as it may pass to or from a peer or a dump, or None if it may not.

    The sender must not choose an endpoint, which would get this user's texts and API key, nor a
    folder to read. A hub model is marked as received: it is used if this machine has it, and is
    not downloaded unasked.
    """
    try:
        recipe = json.loads(stored) if isinstance(stored, str) and len(stored) < _MAX_CHARS else {}
    except (ValueError, RecursionError):
        return None
    match recipe:
        case {"type": "minilm", "quantized": bool(quantized)}:
            return json.dumps({"type": "minilm", "quantized": quantized})
        case {"type": "hub", "repo": str(repo), "commit": str(commit), "prefixes": [str(), str()]}:
            from hivemem.embed.repository import COMMIT, REPOSITORY_NAME

            if REPOSITORY_NAME.fullmatch(repo) and COMMIT.fullmatch(commit):
                kept = {name: recipe[name] for name in ("type", "repo", "commit", "prefixes")}
                return json.dumps(kept | {"received": True})
    return None
