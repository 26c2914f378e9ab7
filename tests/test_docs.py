"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
import textwrap
from itertools import product
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]
# `python dev.py frameworks` runs these pages' examples, each beside its framework.
ELSEWHERE = tuple(
    f"docs/reference/frameworks/{name}" for name in ("crewai", "deepstrike", "praisonai")
)
FENCE = re.compile(
    r"^ *(?P<ticks>`{3,})(?P<info>[^\n`]*)\n(?P<code>.*?)^ *(?P=ticks) *$", re.M | re.S
)
LINK = re.compile(r"(?:\]\(|^\[[^\]^]+\]: +|\b(?:src|href)=\")([^\s)\"]+)", re.M)


def program(page):
    """The page's examples as one script, each line at the number it has in the page."""
    text = (ROOT / page).read_text(encoding="utf-8")
    script = ""
    for block in FENCE.finditer(text):
        if block["info"].strip() == "python":
            script += "\n" * (text.count("\n", 0, block.start("code")) - script.count("\n"))
            script += textwrap.dedent(block["code"])
    return script


def prose(path):
    return FENCE.sub("", path.read_text(encoding="utf-8"))


def anchors(path):
    headings = re.findall(r"^#+ +(.+?) *$", prose(path), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    parts = urlsplit(link)
    if parts.scheme:
        return True
    target = page.parent / unquote(parts.path) if parts.path else page
    if target.is_file() and target.suffix == ".md" and parts.fragment:
        return unquote(parts.fragment) in anchors(target)
    return target.exists()


@pytest.mark.parametrize("page", [p for p in PAGES if program(p) and not p.startswith(ELSEWHERE)])
def test_the_examples_run(page, tmp_path):
    script, empty = tmp_path / f"{Path(page).stem}_md.py", tmp_path / "empty"
    script.write_text(program(page), encoding="utf-8")
    empty.mkdir()
    variables = {name: value for name, value in os.environ.items() if name != "HIVEMEM_DB"}
    variables["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{variables['PATH']}"
    command = [sys.executable, "-X", "utf8", script]
    done = subprocess.run(command, cwd=empty, env=variables, capture_output=True, timeout=300)
    assert done.returncode == 0, f"Line numbers are those of {page}.\n{done.stderr.decode()}"


def test_no_two_pages_would_meet_in_one_collective():
    """A reader runs them all in one folder, where one page's data or embedder breaks another."""
    users = {}
    for page in PAGES:
        code = program(page)
        names = set(re.findall(r"\.collective\(\s*\"([^\"]+)\"", code)) or {"default"}
        for place in product(set(re.findall(r"\"([^\"]+\.hive)\"", code)), names):
            users.setdefault(place, []).append(page)
    assert {place: pages for place, pages in users.items() if len(pages) > 1} == {}


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_lead_somewhere(page):
    links = LINK.findall(re.sub(r"`[^`\n]*`", "", prose(ROOT / page)))
    assert [link for link in links if not leads_somewhere(ROOT / page, link)] == []
