"""How often a short briefing holds the answer, when whole articles are stored.

python -m benchmarks.passages FILE... [--tokens 600] [--db TARGET] [--model REPO]

Each file is in SQuAD's format, as XQuAD's are (Artetxe, Ruder and Yogatama, 2019), or is one JSON
object that maps each language to such a file's list of articles.
"""

import argparse
import json
import uuid
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any

import hivemem
from hivemem import Collective, NewExperience

Article = dict[str, Any]


def article_sets(path: Path) -> dict[str, list[Article]]:
    content = json.loads(path.read_text(encoding="utf-8"))
    return {path.stem: content["data"]} if "data" in content else content


def whole(article: Article) -> NewExperience:
    return NewExperience("\n\n".join(paragraph["context"] for paragraph in article["paragraphs"]))


def questions(articles: list[Article]) -> Iterator[tuple[str, str]]:
    for article in articles:
        for paragraph in article["paragraphs"]:
            yield from ((one["question"], one["answers"][0]["text"]) for one in paragraph["qas"])


def share_answered(collective: Collective, articles: list[Article], tokens: int) -> float:
    return mean(
        answer in collective.context(question).render(tokens)
        for question, answer in questions(articles)
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.passages", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--tokens", type=int, default=600, help="the briefing's budget")
    parser.add_argument("--db", default=":memory:", help="a path or a postgresql:// URL")
    parser.add_argument("--model", help="a sentence-transformers model, for the built-in one")
    arguments = parser.parse_args()
    embedder = hivemem.LocalEmbedder(arguments.model) if arguments.model else hivemem.MiniLM()
    print("| Set | Articles | Questions | Answer in the briefing |\n|---|---|---|---|")
    with hivemem.open(arguments.db) as db:
        for path in arguments.files:
            for name, articles in article_sets(path).items():
                collective = db.collective(f"passages-{uuid.uuid4()}", embedder=embedder)
                try:
                    collective.record_many(map(whole, articles))
                    share = share_answered(collective, articles, arguments.tokens)
                finally:
                    db.collectives.delete(collective.name)
                asked = len(list(questions(articles)))
                print(f"| {name} | {len(articles)} | {asked} | {share:.3f} |", flush=True)


if __name__ == "__main__":
    main()
