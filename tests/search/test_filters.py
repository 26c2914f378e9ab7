import itertools
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hivemem import Filter, NewExperience, ValidationError
from tests.support.filters import matches

WORDS = ["a", "A", "ab", "a%", "a_", "é", "a'; --", "\ud7ff", "\U0010ffff", "a\U0010ffffz", "{a,b}"]
LARGE = [2**53, 2**53 + 1, 2**63, 2**64, 2**64 + 1, -(2**63) - 1, 1e300, 10**300, 10**400]
SCALARS = [0, 1, 1.0, -1.5, 0.1, *LARGE, "1", "", "true", "null", "[1]", *WORDS]
VALUES = [
    *SCALARS,
    True,
    False,
    None,
    [],
    {},
    [1],
    [1.0],
    [True],
    ["a", 2**64 + 1, None, [1], {"x": 1.0, "y": 2}],
    [{"x": 1}],
    {"x": [1], "": None, 'q"\\': {"x": "a"}},
    {"x": 1, "y": 2},
    {"y": 2, "x": 1},
]
PLACES = ["n", "a.b", 'q"', "é", "", "n.x"]
PATHS = [*PLACES, "n.y", "n.", "n.0", "é.x", 'n.q"\\.x', ".x", "a", "absent.x"]
FILES = ["a.py", "./src/a.py", "src\\b.py", "src/deep/a.py", "src/a.md", "SRC/a.py", "srcs/a%"]
GLOBS = ["*.py", "./*.py", "src/*", ".\\src\\?.py", "src/**", "**/a.*", "src/", "a.py", "s*/**/a*"]
MOMENTS = [datetime(2024, 1, 1, tzinfo=UTC) + timedelta(microseconds=n) for n in range(4)]
NAMES = ["agent", "user", "task", "session", "speaker", "source"]
KINDS, TIERS = ["generic", "fact", "solution"], ["episodic", "semantic"]
FRACTIONS = [0, 0.1, 0.3, 1]


def lists(options):
    return st.lists(st.sampled_from(options), max_size=3)


OPERANDS = {
    **dict.fromkeys(["$eq", "$ne"], st.sampled_from(VALUES)),
    **dict.fromkeys(["$gt", "$gte", "$lt", "$lte"], st.sampled_from(SCALARS)),
    **dict.fromkeys(["$in", "$nin"], lists(VALUES)),
    "$contains": st.sampled_from(VALUES),
    "$exists": st.booleans(),
}


def some_of(options, most):
    chosen = st.lists(st.sampled_from(list(options)), min_size=1, max_size=most, unique=True)
    return chosen.flatmap(lambda names: st.fixed_dictionaries({n: options[n] for n in names}))


TESTS = st.sampled_from(VALUES) | some_of(OPERANDS, 2)
METADATA = st.recursive(
    some_of(dict.fromkeys(PATHS, TESTS | st.fixed_dictionaries({"$not": TESTS})), 2),
    lambda inner: some_of(
        {"$not": inner, **dict.fromkeys(["$and", "$or"], st.lists(inner, min_size=1, max_size=3))},
        2,
    ),
    max_leaves=4,
)
CONDITIONS = {
    **dict.fromkeys(["keys", "tags", "all_tags", "files"], lists(WORDS)),
    **dict.fromkeys(["key_prefix", *NAMES], st.sampled_from(WORDS)),
    **dict.fromkeys(["min_importance", "min_confidence"], st.sampled_from(FRACTIONS)),
    **dict.fromkeys(["since", "until"], st.sampled_from(MOMENTS)),
    "kinds": lists(KINDS),
    "tiers": lists(TIERS),
    "scope": st.sampled_from(["collective", "private"]),
    "metadata": METADATA,
    "pinned": st.booleans(),
    "file_globs": lists(GLOBS),
}


@pytest.fixture
def items(project):
    pick = random.Random(0)
    project.record_many(
        NewExperience(
            f"note {n}",
            key=WORDS[n] if n < len(WORDS) else pick.choice([None, f"{pick.choice(WORDS)}{n}"]),
            tags=pick.sample(WORDS, pick.randrange(6)),
            files=pick.sample(WORDS + FILES, pick.randrange(3)),
            pinned=n % 4 == 0,
            kind=pick.choice(KINDS),
            tier=pick.choice(TIERS),
            scope=pick.choice(["collective", "private"]),
            importance=pick.choice(FRACTIONS),
            confidence=pick.choice(FRACTIONS),
            created_at=pick.choice(MOMENTS),
            metadata={p: VALUES[(n + at) % len(VALUES)] for at, p in enumerate(PLACES[: n % 7])},
            **{name: pick.choice([None, *WORDS[:4]]) for name in NAMES},
        )
        for n in range(90)
    )
    return project.list()


def test_every_read_path_agrees_with_plain_python(project, items):
    @settings(max_examples=150)
    @given(some_of({**CONDITIONS, "ids": lists([item.id for item in items])}, 3))
    def check(conditions):
        where = Filter(**conditions)
        expected = [item for item in items if matches(where, item)]
        assert project.count(where) == len(expected)
        assert project.list(where, limit=4) == expected[:4]
        assert project.recent(4, where) == sorted(expected, key=lambda e: e.created_at)[::-1][:4]
        found = project.search("note", k=100, where=where)
        assert {hit.experience.id for hit in found} == {item.id for item in expected}

    check()


def test_each_metadata_operator_agrees_with_plain_python_on_each_value(project, items):
    tests = [
        *({name: value} for name in ("$eq", "$ne", "$contains") for value in VALUES),
        *({name: value} for name in ("$gt", "$gte", "$lt", "$lte") for value in SCALARS),
        *({"$in": VALUES[start::5]} for start in range(5)),
        *({"$nin": VALUES[start::5]} for start in range(5)),
    ]
    for number, test in enumerate(tests):
        where = Filter(metadata={PLACES[number % 3]: test})
        assert project.count(where) == sum(matches(where, item) for item in items), where


def test_nested_conditions_and_paths_agree_with_plain_python(project, items):
    def check(**conditions):
        where = Filter(**conditions)
        assert project.list(where) == [item for item in items if matches(where, item)], where

    for path in PATHS:
        for test in ({"$exists": True}, 1, None, "a", {"$contains": 1}, {"$gte": 1}):
            check(metadata={path: test})
    for glob in GLOBS:
        check(file_globs=glob)
    settings(max_examples=100)(given(METADATA)(lambda metadata: check(metadata=metadata)))()


@pytest.mark.parametrize(
    ("glob", "file", "matched"),
    [
        ("src/*.py", ".\\src\\app.py", True),
        ("src/*.py", "src/deep/app.py", False),
        ("src/**/*.py", "src/app.py", True),
        ("*.py", "/home/ada/app.py", True),
        ("app.py", "src/app.py", False),
        ("src/", "src", False),
        ("test_[ab].py", "tests/test_b.py", True),
        ("app/[id]/*.tsx", "app/[id]/page.tsx", True),
        ("*a" * 100 + "b", "a" * 1000, False),
    ],
    ids=range(9),
)
def test_a_glob_matches_as_a_programmer_expects(project, glob, file, matched):
    project.record("x", files=[file])
    assert project.count(Filter(file_globs=[glob])) == matched


def test_the_largest_and_the_deepest_conditions_run(project):
    project.record("x", metadata={"a": {"n": [1023]}})
    deep = wide = {"$or": [{"a.n": {"$contains": n}} for n in range(1024)]}
    for _ in range(26):
        deep = {"$not": deep}
    assert project.count(Filter(metadata=wide)) == project.count(Filter(metadata=deep)) == 1


def test_a_lone_string_is_one_tag_not_its_letters(project):
    project.record("x", tags="security")
    assert project.list(Filter(tags="security"))[0].tags == ("security",)


def test_the_widest_filter_runs(project):
    tags, keys = [f"t{n}" for n in range(256)], [f"k{n}" for n in range(64)]
    item = project.record("x", tags=tags, metadata=dict.fromkeys(keys, 1))
    test = {"$eq": 1, "$ne": 2, "$gt": 0, "$gte": 1, "$lt": 2, "$lte": 1, "$in": [1]}
    where = Filter(all_tags=tags, metadata=dict.fromkeys(keys, test))
    assert (project.count(where), project.search("x", where=where)[0].experience) == (1, item)


def test_300_000_ids_make_one_filter(project):
    kept, gone = project.record("kept"), project.record("gone")
    assert project.forget(Filter(ids=[*(UUID(int=n) for n in range(300_000)), gone.id])) == 1
    assert project.list() == [kept]


@pytest.mark.parametrize(
    ("conditions", "cause"),
    [
        ({"metadata": {"n": {"$regex": "a"}}}, r"\$regex"),
        ({"metadata": {"n": {"$gt": 1, "plain": 2}}}, "plain"),
        ({"metadata": {"n": {"$in": 1}}}, "list"),
        ({"metadata": {"n": {"$gt": True}}}, "number or text"),
        ({"metadata": {str(n): 1 for n in range(65)}}, "64 keys"),
        ({"metadata": {"$or": [{"n": n} for n in range(1025)]}}, "1,024 conditions"),
        ({"metadata": {"$or": []}}, "list of conditions"),
        ({"metadata": {"n": {"$not": {}}}}, "must hold a condition"),
        ({"metadata": {"$and": {"n": 1}}}, "list of conditions"),
        ({"metadata": {"$or": [{}]}}, "object with conditions"),
        ({"metadata": {"$not": [{"n": 1}]}}, "object with conditions"),
        ({"metadata": {"n": {"$or": [1, 2]}}}, r"\$or"),
        ({"metadata": {"n": {"$nin": "ab"}}}, "list"),
        ({"metadata": {"n": {"$exists": "yes"}}}, "true or false"),
        ({"file_globs": map(str, itertools.count())}, "256 patterns"),
        ({"pinned": "no"}, "pinned"),
        ({"kinds": ["rumour"]}, "rumour"),
        ({"since": datetime(2024, 1, 1)}, "time zone"),  # noqa: DTZ001
        ({"ids": ["7"]}, "UUID"),
        ({"tags": ["a\0"]}, "NUL"),
        ({"min_importance": 2}, "0 to 1"),
    ],
)
def test_a_bad_filter_names_its_fault(conditions, cause):
    with pytest.raises(ValidationError, match=cause):
        Filter(**conditions)


def test_a_file_may_be_given_as_a_path(project):
    path = Path("src", "app.py")
    stored = project.record("x", files=[path, str(path)])
    assert stored.files == (str(path),)
    assert project.list(Filter(files=path)) == [stored]
