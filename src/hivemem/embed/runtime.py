"""ONNX Runtime sessions, and the models that this process has loaded."""

import os
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from hivemem.errors import EmbeddingError, HivememError

T = TypeVar("T")

_MAX_THREADS = 8  # A judgement: these models are too small to keep more cores busy.


def cores() -> int:
    """How many threads a model may use."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(count or 1, _MAX_THREADS)


def load_library() -> Any:
    # ONNX Runtime reports usage to its maker unless this is set before it is imported.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def session(model: Path | bytes, threads: int) -> Any:
    onnxruntime = load_library()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4  # Failures are raised, and need not be printed as well.
    # It would keep a memory plan for each shape of batch, and shapes seldom repeat.
    options.enable_mem_pattern = False
    # Spinning threads would take the cores of the other agents' processes.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(
        model if isinstance(model, bytes) else str(model),
        options,
        providers=["CPUExecutionProvider"],
        # In a profile, this fused operator was several times slower than the two that it replaces.
        disabled_optimizers=["SkipLayerNormFusion"],
    )


@contextmanager
def running(model: str) -> Iterator[None]:
    """Report any failure to read or run a model as an `EmbeddingError` that names it."""
    try:
        yield
    except HivememError:
        raise
    except Exception as error:  # ONNX Runtime and tokenizers raise plain `Exception`s.
        cause = f"its configuration lacks {error}" if isinstance(error, KeyError) else error
        raise EmbeddingError(f"the model {model} cannot be run: {cause}") from error


_loaded: dict[Hashable, Any] = {}
_loading = threading.RLock()


def shared(key: Hashable, load: Callable[[], T]) -> T:
    """This process's one copy of a model or tokenizer, which is loaded on first use."""
    if key not in _loaded:
        with _loading:
            if key not in _loaded:
                _loaded[key] = load()
    found: T = _loaded[key]
    return found


def _abandon_inherited() -> None:
    """After a fork, leak the parent's sessions: freeing one waits for threads the child lacks."""
    global _loading
    _loading = threading.RLock()
    while _loaded:
        import ctypes

        ctypes.pythonapi.Py_IncRef(ctypes.py_object(_loaded.popitem()[1]))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_inherited)
