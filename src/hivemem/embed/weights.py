"""The tensors of a safetensors file, mapped into memory. The format's library would copy them."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from hivemem.embed.network import Floats

_STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class Weights:
    def __init__(self, path: Path) -> None:
        try:
            file = np.memmap(path, np.uint8, "r").view(np.ndarray)
            start = 8 + int.from_bytes(file[:8].tobytes(), "little")
            header = json.loads(file[8:start].tobytes()) if start <= len(file) else {}
            header.pop("__metadata__", None)
            if start + max(entry["data_offsets"][1] for entry in header.values()) > len(file):
                raise ValueError
        except ValueError:
            raise ValueError(f"{path} is damaged or incomplete") from None
        self._data = file[start:]
        self._entries = {_usual_name(name): entry for name, entry in header.items()}

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def get(self, name: str, rows: Any = ...) -> Floats:
        if name not in self._entries:
            raise ValueError(f"its weights have no tensor named {name}")
        entry = self._entries[name]
        if entry["dtype"] not in _STORED_AS:
            raise ValueError(f"its tensor {name} is stored as {entry['dtype']}")
        start, end = entry["data_offsets"]
        stored = self._data[start:end].view(_STORED_AS[entry["dtype"]]).reshape(entry["shape"])
        if entry["dtype"] == "BF16":  # The upper half of a float32.
            return np.asarray(stored[rows].astype(np.uint32) << 16).view(np.float32)
        return np.asarray(stored[rows], np.float32)


def dense_layer(path: Path, tanh: bool) -> Callable[[Floats], Floats]:
    """A sentence-transformers Dense module."""
    weights = Weights(path)
    matrix = weights.get("linear.weight").T
    bias = weights.get("linear.bias") if "linear.bias" in weights else np.float32(0)
    return lambda vectors: np.tanh(vectors @ matrix + bias) if tanh else vectors @ matrix + bias


def _usual_name(name: str) -> str:
    """A model with a head prefixes its encoder's names, and old ones say gamma and beta."""
    name = name.removeprefix("bert.").removeprefix("roberta.")
    return name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
