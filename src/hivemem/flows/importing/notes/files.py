"""A file that is being imported as a note."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hivemem.flows.guard import masking
from hivemem.formats import folder, markdown
from hivemem.formats.source import at


def words_of(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


@dataclass
class File:
    id: bytes
    """The id of its row in `NOTES`."""
    path: str
    location: str
    """Its path from the imported folder's own name down, such as "docs/guide/setup.md"."""
    key_prefix: str
    text: str
    masks_secrets: bool = False

    @cached_property
    def digest(self) -> bytes:
        """A checkout with other line ends is the same file."""
        return hashlib.sha256(self.text.replace("\r\n", "\n").encode(errors="replace")).digest()

    @cached_property
    def note(self) -> markdown.Note:
        """Parsed only when it is needed, which for an unchanged file it is not."""
        is_text = self.path.lower().endswith(folder.TEXT_SUFFIXES)
        with at(self.location):
            return markdown.parse(self.text, has_front_matter=not is_text)

    @property
    def given_key(self) -> str | None:
        key = self.note.fields.get("key")
        return self.key_prefix + key if key else None

    @property
    def given(self) -> list[str]:
        """What the front matter sets, among the fields that have no fixed default."""
        names: list[str] = [name for name in ("agent", "created_at") if name in self.note.fields]
        return [*names, "archived"] if self.note.archived else names

    @cached_property
    def words(self) -> set[str]:
        return words_of(self.fields["content"])

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The arguments for `record`. The default key is unique to the file's full path."""
        digest = hashlib.sha256(self.path.encode()).hexdigest()[:8]
        key = self.given_key or f"{self.key_prefix}{self.location}#{digest}"
        # An exported note comes back as it was, with or without these two.
        defaults = {} if self.note.id else {"source": self.location, "key": key}
        fields = defaults | self.note.fields | ({"key": key} if self.given_key else {})
        return fields | masking.changes(fields) if self.masks_secrets else fields
