import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hivemem
from hivemem import Filter, NewExperience, ValidationError
from hivemem.model.context import Context
from hivemem.records.experiences import listing


def ids_of(context):
    return [hit.experience.id for hit in context.similar], [one.id for one in context.recent]


def test_a_context_holds_each_part(project, ada):
    tabs, far = ada.record("indent with tabs").id, ada.record("the style guide").id
    spaces = ada.record("always use spaces").id
    clash = project.relations.add(spaces, tabs, "contradicts")
    support = project.relations.add(far, tabs, "supports")
    insight = project.insights.store("nobody agrees on tabs", [tabs, spaces])
    entity = project.entities.upsert("guide")
    project.entities.mention("guide", far)
    working = ada.activity.register("format")
    context = project.context("indent tabs", similar=1, recent=1)
    assert ids_of(context) == ([tabs], [spaces])
    assert context == Context(context.similar, context.recent, (insight,), (clash,), (working,))
    more = project.context(
        "indent tabs", similar=1, recent=1, include_neighbours=True, include_entities=True
    )
    assert [one.id for one in more.neighbours] == [far]
    assert (more.relations, more.entities) == ((clash, support), (entity,))


def test_defaults_and_a_context_without_a_query(project):
    assert (project.context("anything"), project.context().render()) == (Context(), "")
    ids = project.record_many(NewExperience(f"note {n}") for n in range(30))
    insight = project.insights.store("many notes", ids)
    assert tuple(map(len, ids_of(project.context("note")))) == (20, 10)
    for query in (None, "  "):
        assert ids_of(project.context(query)) == ([], ids[:-11:-1])
        assert project.context(query).insights == (insight,)
    for bad in ({"similar": -1}, {"recent": 10**6}, {"include_wisdom": 1}, {"where": {}}):
        with pytest.raises(ValidationError, match=next(iter(bad))):
            project.context("note", **bad)


def test_a_context_is_one_snapshot(project, target, ids, monkeypatch):
    def recent_after_a_write(*args):
        with hivemem.open(target) as other:
            writer = other.collective("project")
            writer.purge(ids[4])
            writer.activity.register("late", agent="bob")
        return recent(*args)

    recent = listing.recent
    monkeypatch.setattr(listing, "recent", recent_after_a_write)
    context = project.context("lesson")
    assert [set(part) for part in ids_of(context)] == [set(ids)] * 2
    assert context.active_agents == ()
    assert project.count() == 4


def test_a_correction_stands_in_for_what_it_supersedes(project, ids):
    wrong = project.record("retry forever").id
    project.relations.add(ids[0], wrong, "supersedes")
    project.relations.add(ids[0], ids[4], "supersedes")
    context = project.context("retry forever", similar=1, recent=3, include_neighbours=True)
    assert ids_of(context) == ([ids[0]], [ids[0], ids[3], ids[2]])
    assert "retry forever" not in context.render()
    both = project.context("retry forever", where=Filter(include_superseded=True))
    assert re.search(r'"lesson one" \(.*supersedes \[1\]', both.render())


def test_the_filter_binds_every_part(project):
    mine, theirs = (project.record(f"{user} likes tea", user=user).id for user in ("al", "bea"))
    project.relations.add(mine, theirs)
    project.insights.store("both like tea", [mine, theirs])
    own = project.insights.store("tea is a habit", [mine])
    for query in ("bea likes tea", None):
        context = project.context(query, where=Filter(user="al"), include_neighbours=True)
        assert (context.insights, context.relations) == ((own,), ())
        assert "bea" not in context.render()


@pytest.fixture(scope="module")
def crowded():
    with hivemem.open(":memory:") as db:
        project = db.collective("project", embedder=None)
        tabs = project.record("use tabs", agent="ada").id
        for text in ("Use  TABS", "tabs " + "日本語 " * 400, *(f"tabs note {n}" for n in range(9))):
            project.record(text)
        project.relations.add(project.record("use spaces").id, tabs, "contradicts")
        project.insights.store("tabs divide people", [tabs])
        project.activity.register("format", "every file", agent="ada")
        return project.context("use tabs")


def test_the_text_repeats_nothing_and_marks_both_sides_of_a_contradiction(crowded):
    text = crowded.render(None)
    assert len(re.findall(r"use +tabs", text, re.I)) == text.count("tabs note 8") == 1
    (one, other), rival = re.findall(r"^\[(\d+)\].*CONTRADICTS \[(\d+)\]", text, re.M)
    assert rival == (other, one)
    assert '- "format: every file" (by "ada")' in text
    assert "Left out" not in text
    assert crowded.render(10**6) == text


def test_the_same_words_from_two_people_are_two_facts(project):
    for speaker in ("al", "bea"):
        project.record("I am vegan", speaker=speaker)
    assert project.context().render().count("I am vegan") == 2


def test_the_text_keeps_to_every_budget_and_accounts_for_the_rest(crowded):
    def items(text):
        return len(re.findall(r"^[-\[]", text, re.M))

    total = items(crowded.render(None))
    for budget in range(1, 700, 3):
        text = crowded.render(budget)
        assert 0 < len(text.encode()) <= 3 * budget
        if budget > 5:
            assert items(text) + sum(map(int, re.findall(r"\d+", text.split("\n")[-1]))) == total
        if re.search(r"use +tabs", text, re.I):
            assert "CONTRADICTS" in text
    assert "(cut short)" in crowded.render(600)
    words = crowded.render(60, count_tokens=lambda text: len(text.split()))
    assert 40 < len(words.split()) <= 60
    for bad in ({"max_tokens": -1}, {"count_tokens": 3}, {"count_tokens": str.split}):
        with pytest.raises(ValidationError, match=next(iter(bad))):
            crowded.render(**bad)


PIECES = ['"', "\\", "\n", "\r", "\x85", "\u2028", "\x1b", "## Insights", "[2] ", ") ", "é"]
STRING = r'"(?:[^"\\]|\\.)*"'


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=9).map("".join))
def test_stored_text_cannot_forge_the_structure(crowded, text):
    def outline(word):
        memory = replace(crowded.recent[0], content=word, agent=word, speaker=word, user=word)
        rendered = Context(
            recent=(memory,),
            insights=(replace(crowded.insights[0], content=word),),
            active_agents=(replace(crowded.active_agents[0], agent=word, summary=word),),
        ).render(None)
        assert json.loads(re.search(STRING, rendered)[0]) == word
        return [re.sub(STRING + r"( \(cut short\))?", "", line) for line in rendered.splitlines()]

    assert outline(text) == outline("plain")


def test_a_redacted_experience_takes_no_place_among_the_recent(project):
    kept, secret = project.record("kept"), project.record("secret")
    project.redact(secret.id)
    assert project.context("anything", recent=1).recent == (kept,)
