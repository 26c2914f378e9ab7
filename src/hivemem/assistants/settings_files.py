"""One of a host's settings files, in JSON or TOML. What cannot be read whole is never written."""

import codecs
import os
import stat
import tomllib
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from hivemem.assistants import jsonc
from hivemem.errors import ValidationError
from hivemem.flows.files import replacing

MOST_BYTES = 1 << 20  # Far more than settings take. Each edit reads the text again.
NEW_FILE_MODE = 0o644


class SettingsFile:
    """To edit the file, change `settings` and pass `new_text()` to `save`."""

    def __init__(self, root: Path, name: str) -> None:
        self.name = name
        self._root = root
        self._path = Path(os.path.realpath(root / name))
        # Otherwise a link in a cloned repository could make `init` overwrite any file.
        if not self._path.is_relative_to(root.resolve()):
            raise self.refusal("it is a link that leads out of the repository")
        try:
            self._bytes = self._read()
            self.text = self._bytes.decode("utf-8-sig")
            self._stored = self._parsed(self.text)
            self.settings = deepcopy(self._stored)
        except OSError as error:
            raise self.refusal(f"it cannot be read ({error.strerror})") from error
        except UnicodeDecodeError:
            raise self.refusal("it is not UTF-8 text") from None
        except (ValueError, RecursionError) as error:
            raise self.refusal(f"it cannot be parsed ({error})") from None

    @property
    def exists(self) -> bool:
        return self._path.exists()

    @property
    def is_changed(self) -> bool:
        return self.settings != self._stored

    def refusal(self, cause: str) -> ValidationError:
        return ValidationError(f"{self.name}: {cause}")

    def new_text(self) -> str:
        """The text that holds `settings`. It is empty if nothing is left, not even a comment."""
        if self.exists and not os.access(self._path, os.W_OK):
            raise self.refusal("it is read-only")
        rewritten = _rewritten_toml if self.name.endswith(".toml") else jsonc.rewritten
        with suppress(ValueError):
            if self._parsed(text := rewritten(self.text, self.settings)) == self.settings:
                return "" if text.strip() in ("", "{}") else text
        raise self.refusal("its layout cannot be edited safely")

    def save(self, text: str) -> None:
        if not text and not (self._root / self.name).is_symlink():
            self._path.unlink()
            with suppress(OSError):  # It stops at the first folder that holds anything else.
                for folder in Path(self.name).parents[:-1]:
                    (self._root / folder).rmdir()
            return
        text = text or ("" if self.name.endswith(".toml") else "{}\n")
        mode = stat.S_IMODE(self._path.stat().st_mode) if self.exists else NEW_FILE_MODE
        encoding = "utf-8-sig" if self._bytes.startswith(codecs.BOM_UTF8) else "utf-8"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self._path, "settings") as partial:
            partial.write_bytes(text.encode(encoding))
            partial.chmod(mode)

    def _read(self) -> bytes:
        try:
            found = self._path.stat()
        except FileNotFoundError:
            return b""
        if not stat.S_ISREG(found.st_mode) or found.st_size > MOST_BYTES:
            raise self.refusal(f"it is not a file of at most {MOST_BYTES:,} bytes")
        return self._path.read_bytes()

    def _parsed(self, text: str) -> dict[str, Any]:
        parsed = tomllib.loads(text) if self.name.endswith(".toml") else jsonc.loads(text)
        if not isinstance(parsed, dict):
            raise ValueError("it holds no object")
        return parsed


def may_contain(file: Path, word: str) -> bool:
    """Whether a file has this ASCII word, in UTF-8 or UTF-16. True if it cannot be read."""
    try:
        if not file.is_file():
            return False
        if file.stat().st_size > MOST_BYTES:
            return True
        return word.encode() in file.read_bytes().replace(b"\0", b"")
    except OSError:
        return True


def _rewritten_toml(text: str, wanted: dict[str, Any]) -> str:
    import tomlkit

    def update(table: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
        for key in old.keys() - new.keys():
            del table[key]
        for key, value in new.items():
            if isinstance(value, dict) and isinstance(old.get(key), dict):
                update(table[key], old[key], value)
            elif value != old.get(key):
                table[key] = value

    document = tomlkit.parse(text)
    update(document, tomllib.loads(text), wanted)
    edited = document.as_string()
    if not text.endswith(("\n\n", "\n\r\n")):  # A table that is removed leaves its blank line.
        edited = edited.rstrip("\r\n") + "\n"
    is_crlf = 0 < text.count("\r\n") == text.count("\n")
    return edited.replace("\r\n", "\n").replace("\n", "\r\n") if is_crlf else edited
