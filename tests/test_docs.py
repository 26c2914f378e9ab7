"""The manual's examples run, and its links lead somewhere."""

import re
import uuid
from itertools import product
from urllib.parse import unquote, urlsplit

import pytest

from tests.support import examples
from tests.support.examples import FENCE, ROOT

PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]
# `python dev.py frameworks` runs these pages' examples, each beside its framework.
ELSEWHERE = tuple(
    f"docs/reference/frameworks/{name}" for name in ("crewai", "deepstrike", "praisonai")
)
ELSEWHERE += ("docs/how-to/citus",)  # `python dev.py citus` follows this page.
RUNNABLE = [page for page in PAGES if examples.code(page) and not page.startswith(ELSEWHERE)]
WITH_POSTGRES = [page for page in RUNNABLE if examples.POSTGRES_URL in examples.code(page)]
LINK = re.compile(r"(?:\]\(|^\[[^\]^]+\]: +|\b(?:src|href)=\")([^\s)\"]+)", re.M)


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


@pytest.fixture
def own_database(postgres_url):
    """The URL of a whole database, since a page may name any schema in it."""
    import psycopg

    name = f"manual_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield urlsplit(postgres_url)._replace(path=f"/{name}").geturl()
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.posix
@pytest.mark.parametrize("page", [page for page in RUNNABLE if page not in WITH_POSTGRES])
def test_the_examples_run(page, tmp_path):
    examples.run(page, tmp_path)


@pytest.mark.posix
@pytest.mark.parametrize("page", WITH_POSTGRES)
def test_the_examples_run_with_postgres(page, tmp_path, own_database):
    examples.run(page, tmp_path, own_database)


def test_no_two_pages_would_meet_in_one_collective():
    """A reader runs them all in one folder, where one page's data or embedder breaks another."""
    users = {}
    for page in PAGES:
        code = "".join(block.code for block in examples.blocks(page) if block.language == "python")
        names = set(re.findall(r"\.collective\(\s*\"([^\"]+)\"", code)) or {"default"}
        for place in product(set(re.findall(r"\"([^\"]+\.hive)\"", code)), names):
            users.setdefault(place, []).append(page)
    assert {place: pages for place, pages in users.items() if len(pages) > 1} == {}


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_lead_somewhere(page):
    links = LINK.findall(re.sub(r"`[^`\n]*`", "", prose(ROOT / page)))
    assert [link for link in links if not leads_somewhere(ROOT / page, link)] == []
