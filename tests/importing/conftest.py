import pytest

from tests.support.embedder import WordsEmbedder


class Folder:
    """`folder["a.md"] = text` writes a file, and `del` removes it."""

    def __init__(self, path):
        self.path = path
        path.mkdir(parents=True)

    def __fspath__(self):
        return str(self.path)

    def __setitem__(self, name, content):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def __delitem__(self, name):
        (self.path / name).unlink()

    def rename(self, old, new):
        (self.path / old).rename(self.path / new)


@pytest.fixture
def new_folder(tmp_path):
    return lambda name: Folder(tmp_path / name)


@pytest.fixture
def folder(new_folder):
    """With two notes."""
    folder = new_folder("notes")
    folder["tea.md"], folder["deep/tax.txt"] = "Tea\n", "Tax\n"
    return folder


@pytest.fixture
def embedded(monkeypatch):
    """The texts that have been embedded."""
    texts, embed = [], WordsEmbedder.embed
    monkeypatch.setattr(
        WordsEmbedder, "embed", lambda e, some: texts.extend(some) or embed(e, some)
    )
    return texts
