"""The built-in model's files: found in a folder or fetched once, and always verified."""

import hashlib
from pathlib import Path

from hivemem.embed import repository
from hivemem.errors import EmbeddingError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = "tokenizer.json"
WEIGHTS = "onnx/model.onnx"
QUANTIZED_WEIGHTS = "onnx/model_quantized.onnx"

_SHA256 = {
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    WEIGHTS: "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
    QUANTIZED_WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
_SOURCE = f"https://huggingface.co/{REPOSITORY}/tree/{REVISION}"


def locate(file: str, folder: Path | None) -> Path:
    """Return an intact copy of the file. A folder, when given, is the only place looked in."""
    try:
        return _from_hub(file) if folder is None else _from_folder(file, folder)
    except OSError as error:
        raise EmbeddingError(f"cannot read the embedding model's {file}: {error}") from error


def _from_folder(file: str, folder: Path) -> Path:
    # The hub's tools keep the onnx/ subfolder; a browser's downloads land side by side.
    for path in (folder / file, folder / Path(file).name):
        if _intact(path, file):
            return path
        if path.exists():
            raise EmbeddingError(
                f"{path} is damaged or belongs to another model (its SHA-256 differs). "
                f"Replace it with {file} from {_SOURCE}"
            )
    raise EmbeddingError(f"the model folder {folder} has no {file}. Download it from {_SOURCE}")


def _from_hub(file: str) -> Path:
    cached = repository.snapshot(REPOSITORY, REVISION) / file
    if _intact(cached, file):
        return cached
    path = _download(file, damaged=cached if cached.exists() else None)
    if not _intact(path, file):
        raise EmbeddingError(
            f"the download at {path} is not the expected file (its SHA-256 differs). Try again, "
            f"or save {file} from {_SOURCE} in a folder and set HIVEMEM_MODEL_DIR to it"
        )
    return path


def _download(file: str, damaged: Path | None) -> Path:
    try:
        return repository.download(
            REPOSITORY, file, revision=REVISION, token=False, force_download=damaged is not None
        )
    except Exception as error:  # Each release of the hub has its own HTTP library and errors.
        state = f"{damaged} is damaged" if damaged else f"{file} is not on this machine yet"
        cause = repository.brief(error)
        raise EmbeddingError(
            f"the embedding model's {state} and could not be downloaded ({cause}). "
            f"Run once with access to huggingface.co; or save the files from {_SOURCE} in a folder "
            "and set HIVEMEM_MODEL_DIR to it; or make a keyword-only collective with embedder=None"
        ) from error


def _intact(path: Path, file: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == _SHA256[file]
