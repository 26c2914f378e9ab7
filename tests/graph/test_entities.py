import uuid

import pytest

from hivemem import NotFoundError, PermissionDeniedError, ValidationError
from hivemem.model.graph import NewEntity


def names(entities):
    return [entity.name for entity in entities]


@pytest.fixture
def entities(project):
    project.entities.upsert_many(NewEntity(name, "service") for name in "abcd")
    return project.entities


def test_upsert_keeps_what_it_is_not_given(project, entities):
    entities.upsert("a", properties={"port": 80, "tls": False})
    entity = entities.upsert("a", properties={"port": None, "hosts": ["x"]})
    assert (entity.type, entity.properties) == ("service", {"tls": False, "hosts": ["x"]})
    assert entities.get("a") == entity
    assert entities.get("A") is None
    before = project.changes()
    assert entities.upsert("a", "service", properties={"tls": False}) == entity
    assert project.changes() == before


def test_entities_list_by_type_and_in_pages(entities):
    entities.upsert("b", "person")
    page = entities.list(type="service", limit=2)
    assert names(page) == ["a", "c"]
    assert names(entities.list(type="service", after=page.next)) == ["d"]


def test_a_merge_gathers_links_mentions_and_properties(entities, ids):
    entities.upsert("a", properties={"port": 1, "old": True})
    entities.upsert("b", properties={"port": 2})
    entities.link_many(
        [("a", "c", "calls"), ("b", "c", "calls"), ("a", "b", "is"), ("d", "a", "x")]
    )
    entities.mention_many([("a", ids[0]), ("b", ids[0]), ("a", ids[1])])
    merged = entities.merge("a", "b")
    assert (merged.aliases, merged.properties) == (("a",), {"port": 2, "old": True})
    assert entities.get("a") == merged
    assert names(entities.list()) == ["b", "c", "d"]
    assert {(link.source, link.target) for link in entities.links("b")} == {("b", "c"), ("d", "b")}
    assert [one.id for one in entities.mentions("b")] == ids[:2]
    assert names(entities.mentioned_in(ids[0])) == ["b"]
    assert not entities.link("d", "b", "x")
    entities.delete("a")
    assert (names(entities.list()), entities.links()) == (["c", "d"], [])
    assert entities.mentioned_in(ids[0]) == []


def test_walks_end_on_cycles_and_stay_bounded_on_hubs(entities):
    entities.link_many([(source, target, "calls") for source, target in ("ab", "bc", "cd", "da")])
    assert names(entities.traverse("a", depth=99, direction="outgoing").nodes) == list("abcd")
    assert names(entities.neighbours("a", direction="incoming")) == ["d"]
    assert names(entities.path("a", "d").nodes) == ["a", "d"]
    entities.unlink("d", "a", "calls")
    assert names(entities.path("a", "d").nodes) == list("abcd")
    spokes = names(entities.upsert_many(NewEntity(f"spoke {n}") for n in range(1000)))
    assert entities.link_many(("a", spoke, "has") for spoke in spokes) == 1000
    near = entities.traverse("a", limit=25)
    assert (len(near.links), near.truncated) == (25, True)


def test_mentions_come_in_pages_and_can_be_taken_back(entities, ids):
    assert entities.mention_many(("a", id) for id in ids) == 5
    assert not entities.mention("a", ids[0])
    entities.unmention("a", ids[0])
    page = entities.mentions("a", limit=3)
    assert [one.id for one in page + entities.mentions("a", after=page.next)] == ids[1:]


def test_a_bad_batch_changes_nothing(project, bob, entities, ids):
    entities.link("a", "b")
    before = project.changes()
    for error, call, *args in [
        (ValidationError, entities.upsert_many, [NewEntity("new"), NewEntity(" ")]),
        (ValidationError, entities.upsert_many, ["new"]),
        (NotFoundError, entities.link_many, [("a", "c", "x"), ("a", "nobody", "x")]),
        (ValidationError, entities.link_many, [("a", "c")]),
        (ValidationError, entities.link, "a", "a"),
        (ValidationError, entities.merge, "a", "a"),
        (NotFoundError, entities.mention_many, [("a", ids[0]), ("a", uuid.uuid4())]),
        (NotFoundError, entities.unlink, "b", "a"),
        (PermissionDeniedError, bob.entities.unlink, "a", "b"),
        (PermissionDeniedError, bob.entities.merge, "a", "b"),
        (PermissionDeniedError, bob.entities.delete, "a"),
    ]:
        with pytest.raises(error):
            call(*args)
    assert project.changes() == before
