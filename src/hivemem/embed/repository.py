"""A model's files: in a folder, or at one commit of a Hugging Face repository.

Once a repository's files are cached, using them makes no request.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hivemem.errors import EmbeddingError, ValidationError

REPOSITORY_NAME = re.compile(r"(?:[A-Za-z0-9][\w.-]{0,95}/)?[A-Za-z0-9][\w.-]{0,95}", re.ASCII)
COMMIT = re.compile(r"[0-9a-f]{40}")


@dataclass(frozen=True)
class Files:
    """`origin` is the folder's path or, if there is a `commit`, the repository's name."""

    origin: str
    commit: str | None
    names: frozenset[str]
    may_download: bool = True

    def path(self, name: str) -> Path:
        if name not in self.names:
            raise ValueError(f"it has no {name}")
        if self.commit is None:
            return Path(self.origin, name)
        cached = snapshot(self.origin, self.commit) / name
        if cached.is_file():
            return cached
        if not self.may_download:
            raise _not_chosen_here(self.origin, self.commit)
        try:
            return download(self.origin, name, revision=self.commit)
        except Exception as error:  # Each release of the hub has its own HTTP library and errors.
            raise _unavailable(f"{name} of {self.origin}", error) from error

    def settings(self, name: str) -> Any:
        """The content of a JSON file. It is an empty object if the model has no such file."""
        if name not in self.names:
            return {}
        path = self.path(name)
        try:
            return json.loads(path.read_bytes())
        except ValueError as error:
            raise ValueError(f"{path} is damaged ({error})") from None

    def digest(self, names: Iterable[str]) -> str:
        whole = hashlib.sha256()
        for name in names:
            with self.path(name).open("rb") as stream:
                whole.update(hashlib.file_digest(stream, "sha256").digest())
        return whole.hexdigest()


def locate(repo_or_folder: object, revision: str | None, *, needs: str) -> Files:
    """A folder wins over a repository of the same name, unless a revision is given."""
    if not (isinstance(repo_or_folder, str | os.PathLike) and str(repo_or_folder).strip()):
        raise ValidationError(f"a model must be a repository or a folder, not {repo_or_folder!r}")
    if not (revision is None or (isinstance(revision, str) and revision)):
        raise ValidationError(f"revision must be a commit, branch or tag, not {revision!r}")
    folder = Path(repo_or_folder).expanduser()
    named = isinstance(repo_or_folder, str) and REPOSITORY_NAME.fullmatch(repo_or_folder)
    if named and (revision or not folder.is_dir()):
        return on_hub(str(repo_or_folder), revision, needs=needs)
    if revision:
        raise ValidationError(f"revision goes with a repository's name, not with {folder}")
    if not folder.is_dir():
        raise EmbeddingError(f"there is no model folder at {folder}")
    return Files(str(folder.absolute()), None, _names_in(folder))


def on_hub(repo: str, revision: str | None, *, needs: str, may_download: bool = True) -> Files:
    """With no revision, this machine keeps to the commit that it first saw.

    Offline, what another program cached is used if it includes the file `needs`.
    """
    from huggingface_hub import constants

    # The hub's cache does not say which files a repository lacks, so its listing is kept too.
    listings = Path(constants.HF_ASSETS_CACHE, "hivemem", repo.replace("/", "--"))
    if revision is None or COMMIT.fullmatch(revision):
        with suppress(OSError, ValueError):
            commit, names = json.loads((listings / (revision or "default")).read_bytes())
            return Files(repo, commit, frozenset(names), may_download)
    try:
        if not may_download:
            raise _not_chosen_here(repo, revision)
        info = _hub().model_info(repo, revision=revision, timeout=constants.DEFAULT_REQUEST_TIMEOUT)
    except Exception as error:
        if (cached := _cached(repo, revision or "main")) and (cached / needs).is_file():
            return Files(repo, cached.name, _names_in(cached), may_download)
        if isinstance(error, EmbeddingError):
            raise
        raise _unavailable(f"the model {repo}, which is no folder here,", error) from error
    names = [file.rfilename for file in info.siblings]
    with suppress(OSError):  # Without the listing, the next process only has to ask again.
        listings.mkdir(parents=True, exist_ok=True)
        for name in (info.sha,) if revision else (info.sha, "default"):
            (listings / name).write_text(json.dumps([info.sha, names]))
    return Files(repo, info.sha, frozenset(names))


def snapshot(repo: str, commit: str) -> Path:
    """Reading the cache's documented layout spares a warm start the hub's HTTP stack."""
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE, f"models--{repo.replace('/', '--')}", "snapshots", commit)


def download(repo: str, name: str, **options: Any) -> Path:
    return Path(_hub().hf_hub_download(repo, name, **options))


def brief(error: Exception) -> str:
    """The hub's errors run to many lines."""
    return " ".join(str(error.__cause__ or error).split())[:200]


def _hub() -> Any:
    import huggingface_hub
    from huggingface_hub import constants

    # The hub reads its variable on import, which is over; its transfer library reads it later.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    constants.HF_HUB_DISABLE_TELEMETRY = True
    return huggingface_hub


def _cached(repo: str, revision: str) -> Path | None:
    if COMMIT.fullmatch(revision):
        return snapshot(repo, revision)
    reference = snapshot(repo, "any").parent.parent / "refs" / revision
    return snapshot(repo, reference.read_text().strip()) if reference.is_file() else None


def _names_in(folder: Path) -> frozenset[str]:
    """A model's files are at most one level down."""
    paths = [*folder.glob("*"), *folder.glob("*/*")]
    return frozenset(path.relative_to(folder).as_posix() for path in paths if path.is_file())


def _unavailable(what: str, error: Exception) -> EmbeddingError:
    return EmbeddingError(
        f"{what} could not be downloaded ({brief(error)}). Check the name and run once with access"
        " to huggingface.co, or save the model in a folder and give its path"
    )


def _not_chosen_here(repo: str, commit: str | None) -> EmbeddingError:
    return EmbeddingError(
        f"the model {repo} was chosen by a peer or a dump, so it is not downloaded unasked. If you"
        f" trust it, embed once with LocalEmbedder({repo!r}, revision={commit!r}), or with"
        f" --embedder hf:{repo}@{commit}"
    )
