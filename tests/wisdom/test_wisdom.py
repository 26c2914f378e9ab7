import pytest

import hivemem
from hivemem import EmbeddingError, NotFoundError, ValidationError
from tests.support.embedder import WordsEmbedder


def test_wisdom_crosses_one_owners_collectives_and_no_others(db):
    shop = db.collective("shop", embedder=WordsEmbedder(), owner="acme")
    blog = db.collective("blog", embedder=None, owner="acme")
    rival = db.collective("rival", embedder=None, owner="rival")
    pattern = db.wisdom.store("pin dependencies", sources=["shop"], tags=["ci"], owner="acme")
    other = db.wisdom.store("ship on mondays", category="process", owner="acme")
    [hit] = db.wisdom.search("pin dependencies", k=1, owner="acme")
    assert (hit.pattern, hit.similarity) == (pattern, pytest.approx(1))
    assert [h.pattern for h in db.wisdom.search("pin", category="process", owner="acme")] == [other]
    assert [h.pattern for h in db.wisdom.search("ship", tags=["ci"], owner="acme")] == [pattern]
    assert shop.context("dependencies", include_wisdom=True).wisdom == (pattern, other)
    assert blog.context("dependencies", include_wisdom=True).wisdom == (pattern,)
    assert blog.context("dependencies").wisdom == rival.context(include_wisdom=True).wisdom == ()
    [told] = blog.as_agent("ada").context("dependencies", include_wisdom=True).wisdom
    assert (told.content, told.sources) == (pattern.content, ())
    assert db.wisdom.search("pin") == db.wisdom.list(owner="rival") == []
    assert [info.name for info in db.collectives.list()] == ["blog", "rival", "shop"]


def test_a_pattern_outlives_its_source_until_it_is_deleted(db, project):
    pattern = db.wisdom.store("pin dependencies", sources=["project"])
    db.collectives.delete("project")
    assert db.wisdom.get(pattern.id) == db.wisdom.search("pin")[0].pattern == pattern
    with pytest.raises(NotFoundError):
        db.wisdom.delete(pattern.id, owner="wisdom")
    db.wisdom.delete(pattern.id)
    assert db.wisdom.list() == db.wisdom.search("pin") == []
    assert db.check()


def test_a_bad_pattern_changes_nothing(db, project):
    for error, options in [
        (NotFoundError, {"sources": ["missing"]}),
        (ValidationError, {"sources": ["project"], "owner": "acme"}),
        (ValidationError, {"confidence": -1}),
        (ValidationError, {"category": ""}),
    ]:
        with pytest.raises(error):
            db.wisdom.store("x", **options)
    assert db.wisdom.list() == db.wisdom.list(owner="acme") == []


def test_wisdom_without_an_embedder_is_found_by_keyword_and_can_gain_one(db, target):
    pattern = db.wisdom.store("pin dependencies")
    assert [(h.pattern, h.similarity) for h in db.wisdom.search("pinning")] == [(pattern, None)]
    db.wisdom.reembed(WordsEmbedder())
    assert db.wisdom.search("pin dependencies")[0].similarity == pytest.approx(1)
    with hivemem.open(target) as again:
        with pytest.raises(EmbeddingError, match="words"):
            again.wisdom.search("pin")
        assert again.wisdom.search("pin", mode="keyword")[0].pattern == pattern
        again.collective("any", embedder=WordsEmbedder())
        assert again.wisdom.search("pin")[0].pattern == pattern
