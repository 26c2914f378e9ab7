"""Writes a collective's experiences to a folder, as Markdown notes that import back.

A hidden manifest holds the digest of each file written. A later export replaces or removes only
the files that still match it, so nobody's own files or edits are lost.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hivemem.errors import StorageError
from hivemem.flows import files
from hivemem.formats import markdown
from hivemem.formats.folder import MANIFEST
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.model import ids
from hivemem.model.times import to_datetime
from hivemem.records.graph.corrections import Corrections
from hivemem.sql.clause import Clause

BATCH = 100  # Rows per read: more would save transactions, but each may hold a megabyte.
_SLUG_CHARS = 48  # With the id, under a file name's 255 bytes in any script.
_PLAIN = (
    *("key", "kind", "tier", "scope", "importance", "confidence"),
    *("agent", "user", "task", "session", "speaker", "source"),
)


class Exported(NamedTuple):
    notes: int
    removed: int
    """Files of an earlier export, whose memories are gone or have another name now."""
    kept: list[str]
    """Files that were left as they are, because someone else made or edited them."""


def export(actor: Actor, path: object, progress: Callable[[int], object]) -> Exported:
    folder = files.path_of(path)
    # Each collective and agent has its own manifest, so that they can share a folder.
    writer = ids.derived("export", actor.state.collective.id, actor.agent or "")
    manifest = folder / MANIFEST.format(writer.hex()[:12])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = _read_manifest(manifest)
        written: dict[str, str] = {}
        kept: list[str] = []
        try:
            for name, data in _notes(actor):
                if _put(folder / name, data, earlier.get(name)):
                    written[name] = _digest(data)
                else:
                    kept.append(name)
                progress(1)
            # Names come from the folder, and never from the manifest, which anyone could edit.
            stale = [p for p in folder.iterdir() if p.name in earlier and p.name not in written]
            removed = [p for p in stale if _digest_of(p) == earlier[p.name]]
            for file in removed:
                file.unlink()
            kept = sorted({*kept, *(file.name for file in set(stale).difference(removed))})
            earlier = {name: earlier[name] for name in kept if name in earlier}
        finally:
            with files.replacing(manifest, "manifest") as partial:
                partial.write_text(json.dumps(earlier | written, indent=0))
    except OSError as error:
        raise StorageError(f"cannot write notes to {folder}: {error.strerror}") from error
    return Exported(len(written), len(removed), kept)


def _notes(actor: Actor) -> Iterator[tuple[str, bytes]]:
    after = b""
    while True:
        with actor.read() as view:
            wanted = Clause("e.id > ? AND e.content <> ?", after, REDACTED)
            rows = view.select(EXPERIENCES, wanted, order="e.id", limit=BATCH)
            outdated = Corrections(view, visibility.readable(view)).of(rows)
        if not rows:
            return
        for row in rows:
            # A note has no relations, so a superseded memory would come back as a current one.
            front = _front_matter(row, archived=bool(row.archived) or row.num in outdated)
            yield _file_name(row), markdown.render(row.content, front).encode()
        after = rows[-1].id


def _front_matter(row: ExperienceRow, *, archived: bool) -> dict[str, Any]:
    front: dict[str, Any] = {markdown.ID: str(ids.to_uuid(row.id))}
    for name in _PLAIN:
        if (value := getattr(row, name)) != ExperienceRow._field_defaults[name]:
            front[name] = value
    for name in ("created_at", "expires_at"):
        if (value := getattr(row, name)) is not None:
            front[name] = to_datetime(value).isoformat()
    for name in ("tags", "files", "details", "metadata"):
        if value := getattr(row, name):
            front[name] = json.loads(value)
    flags = {"pinned": row.pinned, "archived": archived}
    return front | {name: True for name, is_set in flags.items() if is_set}


def _file_name(row: ExperienceRow) -> str:
    """Only letters, digits and hyphens, so it names no other folder and no device."""
    words = re.findall(r"[^\W_]+", (row.key or row.content)[: 4 * _SLUG_CHARS].lower())
    slug = "-".join(words)[:_SLUG_CHARS].rstrip("-")
    return f"{slug or 'note'}-{row.id[-6:].hex()}.md"


def _put(path: Path, data: bytes, earlier_digest: str | None) -> bool:
    """False if something is in the way that no export wrote."""
    if path.is_symlink() or path.exists():
        found = _digest_of(path)
        if found == _digest(data):
            return True
        if found is None or found != earlier_digest:
            return False
        path.unlink()
    path.touch(0o600, exist_ok=False)  # It may be a private memory.
    try:
        path.write_bytes(data)
    except BaseException:
        path.unlink()
        raise
    return True


def _read_manifest(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}
    except (ValueError, TypeError):
        return {}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digest_of(path: Path) -> str | None:
    """None for a link or a folder."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
