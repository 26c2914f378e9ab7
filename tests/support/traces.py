"""Finds the marks that a test leaves in texts, to see where they still are. Each starts `zq7`."""

import re
from pathlib import Path


def marks_in(text):
    return set(re.findall(r"zq7[a-z]+", text))


def marks_in_files(folder):
    """Close the databases first: closing a second descriptor would drop SQLite's locks."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return marks_in(" ".join(path.read_bytes().decode("latin-1") for path in files))
