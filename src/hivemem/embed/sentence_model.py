"""Reads a sentence-transformers model's settings: its pooling, length, prompts and last layers."""

from __future__ import annotations

import re
from pathlib import PurePath
from typing import TYPE_CHECKING

from hivemem.embed import runtime
from hivemem.embed.repository import Files
from hivemem.embed.transformer import SAFETENSORS, TOKENIZER, Transformer

if TYPE_CHECKING:
    from hivemem.embed.encoder import Encoder
    from hivemem.embed.tokenizer import Tokenizer

MODULES = "modules.json"

_POOLINGS = {"cls_token": "cls", "mean_tokens": "mean", "max_tokens": "max"}
# These families need prefixes, which their model cards give and their settings do not.
_PREFIXES_BY_NAME = {
    r"\be5-(small|base|large)\b(?!.*instruct)": ("query: ", "passage: "),
    r"\bnomic-embed-text\b": ("search_query: ", "search_document: "),
}
_E5_CARD = 'should start with "query: " or "passage: "'


class SentenceModel:
    """Raises `ValueError` with the reason if the model cannot be run. It reads no weights."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._transformer = transformer = Transformer(files)
        general = files.settings("sentence_bert_config.json")
        self.max_tokens = int(general.get("max_seq_length") or transformer.max_tokens)
        if "max_position_embeddings" in transformer.config:
            self.max_tokens = min(self.max_tokens, transformer.config["max_position_embeddings"])
        self.lowercase = bool(general.get("do_lower_case"))
        self.prefixes = self._prefixes()
        config = transformer.config
        self.dimension: int = config.get("dim") or config.get("d_model") or config["hidden_size"]
        self._pooling = "mean"
        self._dense: list[tuple[str, bool]] = []  # Each layer's weights, and whether tanh follows.
        for module in files.settings(MODULES):
            self._read_module(module["type"].rpartition(".")[2], module["path"])

    def digest(self) -> str:
        """A digest of all that determines the vectors, other than the prefixes."""
        weights = [*self._transformer.weight_files, *(name for name, _ in self._dense)]
        settings = (self.max_tokens, self.lowercase, self._pooling, self._dense)
        return f"{self.files.digest([TOKENIZER, 'config.json', *weights])} {settings}"

    def load_tokenizer(self) -> Tokenizer:
        from hivemem.embed.tokenizer import Tokenizer

        return Tokenizer(self.files.path(TOKENIZER))

    def load(self, tokenizer: Tokenizer) -> Encoder:
        from hivemem.embed.encoder import Encoder
        from hivemem.embed.weights import dense_layer

        network = self._transformer.load(runtime.cores())
        layers = [dense_layer(self.files.path(name), tanh) for name, tanh in self._dense]
        return Encoder(tokenizer, network, self.dimension, self.max_tokens, self._pooling, layers)

    def _read_module(self, kind: str, folder: str) -> None:
        if kind in ("Transformer", "Normalize"):
            return
        if kind not in ("Pooling", "Dense"):
            raise ValueError(f"it has a {kind} module, which needs sentence-transformers itself")
        if not (settings := self.files.settings(f"{folder}/config.json")):
            raise ValueError(f"it has no {folder}/config.json")
        if kind == "Dense":
            activation = settings["activation_function"].rpartition(".")[2]
            if activation not in ("Tanh", "Identity"):
                raise ValueError(f"its Dense module's activation is {activation}")
            self._dense.append((f"{folder}/{SAFETENSORS}", activation == "Tanh"))
            self.dimension = settings["out_features"]
            return
        # Older files have a flag for each mode, and newer ones name it.
        named = settings.get("pooling_mode") or [
            name.removeprefix("pooling_mode_")
            for name, chosen in settings.items()
            if name.startswith("pooling_mode_") and chosen
        ]
        modes = [named] if isinstance(named, str) else named
        self._pooling = " and ".join(_POOLINGS.get(mode, mode) for mode in modes)
        if self._pooling not in (*_POOLINGS.values(), "lasttoken"):
            raise ValueError(f"its pooling is {self._pooling!r}, not mean, cls, max or lasttoken")
        if any(self.prefixes) and not settings.get("include_prompt", True):
            raise ValueError("its pooling leaves out the prompt")

    def _prefixes(self) -> tuple[str, str]:
        """For a query, and for a document."""
        settings = self.files.settings("config_sentence_transformers.json")
        prompts = settings.get("prompts") or {}
        if any(prompts.values()):
            usual = prompts.get(settings.get("default_prompt_name")) or ""
            document = prompts.get("document") or prompts.get("passage") or prompts.get("corpus")
            return prompts.get("query") or usual, document or usual
        path = PurePath(self.files.origin)
        name = path.parent.parent.name if path.parent.name == "snapshots" else path.name
        for pattern, prefixes in _PREFIXES_BY_NAME.items():
            if re.search(pattern, name.lower().replace("_", "-")):
                return prefixes
        # A folder may have any name, so its model card is asked too.
        in_folder = self.files.commit is None and "README.md" in self.files.names
        if in_folder and _E5_CARD in self.files.path("README.md").read_text("utf-8", "replace"):
            return "query: ", "passage: "
        return "", ""
