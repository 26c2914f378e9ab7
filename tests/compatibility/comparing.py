"""Compares what is read from the sample database with what the release that stored it read."""

import json

from hivemem import Filter
from tests.compatibility import sample
from tests.support.reading import contents


def kept_readings(folder, backend):
    return json.loads((folder / f"{backend}.json").read_text("utf-8"))


def as_far_as(recorded, found):
    """What was found, without the fields that later releases added."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return {key: as_far_as(recorded[key], found[key]) for key in recorded if key in found}
    if isinstance(recorded, list) and isinstance(found, list) and len(recorded) == len(found):
        return list(map(as_far_as, recorded, found))
    return found


def assert_reads_as_it_did(db, recorded):
    assert as_far_as(recorded, sample.readings(db)) == recorded
    assert db.check().problems == ()

    team = sample.team_of(db)
    lesson = team.get_by_key("retry")
    for mode, query in (("keyword", "retrying"), ("vector", lesson.content), ("hybrid", "backoff")):
        assert contents(team.search(query, mode=mode, k=1)) == [lesson.content]
    assert contents(team.list(Filter(tags=["é"], metadata={"tries": 3}))) == [lesson.content]
    assert contents(db.collective("raw").search(embedding=[1, 0, 0.1])) == ["east", "north"]
    assert db.collective("words").search("naive") == db.collective("words").search("東京") != []
    assert db.collective("model").search("checks", mode="vector")[0].experience.key == "input"
    assert team.insights.search("timeouts")[0].insight.sources == (lesson.id,)
    assert db.wisdom.search("tuning", owner="acme")[0].pattern.category == "speed"
    assert team.as_agent("cy").access.check(lesson.id, "delete")
    if "notes" in recorded:  # From format 2 on.
        query = sample.Buckets().embed(["The hives gave honey."])[0]
        assert db.collective("notes").search(embedding=query)[0].passage.text.startswith("# Bees")
        assert len(db.collective("french").search("cheval")) == 1
        large = db.collective("large", embedder=sample.Buckets())
        assert contents(large.search("row 3", k=1, mode="vector")) == ["row 3"]


def assert_loads_whole(db, dump, recorded):
    # A dump holds no change log, and nothing that is particular to one database.
    del recorded["peers"], recorded["tokens"]
    for name in ("activity", "claims", "blob", "settings"):
        recorded["team"].pop(name, None)
    for info in recorded["collectives"]:
        del recorded[info["name"]]["changes"]
    db.load(dump)
    assert as_far_as(recorded, sample.readings(db)) == recorded
    assert db.check().problems == ()
