"""The manual builds as a site, with its search index and the API's docstrings."""

import json
import re
import subprocess
import sys

import hivemem
from tests.support.examples import ROOT

LOADED_FROM_ANOTHER_HOST = re.compile(r'<(?:script|link|img)\b[^>]*\b(?:src|href)="(?:https?:)?//')


def test_the_site_builds(tmp_path):
    """A strict build fails on a broken link or anchor, and on a page that the nav leaves out."""
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr

    index = json.loads((tmp_path / "search/search_index.json").read_text(encoding="utf-8"))
    searchable = {entry["location"]: entry["text"] for entry in index["docs"]}
    docs = ROOT / "docs"
    pages = {page.relative_to(docs).with_suffix(".html").as_posix() for page in docs.rglob("*.md")}
    assert pages - searchable.keys() == set()

    opening_words = " ".join(hivemem.Collective.record.__doc__.split()[:3])
    assert opening_words in searchable["reference/api/collective.html#hivemem.Collective.record"]

    for page in pages:
        html = (tmp_path / page).read_text(encoding="utf-8")
        assert not LOADED_FROM_ANOTHER_HOST.search(html), page
