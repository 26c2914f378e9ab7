"""What a `Filter` means, in plain Python."""

import operator
import re
from fractions import Fraction

ORDERINGS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}
ABSENT = object()


def matches(where, item):
    """The filter's conditions hold for an `Experience`, whatever its state."""
    tests = {
        "ids": lambda ids: item.id in ids,
        "keys": lambda keys: item.key in keys,
        "key_prefix": lambda prefix: (item.key or "").startswith(prefix),
        "tags": lambda tags: set(tags) & set(item.tags),
        "all_tags": lambda tags: set(tags) <= set(item.tags),
        "files": lambda files: set(files) & set(item.files),
        "kinds": lambda kinds: item.kind in kinds,
        "tiers": lambda tiers: item.tier in tiers,
        "min_importance": lambda least: item.importance >= least,
        "min_confidence": lambda least: item.confidence >= least,
        "since": lambda moment: item.created_at >= moment,
        "until": lambda moment: item.created_at < moment,
        "metadata": lambda wanted: _meets(item.metadata, wanted),
        "file_globs": lambda globs: any(_globbed(f, glob) for f in item.files for glob in globs),
    }
    return all(
        tests[name](value) if name in tests else getattr(item, name) == value
        for name, value in vars(where).items()
        if value is not None and not name.startswith("include_")
    )


def _globbed(file, glob):
    """For patterns without brackets."""

    def tidy(path):
        return "".join(f"/{name}" for name in re.split(r"[/\\]", path) if name not in ("", "."))

    if re.search(r"[/\\]$", glob):
        glob += "**"
    elif not re.search(r"[/\\]", glob) and re.search(r"[*?]", glob):
        glob = f"**/{glob}"
    signs = {"/**": "(/[^/]+)*", "*": "[^/]*", "?": "[^/]"}
    pieces = re.findall(r"/\*\*|.", re.sub(r"/\*\*$", "/**/*", tidy(glob)))
    return re.fullmatch("".join(signs.get(one, re.escape(one)) for one in pieces), tidy(file))


def _meets(metadata, wanted):
    joins = {
        "$and": lambda parts: all(_meets(metadata, part) for part in parts),
        "$or": lambda parts: any(_meets(metadata, part) for part in parts),
        "$not": lambda part: not _meets(metadata, part),
    }
    return all(
        joins[key](test) if key in joins else _passes(_found(metadata, key), test)
        for key, test in wanted.items()
    )


def _found(value, key):
    for step in [key] if key in value else key.split("."):
        value = value.get(step, ABSENT) if isinstance(value, dict) else ABSENT
    return value


def _passes(value, test):
    if not (isinstance(test, dict) and any(name.startswith("$") for name in test)):
        return _equal(value, test)
    return all(_holds(value, name, operand) for name, operand in test.items())


def _holds(value, name, operand):
    if name in ORDERINGS:
        comparable = (str,) if isinstance(operand, str) else (int, float)
        return type(value) in comparable and ORDERINGS[name](_exact(value), _exact(operand))
    if name in ("$in", "$nin"):
        return any(_equal(value, option) for option in operand) == (name == "$in")
    if name == "$contains":
        return isinstance(value, list) and any(_equal(entry, operand) for entry in value)
    if name == "$exists":
        return (value is not ABSENT) == operand
    if name == "$not":
        return not _passes(value, operand)
    return _equal(value, operand) == (name == "$eq")


def _equal(a, b):
    """As in JSON, where 1 is 1.0 and is not true."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_equal(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_equal, a, b))
    return _exact(a) == _exact(b) and isinstance(a, bool) == isinstance(b, bool)


def _exact(value):
    """A number is what its digits say."""
    return Fraction(repr(value)) if type(value) is float else value
