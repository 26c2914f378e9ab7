"""Writes a graph as Mermaid or DOT. Stored text appears only in labels, escaped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from hivemem.cli.output import one_line

LABEL_CHARS = 60  # Enough to recognise a memory. Longer labels make the boxes crowd the diagram.
# Mermaid reads markup even inside quotes, and "direction TB" anywhere in a line.
_MERMAID_SYNTAX = re.compile(r"[!-&(-+/:-@\[-`{-~¶°]|(?<=direction) |(?<=^\d)\.|^-")


@dataclass(frozen=True)
class Node:
    id: UUID
    kind: Literal["experience", "entity"]
    label: str


@dataclass(frozen=True)
class Edge:
    source: UUID
    target: UUID
    type: str


@dataclass(frozen=True)
class Diagram:
    nodes: list[Node]
    edges: list[Edge]
    truncated: bool


def mermaid(diagram: Diagram) -> Iterator[str]:
    def label(text: str) -> str:
        return '"' + _MERMAID_SYNTAX.sub(lambda found: f"#{ord(found[0])};", _short(text)) + '"'

    names = _names(diagram)
    yield "flowchart LR"
    for node in diagram.nodes:
        box = f"[{label(node.label)}]"
        yield f"    {names[node.id]}{f'({box})' if node.kind == 'entity' else box}"
    for edge in diagram.edges:
        yield f"    {names[edge.source]} -->|{label(edge.type)}| {names[edge.target]}"


def dot(diagram: Diagram) -> Iterator[str]:
    def label(text: str) -> str:
        escaped = _short(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        return f'label="{escaped}"'

    names = _names(diagram)
    yield "digraph hivemem {"
    yield "    rankdir=LR;"
    for node in diagram.nodes:
        shape = "ellipse" if node.kind == "entity" else "box"
        yield f"    {names[node.id]} [shape={shape}, {label(node.label)}];"
    for edge in diagram.edges:
        yield f"    {names[edge.source]} -> {names[edge.target]} [{label(edge.type)}];"
    yield "}"


FORMATS = {"mermaid": mermaid, "dot": dot}


def _names(diagram: Diagram) -> dict[UUID, str]:
    return {node.id: f"n{number}" for number, node in enumerate(diagram.nodes, 1)}


def _short(text: str) -> str:
    words = " ".join(text.split())
    return one_line(words if len(words) <= LABEL_CHARS else f"{words[: LABEL_CHARS - 1]}…")
