"""Builds the ONNX graph of a BERT-family encoder from its safetensors file.

The graph uses ONNX Runtime's fused operators, so a layer is about ten nodes. It takes word vectors
rather than token ids: the vocabulary's table is most of a multilingual model, so it stays mapped
from the file, where processes share it and only the rows that are used are ever read.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from hivemem.embed import runtime
from hivemem.embed.network import Batch, Floats
from hivemem.embed.weights import Weights

_FUSED = "com.microsoft"
_OPSET, _IR_VERSION = 17, 8  # The first with LayerNormalization, and its version of the format.


class Bert:
    """A `Network` that gives each token's state or, for a `classifier`, each text's logits.

    A classifier's matrices are quantised, and it takes one text at a time, without padding.
    """

    def __init__(
        self, config: dict[str, Any], path: Path, threads: int, *, classifier: bool
    ) -> None:
        self._config = config
        self._weights = Weights(path)
        self._classifier = classifier
        self._session = runtime.session(self._graph(), threads)

    def run(self, batch: Batch) -> Floats:
        vectors = self._word_vectors(batch.ids, batch.types)
        lengths = batch.mask.sum(axis=1, dtype=np.int32)
        output: Floats = self._session.run(None, {"vectors": vectors, "lengths": lengths})[0]
        return output

    def _word_vectors(self, ids: NDArray[np.int64], types: NDArray[np.int64]) -> Floats:
        """The sum of each token's word, segment and position embeddings."""
        # RoBERTa numbers its positions from just past the padding token's id.
        first = 0 if self._config["model_type"] == "bert" else self._config["pad_token_id"] + 1
        positions = slice(first, first + ids.shape[1])
        vectors = self._weights.get("embeddings.word_embeddings.weight", ids)
        vectors += self._weights.get("embeddings.token_type_embeddings.weight", types)
        vectors += self._weights.get("embeddings.position_embeddings.weight", positions)
        return vectors

    def _graph(self) -> bytes:
        graph = _Graph(self._config, self._weights, int8=self._classifier)
        states = graph.normalize("vectors", "embeddings.LayerNorm")
        layers = self._config["num_hidden_layers"]
        for number in range(layers):
            # A classifier reads only the first token, so the last layer need not finish the rest.
            first_only = self._classifier and number == layers - 1
            states = graph.layer(states, f"encoder.layer.{number}", first_only)
        return graph.serialize(graph.classify(states) if self._classifier else states)


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, config: dict[str, Any], weights: Weights, int8: bool) -> None:
        self._config, self._weights, self._int8 = config, weights, int8
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
        inputs = [
            helper.make_tensor_value_info(
                "vectors", TensorProto.FLOAT, ["texts", "tokens", config["hidden_size"]]
            ),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, ["texts"]),
        ]
        empty = helper.make_graph([], "bert", inputs, [])
        self._model = helper.make_model(empty, opset_imports=opsets, ir_version=_IR_VERSION)

    def layer(self, states: str, name: str, first_only: bool) -> str:
        attended = self._attend(states, f"{name}.attention.self")
        if first_only:
            attended, states = self._first_token(attended), self._first_token(states)
        attended = self._linear(attended, f"{name}.attention.output.dense")
        states = self.normalize(attended, f"{name}.attention.output.LayerNorm", states)
        wide = self._linear(states, f"{name}.intermediate.dense")
        exact = self._config["hidden_act"] == "gelu"  # The other spellings approximate it by tanh.
        wide = self._node("Gelu" if exact else "FastGelu", wide, domain=_FUSED)
        narrow = self._linear(wide, f"{name}.output.dense")
        return self.normalize(narrow, f"{name}.output.LayerNorm", states)

    def normalize(self, states: str, name: str, residual: str | None = None) -> str:
        scale, shift = self._weights.get(f"{name}.weight"), self._weights.get(f"{name}.bias")
        if residual:
            states = self._node("Add", states, residual)
        epsilon = self._config.get("layer_norm_eps", 1e-12)  # The default of transformers.
        return self._node("LayerNormalization", states, scale, shift, epsilon=epsilon)

    def classify(self, states: str) -> str:
        roberta = "classifier.out_proj.weight" in self._weights
        pooled = self._linear(states, "classifier.dense" if roberta else "pooler.dense")
        last = "classifier.out_proj" if roberta else "classifier"
        return self._linear(self._node("Tanh", pooled), last)

    def serialize(self, output: str) -> bytes:
        graph = self._model.graph
        graph.output.append(helper.make_tensor_value_info(output, TensorProto.FLOAT, None))
        return bytes(self._model.SerializeToString())

    def _attend(self, states: str, name: str) -> str:
        parts = [f"{name}.{part}" for part in ("query", "key", "value")]
        matrix = np.concatenate([self._weights.get(f"{part}.weight") for part in parts]).T
        bias = np.concatenate([self._weights.get(f"{part}.bias") for part in parts])
        settings = {"domain": _FUSED, "num_heads": self._config["num_attention_heads"]}
        if not self._int8:
            return self._node("Attention", states, matrix, bias, "lengths", **settings)
        joined = self._project(states, matrix, bias)
        query, key, value = split = [f"{joined}.{part}" for part in "qkv"]
        self._model.graph.node.append(helper.make_node("Split", [joined], split, axis=2))
        return self._node("MultiHeadAttention", query, key, value, **settings)

    def _linear(self, states: str, name: str) -> str:
        matrix, bias = self._weights.get(f"{name}.weight").T, self._weights.get(f"{name}.bias")
        return self._project(states, matrix, bias)

    def _project(self, states: str, matrix: Floats, bias: Floats) -> str:
        if not self._int8:
            return self._node("Add", self._node("MatMul", states, matrix), bias)
        # Seven bits, because with eight the sums overflow on processors that have only AVX2.
        scales = np.maximum(np.abs(matrix).max(axis=0) / 63, np.finfo(np.float32).tiny)
        codes = np.rint(matrix / scales).astype(np.int8)
        return self._node("DynamicQuantizeMatMul", states, codes, scales, "", bias, domain=_FUSED)

    def _first_token(self, states: str) -> str:
        return self._node("Gather", states, np.zeros(1, np.int64), axis=1)

    def _node(self, operator: str, *inputs: str | NDArray[Any], **settings: Any) -> str:
        """An input is the name of an earlier result, or an array that becomes a constant."""
        graph = self._model.graph
        output = f"{operator}.{len(graph.node)}"
        names = []
        for number, given in enumerate(inputs):
            names.append(given if isinstance(given, str) else f"{output}.{number}")
            if not isinstance(given, str):
                graph.initializer.append(numpy_helper.from_array(given, names[-1]))
        graph.node.append(helper.make_node(operator, names, [output], **settings))
        return output
