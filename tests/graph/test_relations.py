import uuid
from itertools import pairwise

import pytest

from hivemem import (
    ConflictError,
    Filter,
    NewExperience,
    NotFoundError,
    PermissionDeniedError,
    ValidationError,
)


def found(project, query, **how):
    return [hit.experience.id for hit in project.search(query, **how)]


def test_relations_list_by_direction_and_type_and_in_pages(project, ids):
    a, b, c, *_ = ids
    relations = project.relations
    out = relations.add(a, b, "supports", strength=0.4, metadata={"why": [1]})
    into = relations.add(str(c), a, "was inspired by")
    assert (out.source, out.target, out.strength, out.metadata) == (a, b, 0.4, {"why": [1]})
    assert relations.get(out.id) == out
    assert relations.list(a) == [out, into]
    assert relations.list(a, direction="outgoing") == [out]
    assert relations.list(a, direction="incoming") == [into]
    assert relations.list(type="was inspired by") == [into]
    first = relations.list(limit=1)
    rest = relations.list(limit=1, after=first.next)
    assert (first, rest, rest.next) == ([out], [into], None)
    relations.remove(out.id)
    assert relations.list() == [into]
    assert relations.add(a, b, "supports").id == out.id


def test_a_bad_relation_changes_nothing(db, project, ids):
    a, b, *_ = ids
    foreign = db.collective("other", embedder=None).record("elsewhere").id
    project.relations.add(a, b)
    before = project.changes()
    for error, args, options in [
        (ValidationError, (a, a), {}),
        (ConflictError, (a, b), {}),
        (NotFoundError, (a, foreign), {}),
        (NotFoundError, (uuid.uuid4(), b), {}),
        (ValidationError, (a, "b"), {}),
        (ValidationError, (b, a, " "), {}),
        (ValidationError, (b, a), {"strength": 1.5}),
        (ValidationError, (b, a), {"metadata": [1]}),
    ]:
        with pytest.raises(error):
            project.relations.add(*args, **options)
    for options in ({"direction": "up"}, {"after": "x"}, {"limit": 0}):
        with pytest.raises(ValidationError, match=next(iter(options))):
            project.relations.list(a, **options)
    assert project.changes() == before


def test_only_its_author_or_the_owner_removes_a_relation(project, ada, bob, ids):
    relation = ada.relations.add(*ids[:2])
    with pytest.raises(PermissionDeniedError):
        bob.relations.remove(relation.id)
    project.relations.remove(relation.id)
    with pytest.raises(NotFoundError):
        ada.relations.remove(relation.id)


def test_walks_end_on_a_cycle_and_find_the_shortest_path(project, ids):
    relations = project.relations
    for source, target in pairwise([*ids, ids[0]]):
        relations.add(source, target)
    ring = relations.traverse(ids[0], depth=10**9, direction="outgoing")
    assert [node.id for node in ring.nodes] == ids
    assert (ring.depths, len(ring.links), ring.truncated) == ((0, 1, 2, 3, 4), 5, False)
    assert {n.id for n in relations.traverse(ids[0], depth=1).nodes} == {ids[0], ids[1], ids[4]}
    assert [n.id for n in relations.path(ids[0], ids[3]).nodes] == [ids[0], ids[4], ids[3]]
    assert [n.id for n in relations.path(ids[0], ids[3], direction="outgoing").nodes] == ids[:4]
    assert not relations.path(ids[0], ids[3], depth=1)
    assert not relations.traverse(uuid.uuid4())


def test_a_walk_stays_bounded_on_a_hub_and_says_so(project):
    hub, *spokes = project.record_many(NewExperience(f"note {n}") for n in range(41))
    for spoke in spokes:
        project.relations.add(spoke, hub)
    near = project.relations.traverse(hub, limit=10)
    assert (len(near.links), len(near.nodes), near.truncated) == (10, 11, True)
    assert not project.relations.traverse(hub, limit=40).truncated
    context = project.context("note", similar=0, where=Filter(ids=[hub]), include_neighbours=True)
    assert context.neighbours == ()
    context = project.context("note 0", similar=1, recent=0, include_neighbours=True)
    assert len(context.neighbours) == 20


@pytest.mark.parametrize("mode", ["hybrid", "vector", "keyword"])
def test_the_latest_correction_takes_the_place_of_what_it_supersedes(project, ids, mode):
    wrong, better, best = (project.record(t).id for t in ("retry forever", "stop", "back off"))
    project.relations.add(better, wrong, "supersedes")
    last = project.relations.add(best, better, "supersedes")
    assert found(project, "retry forever", k=1, mode=mode) == [best]
    assert {wrong, better}.isdisjoint(found(project, "retry forever stop", mode=mode))
    everything = Filter(include_superseded=True)
    assert found(project, "retry forever", k=1, mode=mode, where=everything) == [wrong]
    project.relations.remove(last.id)
    assert found(project, "retry forever", k=1, mode=mode) == [better]
    project.delete(better)
    assert found(project, "retry forever", k=1, mode=mode) == [wrong]


def test_a_cycle_of_corrections_hides_nothing(project, ids):
    for source, target in pairwise([*ids[:3], ids[0]]):
        project.relations.add(source, target, "supersedes")
    assert set(found(project, "lesson")) == set(ids)
    assert {one.id for one in project.context().recent} == set(ids)
