"""Folding duplicates, and keeping within `max_entries`."""

import pytest

import hivemem
from hivemem import Filter, NewExperience
from hivemem.ranking import statements
from tests.support.conversations import reply, said

# Model-labelled.
SAME = [
    (
        "Always validate user input before processing it",
        "Validate the user input before processing.",
    ),
    ("Run the migrations before deploying", "Before you deploy, run migrations."),
    ("Don't commit secrets to the repository", "Never commit secrets to a repository!"),
    ("The API rate limit is 100 requests per minute", "API rate limit is 100 requests per minute."),
    ("Make sure to pin dependency versions in CI", "You should pin the dependency versions in CI"),
    ("The build needs Node 20", "The build requires Node 20"),
    ("Check the checksum prior to unpacking", "Verify the checksum before unpacking"),
    ("It's safe to retry the upload", "It is safe to retry  the upload\n"),
    ("Use `ruff` to format the code", "use ruff to format code"),
    ("Der Cache wird täglich geleert.", "Der Cache wird ta\u0308glich geleert"),
    ("CLEAR THE CACHE AFTER UPGRADES", "Clear the cache after an upgrade"),
]
DIFFERENT = [
    ("Use port 80", "Use port 443"),
    ("It is safe to retry", "It is not safe to retry"),
    ("It is safe to retry", "It is unsafe to retry"),
    ("It is not safe to retry", "It is not always safe to retry"),
    ("Retry three times", "Retry five times"),
    ("Set the offset to 5", "Set the offset to -5"),
    ("Wait 1.5 seconds", "Wait 15 seconds"),
    ("Restart it at 5", "Restart it in 5"),
    ("Alice owns the billing service", "Bob owns the billing service"),
    ("Alice reports to Bob", "Bob reports to Alice"),
    ("Roberts approved the change", "Robert approved the change"),
    ("Ask Julia about plan A", "Ask Julia about plan B"),
    ("the client calls the server", "the server calls the client"),
    ("we keep the nightly reports in postgres", "we keep the nightly reports in mysql"),
    ("Restart the server", "Restart the staging server"),
    ("Enable the cache in production", "Disable the cache in production"),
    ("Run the tests before merging", "Run the tests after merging"),
    ("Serve the site over http", "Serve the site over https"),
    ("Pass -r to the command", "Pass -R to the command"),
    ("The parser is written in C", "The parser is written in C++"),
    ("Alert when load > 4", "Alert when load < 4"),
    ("The cache is enabled", "The cache should be enabled"),
    ("The cache is enabled", "The cache is enabled?"),
    ("Copy the file to the server", "Copy the file from the server"),
    ("Ship it to the US", "Ship it to us"),
    ("Send the mail to IT", "Send the mail to it"),
    ("Always Coffee is the supplier", "Coffee is the supplier"),
    ("可以重试", "不可以重试"),
]


def contents(project):
    return sorted(memory.content for memory in project.list())


@pytest.mark.parametrize("options", [{}, {"embedder": None}], ids=["minilm", "keywords"])
def test_rewordings_fold_and_different_statements_do_not(options):
    with hivemem.open(":memory:") as db:
        project = db.collective("pairs", **options)
        project.record_many(
            NewExperience(text, user=str(number))
            for number, pair in enumerate(SAME + DIFFERENT)
            for text in pair
        )
        assert {one.content for one in project.dream().removed} == {older for older, _ in SAME}


@pytest.mark.parametrize(("prefer", "kept"), [("newer", 1), ("confident", 0)])
def test_the_preferred_one_stays_and_inherits(project, prefer, kept):
    pair = [
        project.as_agent("ann").record("Pin it", confidence=0.9, importance=0.8, tags=["a"]),
        project.as_agent("bob").record("Pin it.", tags=["b"], files=["ci.yml"]),
    ]
    project.dream(prefer=prefer)
    [memory] = project.list()
    assert (memory.id, memory.importance, memory.files) == (pair[kept].id, 0.8, ("ci.yml",))
    assert sorted(memory.tags) == ["a", "b"]


def test_a_restored_duplicate_names_its_keeper_and_stays(project):
    old, new = project.record("Pin the compiler"), project.record("Pin the compiler.")
    project.restore(project.dream().removed[0].id)
    [link] = project.relations.list(type="duplicate_of")
    assert (link.source, link.target) == (old.id, new.id)
    assert project.dream().removed == ()


def test_nothing_that_is_relied_on_or_belongs_to_others_is_folded(project):
    text, ann, bob = "Pin the compiler", project.as_agent("ann"), project.as_agent("bob")
    for fields in (
        *({"key": "a"}, {"key": "b"}, {"pinned": True}, {"ttl": 600}, {"tier": "procedural"}),
        *({"user": "u"}, {"speaker": "s"}, {"metadata": {"n": 1}}, {"metadata": {"n": 2}}),
    ):
        project.record(text, **fields)
    project.relations.add(project.record(text).id, project.record(text).id, "supports")
    project.insights.store("Pins matter", [project.record(text).id])
    ann.record(text, scope="private")
    bob.record(text, scope="private")
    project.sessions.append("s", [said("Yes"), said("Yes")], remember=True)
    assert project.dream().removed == ()
    hers, his = ann.record(text), bob.record(text)
    assert [one.id for one in ann.dream().removed] == [hers.id]
    assert [one.id for one in project.dream().removed] == [his.id]


def test_a_fold_never_brings_a_memory_under_a_delegation(project):
    ann = project.as_agent("ann")
    ann.access.delegate("bob", "read", tag="team")
    for tags in (["team"], None):
        ann.record("Pin the compiler", scope="private", tags=tags)
    assert project.dream().removed == ()


def test_a_dream_does_not_displace_what_an_agent_recorded(project):
    own = project.record("Pin the compiler")
    project.sessions.append("s", said("hello"))
    report = project.dream(lambda prompt: reply("Pin the compiler."))
    assert (report.added, project.list()) == ((), [own])


def test_the_callers_vectors_keep_equal_texts_apart(db):
    raw = db.collective("raw", dimension=2)
    first, *_ = (raw.record("photo", embedding=vector) for vector in ([1, 0], [0, 1], [9, 1]))
    assert [one.id for one in raw.dream().removed] == [first.id]


def test_max_entries_removes_the_weakest_and_the_pinned_last(project):
    project.record("pinned", importance=0.01, pinned=True)
    project.record("keyed", importance=0.02, key="k")
    for text, importance in (("strong", 0.9), ("weak", 0.1), ("weak", 0.2), ("fair", 0.6)):
        project.record(text, importance=importance)
    project.sessions.append("s", said("turn"), remember=True)
    report = project.dream(lambda prompt: reply("doubtful", confidence=0.3), max_entries=4)
    assert [one.reason for one in report.removed] == ["duplicate", "max_entries"]
    assert contents(project) == ["fair", "keyed", "pinned", "strong", "turn"]
    assert project.dream(max_entries=4).removed == ()
    assert project.as_agent("ann").dream(max_entries=1).removed == ()
    removed = project.dream(max_entries=1).removed
    assert contents(project) == ["pinned", "turn"]
    for one in removed:
        project.restore(one.id)
    assert project.count() == 5


def test_comparisons_grow_with_the_collective_and_not_with_its_square(db, monkeypatch):
    project, compared, alike = db.collective("words", embedder=None), [], statements.alike
    monkeypatch.setattr(statements, "alike", lambda *pair: compared.append(1) or alike(*pair))
    project.record_many(NewExperience(f"Use port {n % 400}") for n in range(600))
    project.record_many(NewExperience("Again", task="pile") for _ in range(300))
    project.record_many(NewExperience("Wait " + "to " * n + "go") for n in range(1, 300))
    assert project.dream().entries_removed == 200 + 299
    assert project.count(Filter(task="pile")) == 1
    assert len(compared) <= 200 + 299 + 299 * 16
