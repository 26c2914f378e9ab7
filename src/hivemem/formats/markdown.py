"""A note: Markdown or plain text, with optional YAML front matter that holds its fields."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from hivemem.errors import ValidationError
from hivemem.formats import columns
from hivemem.model import ids, validate
from hivemem.model.patch import patch_of

ID = "hivemem_id"
"""The name under which an exported note gives its experience's id."""

_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\r?\n|\Z)", re.M | re.S)
_UNCLOSED = re.compile(r"\s*+---[ \t]*\r?\n((?:[ \t]*+\S.*\n?)++)")  # Up to a blank line.
_OPENING_FENCE = re.compile(r"\s*+(`{3,}+|~{3,}+)[ \t]*+(\w*+)[ \t]*\r?\n")
_NOTE_LANGUAGES = ("", "markdown", "md", "mdx", "text")
_STARTS_WITH_A_KEY = re.compile(r"\s*+(?:#.*\n\s*+)*+[\w\"' .-]+:")
# Guessing at these could publish a private note, or keep one that should expire.
_STRICT = ("scope", "expires_at")
_STRICT_LINE = re.compile(r"^[ \t\"']*+(?:scope|expires[_ -]?at)[\"']?\s*:", re.M | re.I)
# Only these plain values are typed. YAML 1.1 would also read `no` as false and `1.10` as 1.1.
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,99}")
_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]{0,99})\.(?:0|[0-9]*[1-9])(?:e[-+][0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_Parts = tuple[dict[str, Any], str, list[str]]
"""A note's front matter, its body, and any remark."""


class Note(NamedTuple):
    fields: dict[str, Any]
    """Keyword arguments for `record`. The content may be blank."""
    id: bytes | None
    """That of the experience from which it was exported."""
    archived: bool
    remarks: list[str]
    """What could not be read as it was meant, and where that went instead."""


def parse(text: str, *, has_front_matter: bool = True) -> Note:
    front, body, remarks = _split(text) if has_front_matter else ({}, text, [])
    # These three are what `render` adds to an experience's fields.
    verbatim, archived = (_take_flag(front, name) for name in ("verbatim", "archived"))
    id = ids.spelled_by(str(front.pop(ID, None)))
    fields: dict[str, Any] = {"content": body if verbatim else _headed(_tidied(body), front)}
    others = {}
    # A field's own name goes first, so that `date` beside `created` is just metadata.
    for name in sorted(front, key=lambda name: columns.squashed(name) == "date"):
        field, value = _field_of(name), front[name]
        if field is None or field in fields:
            others[name] = value
        elif not columns.is_missing(field, value):
            try:
                fields[field] = columns.typed(field, name, value)
                patch_of({field: fields[field]})
            except ValidationError as error:
                if field in _STRICT:
                    raise
                fields.pop(field, None)
                others[name] = value
                remarks.append(f"{error}, so it was kept in the metadata")
    if fields.get("details") is not None:
        try:
            patch_of({"kind": fields.get("kind") or "generic", "details": fields["details"]})
        except ValidationError as error:
            others["details"] = fields.pop("details")
            remarks.append(f"{error}, so the details were kept in the metadata")
    if others:
        fields["metadata"] = columns.merged(fields.get("metadata") or {}, others)
    return Note(fields, id, archived, remarks)


def render(content: str, front: Mapping[str, Any]) -> str:
    """A note that `parse` reads back exactly."""
    exact = content != _tidied(content)
    header = {**front, "verbatim": True} if exact else dict(front)
    # The pure-Python writer escapes every character that YAML would take for a line break.
    text = yaml.dump(header, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=2**30)
    return f"---\n{text}---\n" + (content if exact else f"\n{content}\n")


class _Writer(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # In double quotes, a value stays on one line, and so cannot end the front matter.
        plain = data.isprintable() and _typed(data) == data
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if plain else '"')

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Writer.add_representer(str, _Writer.represent_str)


def _tidied(body: str) -> str:
    """With newlines for line ends, and without blank lines at either end."""
    body = body.replace("\r\n", "\n").replace("\r", "\n").rstrip()
    return body[body.rfind("\n", 0, len(body) - len(body.lstrip())) + 1 :]


def _headed(body: str, front: Mapping[str, Any]) -> str:
    """With the title and description on top, where a search finds them, unless the body has them.

    `render` writes them under `metadata`, so a note that comes back does not get them twice.
    """
    named = {columns.squashed(name): value for name, value in front.items()}
    values = (named.get(name) for name in ("title", "description"))
    heads = [_tidied(str(value)) for value in values if type(value) in (str, int, float)]
    lines = {line.strip("# \t").casefold() for line in body.split("\n")} if heads else set()
    return "\n\n".join(filter(None, [*(h for h in heads if h.casefold() not in lines), body]))


def _field_of(name: str) -> str | None:
    """Site generators use `id`, `text` and `content` for things of their own."""
    if columns.squashed(name) == "date":
        return "created_at"
    field = columns.field_of(name)
    return None if field in ("content", "embedding") or columns.squashed(name) == "id" else field


def _take_flag(front: dict[str, Any], name: str) -> bool:
    return isinstance(front.get(name), bool) and front.pop(name)


def _split(text: str) -> _Parts:
    """What is not front matter stays in the body."""
    text = text if "\n" in text else text.replace("\r", "\n")
    if fence := _OPENING_FENCE.match(text):
        return _split_fenced(text, fence)
    found = _front_matter(text)
    if not found and (unclosed := _UNCLOSED.match(text)) and _STARTS_WITH_A_KEY.match(unclosed[1]):
        return _kept_as_text(text, unclosed[1], "the front matter has no closing ---")
    if found and not found[1].strip():
        return {}, text[found.end() :], []
    if not (found and _STARTS_WITH_A_KEY.match(found[1])):  # Only a horizontal rule.
        return {}, text, []
    try:
        events = (event for event in yaml.parse(found[1], _LOADER) if not _is_framing(event))
        front = _value(next(events), events, 1)
        if not isinstance(front, dict) or next(events, None):
            raise ValueError("it is not one list of names and values")
    except (yaml.YAMLError, ValueError) as error:
        problem = f"the front matter cannot be read ({getattr(error, 'problem', None) or error})"
        return _kept_as_text(text, found[1], problem)
    return front, text[found.end() :], []


def _split_fenced(text: str, fence: re.Match[str]) -> _Parts:
    """A note that was copied from a chat may have a code fence around the whole of it.

    Front matter in any other fence may be only an example, so it stays text.
    """
    inside = text[fence.end() :]
    found = _front_matter(inside)
    if not (found and _STARTS_WITH_A_KEY.match(found[1])):
        return {}, text, []
    note, _, last_line = inside.rstrip().rpartition("\n")
    fences = [line.strip() for line in note.split("\n") if line.startswith(fence[1])]
    closes_early = fences[:1] == [fence[1]]
    if last_line == fence[1] and fence[2].lower() in _NOTE_LANGUAGES and not closes_early:
        return _split(note)
    return _kept_as_text(text, found[1], "the front matter is inside a code fence")


def _front_matter(text: str) -> re.Match[str] | None:
    return _FRONT_MATTER.match(text, len(text) - len(text.lstrip()))


def _kept_as_text(text: str, front_matter: str, problem: str) -> _Parts:
    if _STRICT_LINE.search(front_matter):
        raise ValidationError(f"{problem}, and it gives a scope or an expiry") from None
    return {}, text, [f"{problem}, so it was kept as text"]


def _is_framing(event: yaml.Event) -> bool:
    documents = (yaml.DocumentStartEvent, yaml.DocumentEndEvent)
    return isinstance(event, (yaml.StreamStartEvent, yaml.StreamEndEvent, *documents))


def _value(event: yaml.Event, rest: Iterator[yaml.Event], level: int) -> Any:
    """Built from the parser's events, since `yaml.load` expands aliases and nests without bound."""
    if isinstance(event, yaml.ScalarEvent):
        return event.value if event.style else _typed(event.value)
    if isinstance(event, yaml.AliasEvent):
        raise ValueError("it has an alias")
    if level > validate.JSON_LEVELS + 1:
        raise ValueError("it is nested too deeply")
    items: list[Any] = []
    is_list = isinstance(event, yaml.SequenceStartEvent)
    while not isinstance(inner := next(rest), yaml.CollectionEndEvent):
        if is_list or len(items) % 2:
            items.append(_value(inner, rest, level + 1))
        elif isinstance(inner, yaml.ScalarEvent):
            items.append(inner.value)
        else:
            raise ValueError("a name is not text")
    if is_list:
        return items
    if len(set(items[::2])) < len(items) // 2:
        raise ValueError("a name is given twice")
    return dict(zip(items[::2], items[1::2], strict=True))


def _typed(plain: str) -> object:
    if _INTEGER.fullmatch(plain):
        return int(plain)
    return float(plain) if _FLOAT.fullmatch(plain) else _WORDS.get(plain.lower(), plain)
