"""The options that say where a collective's vectors come from."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from hivemem.api.collective import Collective
from hivemem.api.database import open
from hivemem.cli import options
from hivemem.cli.target import Target
from hivemem.embed.local import MULTILINGUAL, LocalEmbedder
from hivemem.embed.minilm import MiniLM
from hivemem.embed.openai import OpenAIEmbedder
from hivemem.embed.protocol import Embedder
from hivemem.errors import EmbeddingError


@dataclass(frozen=True)
class Vectors:
    """The arguments of `db.collective`. There are none if the user did not choose."""

    arguments: dict[str, Any]

    @property
    def embedder(self) -> Embedder | None:
        return self.arguments.get("embedder")

    def or_default(self, dimension: int | None) -> "Vectors":
        """For a new collective: the user's choice, else the vectors given, else MiniLM."""
        if self.arguments.keys() & {"embedder", "dimension"}:
            return self
        source = {"dimension": dimension} if dimension else {"embedder": _named("minilm")}
        return Vectors({**self.arguments, **source})


def prepared(
    target: Target,
    vectors: Vectors,
    trial: Callable[[Collective], object],
    dimension: int | None = None,
) -> Collective:
    """The collective to write to. `dimension` is that of the vectors about to be given.

    A new one is created only after `trial` has succeeded on a scratch collective in memory.
    Creating it first and deleting it on failure could erase another process's first write.
    """
    if not target.exists():
        vectors = vectors.or_default(dimension)
        with open(":memory:") as scratch:
            trial(target.acting(scratch.collective(target.name, **vectors.arguments)))
    return created(target, vectors)


def created(target: Target, vectors: Vectors) -> Collective:
    """The collective, which is created with its database if either is missing."""
    return target.acting(target.open(create=True).collective(target.name, **vectors.arguments))


def _named(name: str, dimension: int | None = None, **settings: Any) -> Embedder | None:
    family, _, model = name.partition(":")
    if family == "openai" and model:
        if dimension is None:
            raise click.UsageError(f"--embedder {name} needs the model's --dimension")
        return OpenAIEmbedder(model, dimension=dimension, **settings)
    if family == "hf" and model:
        repo, _, revision = (model, "", "") if Path(model).is_dir() else model.partition("@")
        return LocalEmbedder(repo, revision=revision or None, **settings)
    if name == "multilingual":
        repo, revision = MULTILINGUAL
        return LocalEmbedder(repo, revision=revision)
    if name in ("minilm", "minilm-quantized"):
        return MiniLM(quantized=name != "minilm")
    if name != "none":
        raise EmbeddingError(f"--embedder must be {_NAMES}, not {name!r}")
    return None


def _vectors(
    embedder: str | None, dimension: int | None, language: str | None = None, **given: str | None
) -> Vectors:
    settings = {name: value for name, value in given.items() if value is not None}
    if "base_url" in settings and not (embedder or "").startswith("openai:"):
        raise click.UsageError("--base-url goes with --embedder openai:MODEL")
    if settings and not (embedder or "").startswith(("openai:", "hf:")):
        raise click.UsageError("a prefix goes with --embedder hf:REPO or openai:MODEL")
    arguments: dict[str, Any] = {} if dimension is None else {"dimension": dimension}
    if language is not None:
        arguments["language"] = language
    if embedder is not None:
        arguments["embedder"] = _named(embedder, dimension, **settings)
    return Vectors(arguments)


_LOCAL_MODELS = "minilm, minilm-quantized, multilingual, hf:REPO"
MODELS = f"{_LOCAL_MODELS} or openai:MODEL"
_NAMES = f"{_LOCAL_MODELS}, openai:MODEL or none"

_SETTINGS = {
    "base_url": options.option("--base-url", "The address of an OpenAI-compatible server."),
    "query_prefix": options.option("--query-prefix", "Text that the model needs before a query."),
    "document_prefix": options.option("--document-prefix", "Text that it needs before a document."),
}

choice = options.bundle(
    "vectors",
    _vectors,
    {
        "embedder": options.option("--embedder", f"One of {_NAMES} (keywords only)."),
        "dimension": options.option(
            "--dimension", "The size of an openai:MODEL's vectors, or of your own.", int
        ),
        "language": options.option("--language", "The language of keywords.  [default: english]"),
        **_SETTINGS,
    },
)
model_choice = options.bundle(
    "vectors",
    _vectors,
    {
        "embedder": options.option("--embedder", f"One of {MODELS}."),
        "dimension": options.option("--dimension", "The size of an openai:MODEL's vectors.", int),
        **_SETTINGS,
    },
)
