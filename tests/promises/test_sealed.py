"""Deleted, expired, quarantined, forbidden and other collectives' items are on no read path.

Here a process that has read an item loses it. tests/machine tries every read method.
"""

from datetime import timedelta

from hivemem import Filter, NewExperience
from hivemem.model import times
from tests.support.embedder import WordsEmbedder


def exposures(db, id, anchor):
    """The read paths that give the item away to Eve."""
    eve = db.collective("project", embedder=WordsEmbedder()).as_agent("eve")
    tagged = Filter(tags=["hot"], include_archived=True, include_superseded=True)
    answers = {
        "get": eve.get(id),
        "get_by_key": eve.get_by_key("key"),
        "history": eve.history(id),
        "list": eve.list(),
        "filtered list": eve.list(tagged),
        "recent": eve.recent(100),
        "relations": eve.relations.traverse(anchor),
        "insights": eve.insights.search("secret"),
        "mentions": eve.entities.mentions("Thing"),
        "replay": eve.checkpoints.replay(times.to_datetime(times.now())),
        **{mode: eve.search("secret", mode=mode) for mode in ("vector", "keyword", "hybrid")},
    }
    counts = {
        "count": eve.count() - 20,
        "filtered count": eve.count(tagged),
        "stats": eve.stats().experiences - 20,
    }
    return {
        **{path: "secret" in repr(answer) for path, answer in answers.items()},
        **{path: count != 0 for path, count in counts.items()},
    }


def pass_an_hour(db):
    now = times.now
    times.now = lambda: now() + timedelta(hours=1) // times.MICROSECOND


def test_an_item_leaves_every_path_of_a_process_that_has_just_read_it(db, project, peer):
    anchor, *_ = project.record_many(NewExperience(f"filler {n}") for n in range(20))
    fields = {"key": "key", "tags": ["hot"], "agent": "ann", "scope": "private", "ttl": 600}
    elsewhere = db.collective("other", embedder=WordsEmbedder())
    foreign = elsewhere.record("secret", key="key", tags=["hot"]).id
    project.entities.upsert("Thing")
    assert not any(peer(exposures, foreign, anchor).values())
    for name, hide in {
        "revoked": lambda id: project.access.revoke(id, "eve"),
        "deleted": project.delete,
        "purged": project.purge,
        "quarantined": lambda id: project.guard.quarantine(id, "suspect"),
        "expired": lambda id: peer(pass_an_hour),
    }.items():
        id = project.record("secret", **fields).id
        project.access.grant(id, "eve")
        project.relations.add(anchor, id)
        project.insights.store("a secret follows", [anchor, id])
        project.entities.mention("Thing", id)
        assert [path for path, shown in peer(exposures, id, anchor).items() if not shown] == []
        hide(id)
        for _ in range(2):  # Reading revives nothing.
            assert [path for path, shown in peer(exposures, id, anchor).items() if shown] == [], (
                name
            )
        project.forget(Filter(ids=[id]), action="purge")
