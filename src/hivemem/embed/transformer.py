"""What embedders and rerankers share: a model's configuration, and the choice of its weights."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hivemem.embed.repository import Files

if TYPE_CHECKING:
    from hivemem.embed.network import Network

SAFETENSORS = "model.safetensors"
TOKENIZER = "tokenizer.json"

_ONNX_FILES = ("onnx/model.onnx", "model.onnx")
_BERT_FAMILY = ("bert", "roberta", "xlm-roberta", "camembert")
_GELU = ("gelu", "gelu_new", "gelu_pytorch_tanh")


class Transformer:
    """Raises `ValueError` with the reason if the model cannot be run. It reads no weights."""

    def __init__(self, files: Files, *, classifier: bool = False) -> None:
        for name in ("config.json", TOKENIZER):
            if name not in files.names:
                raise ValueError(f"it has no {name}")
        self._files = files
        self._classifier = classifier
        self.config: dict[str, Any] = files.settings("config.json")
        onnx = next((name for name in _ONNX_FILES if name in files.names), None)
        obstacle = self._why_no_graph()
        if obstacle and not onnx:
            raise ValueError(
                f"it has no {_ONNX_FILES[0]}, and {obstacle}. Export it to ONNX, or choose a"
                " repository that has that file"
            )
        # A built classifier is quantised, and so quicker than its ONNX file.
        self.weights = onnx if onnx and (obstacle or not classifier) else SAFETENSORS

    @property
    def weight_files(self) -> list[str]:
        """A large ONNX file keeps its tensors beside it, as model.onnx_data."""
        return sorted(name for name in self._files.names if name.startswith(self.weights))

    @property
    def max_tokens(self) -> int:
        limits = [self._files.settings("tokenizer_config.json").get("model_max_length")]
        if positions := self.config.get("max_position_embeddings"):
            # These number their positions from 2.
            offset = self.config.get("model_type") in (*_BERT_FAMILY[1:], "mpnet")
            limits.append(positions - 2 * offset)
        # A tokenizer with no limit states 1e30. BERT's 512 is then the safe guess.
        return min((int(limit) for limit in limits if limit and limit < 1e9), default=512)

    def load(self, threads: int) -> Network:
        path, *_ = [self._files.path(name) for name in self.weight_files]
        if self.weights == SAFETENSORS:
            from hivemem.embed.bert import Bert

            return Bert(self.config, path, threads, classifier=self._classifier)
        from hivemem.embed.network import OnnxFile

        return OnnxFile(path, threads)

    def _why_no_graph(self) -> str | None:
        kind = self.config.get("model_type")
        if kind not in _BERT_FAMILY:
            return f"its architecture is {kind!r}, not one of {', '.join(_BERT_FAMILY)}"
        if (positions := self.config.get("position_embedding_type", "absolute")) != "absolute":
            return f"its position embeddings are {positions!r}, unlike BERT's"
        if (activation := self.config.get("hidden_act")) not in _GELU:
            return f"its activation is {activation!r}, unlike BERT's"
        if self.config.get("is_decoder") or "auto_map" in self.config:
            return "it is a decoder, or needs code of its own"
        return None if SAFETENSORS in self._files.names else f"no {SAFETENSORS} either"
