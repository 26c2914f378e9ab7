"""A loaded MiniLM: texts in, unit vectors out. One is kept for each process."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hivemem.embed import model_files

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DIMENSION = 384
MAX_TOKENS = 256  # The model's max_seq_length, in its sentence_bert_config.json.

_LONGEST_WORD = 100  # In tokens. The tokenizer turns any longer word into one unknown token.
_BATCH_TOKENS = 1024  # Per run of the model. More needs fewer runs, but more memory.
_TEXTS_AT_ONCE = 2048  # Sorted by length together. More saves padding, but holds more tokens.


class Encoder:
    def __init__(self, folder: Path | None, quantized: bool) -> None:
        from concurrent.futures import ThreadPoolExecutor

        # ONNX Runtime reports usage to its maker unless this is set before it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        weights = model_files.QUANTIZED_WEIGHTS if quantized else model_files.WEIGHTS
        vocabulary = model_files.locate(model_files.TOKENIZER, folder)
        # Hashing the weights releases the GIL, so the libraries load meanwhile.
        with ThreadPoolExecutor(1) as background:
            options = background.submit(_session_options)
            tokenizer = background.submit(_tokenizer, vocabulary)
            self._session = _session(model_files.locate(weights, folder), options.result())
        self._tokenizer = tokenizer.result()
        # The quantised model gets one text per run: it scales activations by the whole batch, so a
        # vector would depend on the other texts.
        self._batch_tokens = 0 if quantized else _BATCH_TOKENS

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        import numpy as np

        vectors = np.empty((len(texts), DIMENSION), np.float32)
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            tokens = [self._tokens(text) for text in texts[start : start + _TEXTS_AT_ONCE]]
            for batch in self._batches(tokens):
                vectors[start:][batch] = self._run([tokens[row] for row in batch])
        return vectors

    def _tokens(self, text: str) -> list[int]:
        """Tokenise only as much of the text as the model will read."""
        size = 4096
        while True:
            ids: list[int] = self._tokenizer.encode(text[:size]).ids
            # The margin keeps a word that the cut has split out of the result.
            if size >= len(text) or len(ids) > MAX_TOKENS + _LONGEST_WORD:
                return ids if len(ids) <= MAX_TOKENS else [*ids[: MAX_TOKENS - 1], ids[-1]]
            size *= 8

    def _batches(self, tokens: list[list[int]]) -> Iterator[list[int]]:
        """Group rows of like length, so that little work goes on padding."""
        rows = sorted(range(len(tokens)), key=lambda row: len(tokens[row]), reverse=True)
        start = 0
        while start < len(rows):
            size = max(1, self._batch_tokens // len(tokens[rows[start]]))
            yield rows[start : start + size]
            start += size

    def _run(self, tokens: list[list[int]]) -> NDArray[np.float32]:
        import numpy as np

        ids = np.zeros((len(tokens), max(map(len, tokens))), np.int64)
        mask, types = ids.copy(), ids.copy()
        for row, text in enumerate(tokens):
            ids[row, : len(text)] = text
            mask[row, : len(text)] = 1
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
        states = self._session.run(None, inputs)[0]
        # Once normalised, the sum over the tokens equals their mean.
        pooled: NDArray[np.float32] = states.sum(axis=1, where=mask[..., None] == 1)
        pooled /= np.linalg.norm(pooled, axis=1, keepdims=True)
        return pooled


def _tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    # The file asks to pad and cut at 128 tokens, half of what the model reads.
    tokenizer: Any = Tokenizer.from_file(str(path))
    if hasattr(tokenizer, "compile"):  # tokenizers 1.0 and later
        tokenizer.padding = tokenizer.truncation = None
        return tokenizer.compile()
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def _session_options() -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    options.intra_op_num_threads = min(cores or 1, 8)
    # Spinning threads would take the cores of the other agents' processes.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def _session(path: Path, options: Any) -> Any:
    import onnxruntime

    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


_loaded: dict[tuple[Path | None, bool], Encoder] = {}
_loading = threading.Lock()


def shared(folder: Path | None, quantized: bool) -> Encoder:
    """Return this process's encoder, loading it on first use."""
    key = (folder, quantized)
    if key not in _loaded:
        with _loading:
            if key not in _loaded:
                _loaded[key] = Encoder(folder, quantized)
    return _loaded[key]


def _abandon_inherited() -> None:
    """After a fork, leak the parent's sessions: freeing one waits for threads the child lacks."""
    global _loading
    _loading = threading.Lock()
    while _loaded:
        import ctypes

        ctypes.pythonapi.Py_IncRef(ctypes.py_object(_loaded.popitem()[1]))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_inherited)
