"""What a `Filter` means, in plain Python."""

import operator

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
        "metadata": lambda wanted: all(
            _passes(item.metadata.get(key, ABSENT), test) for key, test in wanted.items()
        ),
    }
    return all(
        tests[name](value) if name in tests else getattr(item, name) == value
        for name, value in vars(where).items()
        if value is not None and not name.startswith("include_")
    )


def _passes(value, test):
    if not (isinstance(test, dict) and any(name.startswith("$") for name in test)):
        return _equal(value, test)
    return all(_holds(value, name, operand) for name, operand in test.items())


def _holds(value, name, operand):
    if name in ORDERINGS:
        comparable = (str,) if isinstance(operand, str) else (int, float)
        return type(value) in comparable and ORDERINGS[name](value, operand)
    if name == "$in":
        return any(_equal(value, option) for option in operand)
    return _equal(value, operand) == (name == "$eq")


def _equal(a, b):
    """As in JSON, where 1 is 1.0 and is not true."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_equal(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_equal, a, b))
    return a == b and isinstance(a, bool) == isinstance(b, bool)
