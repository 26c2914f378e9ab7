"""A tiny BERT with random weights, saved as a model folder, and a plain numpy run of it."""

import json
import math

import numpy as np

WORDS = ["<s>", "<pad>", "</s>", "<unk>", "ask", "doc", *"abcdefgh"]
HIDDEN, HEADS, LAYERS, POSITIONS = 16, 2, 2, 18


def save_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))


def save_tensors(path, tensors, dtype="F32"):
    header, data = {}, b""
    for name, tensor in tensors.items():
        stored = tensor.astype("<f2" if dtype == "F16" else "<f4")
        raw = (stored.view("<u2")[..., 1::2] if dtype == "BF16" else stored).tobytes()
        span = [len(data), len(data) + len(raw)]
        header[name] = {"dtype": dtype, "shape": tensor.shape, "data_offsets": span}
        data += raw
    text = json.dumps(header).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)


def _tokenizer():
    return {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2]},
        "model": {
            "type": "WordLevel",
            "vocab": {word: number for number, word in enumerate(WORDS)},
            "unk_token": "<unk>",
        },
    }


class TinyBert:
    def __init__(self, folder, *, pooling="mean_tokens", dtype="F32", seed=0, **config):
        self.folder, self.weights = folder, {}
        self._random = np.random.default_rng(seed)
        self.config = {
            "model_type": "bert",
            "hidden_act": "gelu",
            "hidden_size": HIDDEN,
            "num_attention_heads": HEADS,
            "num_hidden_layers": LAYERS,
            "max_position_embeddings": POSITIONS,
            "layer_norm_eps": 1e-5,
            "pad_token_id": 1,
        } | config
        for table, rows in {"word": len(WORDS), "position": POSITIONS, "token_type": 2}.items():
            self._add(f"embeddings.{table}_embeddings", rows, HIDDEN)
        self._add("embeddings.LayerNorm", HIDDEN)
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            for part in ("self.query", "self.key", "self.value", "output.dense"):
                self._add(f"{layer}.attention.{part}", HIDDEN, HIDDEN)
            self._add(f"{layer}.attention.output.LayerNorm", HIDDEN)
            self._add(f"{layer}.intermediate.dense", 2 * HIDDEN, HIDDEN)
            self._add(f"{layer}.output.dense", HIDDEN, 2 * HIDDEN)
            self._add(f"{layer}.output.LayerNorm", HIDDEN)
        self._add("pooler.dense", HIDDEN, HIDDEN)
        self._add("classifier", 1, HIDDEN)
        save_tensors(folder / "model.safetensors", self.weights, dtype)
        save_json(folder / "config.json", self.config)
        save_json(folder / "tokenizer.json", _tokenizer())
        save_json(folder / "1_Pooling/config.json", {f"pooling_mode_{pooling}": True})
        self.set_modules("Transformer", "Pooling")

    def set_modules(self, *kinds):
        modules = [{"type": f"models.{k}", "path": f"{n}_{k}"} for n, k in enumerate(kinds)]
        save_json(self.folder / "modules.json", modules)

    def _add(self, name, *shape):
        # Multiples of 1/32 are exact in each of the stored types.
        self.weights[f"{name}.weight"] = self._random.integers(-16, 17, shape) / 32
        self.weights[f"{name}.bias"] = self._random.integers(-4, 5, shape[0]) / 32

    def linear(self, x, name):
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def _norm(self, x, name):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
        return x * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def states(self, text, second=""):
        first = ["<s>", *text.split(), "</s>"]
        words = first + ([*second.split(), "</s>"] if second else [])
        positions = np.arange(len(words))
        offset = 0 if self.config["model_type"] == "bert" else 2
        rows = {"word": [WORDS.index(word) for word in words], "position": positions + offset}
        rows["token_type"] = (positions >= len(first)).astype(int)
        x = sum(self.weights[f"embeddings.{t}_embeddings.weight"][rows[t]] for t in rows)
        x = self._norm(x, "embeddings.LayerNorm")
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            q, k, v = (
                np.stack(np.split(self.linear(x, f"{layer}.attention.self.{part}"), HEADS, 1))
                for part in ("query", "key", "value")
            )
            scores = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(HIDDEN / HEADS))
            mixed = np.hstack(list(scores / scores.sum(-1, keepdims=True) @ v))
            x = x + self.linear(mixed, f"{layer}.attention.output.dense")
            x = self._norm(x, f"{layer}.attention.output.LayerNorm")
            wide = self.linear(x, f"{layer}.intermediate.dense")
            wide = wide * (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
            x = x + self.linear(wide, f"{layer}.output.dense")
            x = self._norm(x, f"{layer}.output.LayerNorm")
        return x
