"""Real English text at scale, from Debian's `wordnet-base` and `dict-gcide` packages."""

import gzip
import random
import re
from collections.abc import Iterator
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
GCIDE = Path("/usr/share/dictd/gcide.dict.dz")
WINDOW_WORDS = 12
WINDOW_STEP = 3


def glosses() -> Iterator[str]:
    for part in ("noun", "verb", "adj", "adv"):
        for line in (WORDNET / f"data.{part}").read_text(encoding="latin-1").splitlines():
            if not line.startswith(" "):
                yield line.partition(" | ")[2].strip()


def dictionary_windows() -> Iterator[str]:
    dictionary = gzip.decompress(GCIDE.read_bytes()).decode("latin-1")
    words = re.findall(r"[A-Za-z][a-z']*", re.sub(r"\[[^\]]*\]|\\[^\\\n]*\\", " ", dictionary))
    for start in range(0, len(words) - WINDOW_WORDS, WINDOW_STEP):
        yield " ".join(words[start : start + WINDOW_WORDS])


def texts(count: int) -> list[str]:
    """Distinct texts in a fixed order. A shorter list is a prefix of a longer one."""
    found: list[str] = []
    for source in (glosses, dictionary_windows):
        if len(found) < count:
            distinct = list(dict.fromkeys(source()))
            random.Random(0).shuffle(distinct)
            found += distinct
    return found[:count]
