"""What hybrid search draws from a turn's surroundings."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from hivemem import Filter, NewExperience, ValidationError
from tests.support.reading import contents

QUESTION, ANSWER = "Which database did we pick for billing?", "The one with the elephant logo."
SMALL_TALK = [f"Remark number {at} concerning the weather." for at in range(60)]


def talk(project, **question_fields):
    project.record_many(
        [
            *(NewExperience(text, session=f"idle-{at % 6}") for at, text in enumerate(SMALL_TALK)),
            NewExperience(QUESTION, session="billing", **question_fields),
            NewExperience(ANSWER, session="billing", tags=["kept"]),
        ]
    )


def lent_to_answer(hits):
    parts = [hit.parts for hit in hits if hit.experience.content == ANSWER]
    return sum(part.get(name, 0) for part in parts for name in ("neighbours", "answer"))


def test_an_answer_is_found_through_the_question_before_it(project):
    talk(project)
    hits = project.search("billing database", k=2)
    assert set(contents(hits)) == {QUESTION, ANSWER}
    assert lent_to_answer(hits) > 0


@pytest.mark.parametrize("hidden_by", ["scope", "filter", "delete", "archive", "expiry"])
def test_a_hidden_turn_neither_appears_nor_lends_its_score(project, clock, hidden_by):
    fields = {"scope": {"scope": "private", "agent": "other"}, "expiry": {"ttl": 60}}
    talk(project, key="question", **fields.get(hidden_by, {}))
    if hidden_by in ("delete", "archive"):
        getattr(project, hidden_by)(project.get_by_key("question").id)
    clock.advance(minutes=2)
    where = Filter(tags=["kept"]) if hidden_by == "filter" else None
    hits = project.as_agent("reader").search("billing database", k=100, where=where)
    assert ANSWER in contents(hits)
    assert QUESTION not in contents(hits)
    assert lent_to_answer(hits) == 0


def test_turns_of_other_sessions_are_not_neighbours(project):
    project.record(QUESTION, session="one")
    project.record(ANSWER, session="another")
    assert lent_to_answer(project.search("billing database")) == 0


def test_a_named_speaker_is_favoured_and_others_still_appear(project):
    for speaker in ("planner", "reviewer"):
        project.record("I prefer short functions.", session=speaker, speaker=speaker)
    for speaker in ("planner", "reviewer"):
        hits = project.search(f"What functions does the {speaker} prefer?")
        assert (hits[0].experience.speaker, len(hits)) == (speaker, 2)


@pytest.mark.parametrize(
    "when",
    ["in March 2024", "on 14 March, 2024", "on March 14th 2024", "on 2024-03-14", "in March"],
)
def test_a_named_date_is_favoured_and_others_still_appear(project, when):
    for month in range(1, 13):
        project.record("The deploy failed.", created_at=datetime(2024, month, 14, tzinfo=UTC))
    hits = project.search(f"Why did the deploy fail {when}?")
    assert (hits[0].experience.created_at.month, len(hits)) == (3, 10)


def test_a_relative_date_counts_from_now(project, clock):
    then = project.record("The deploy failed.")
    clock.advance(days=90)
    yesterday = project.record("The deploy failed.")
    clock.advance(days=1)
    project.record("The deploy failed.", created_at=then.created_at)
    assert project.search("Which deploy failed yesterday?")[0].experience.id == yesterday.id


def test_a_date_is_read_in_the_given_time_zone(project):
    early, late = (
        project.record("The deploy failed.", created_at=datetime(2024, 3, 14, hour, tzinfo=UTC)).id
        for hour in (2, 20)
    )

    def best(query, timezone):
        [hit] = project.search(query, k=1, timezone=timezone)
        assert project.context(query, timezone=timezone).similar[0].experience == hit.experience
        return hit.experience.id, hit.parts["date"]

    on_the_day = project.search("deploy on 2024-03-14")[0].parts["date"]
    assert best("deploy on 2024-03-14", "Asia/Tokyo") == (early, on_the_day)
    assert best("deploy on 2024-03-15", timezone(timedelta(hours=9))) == (late, on_the_day)
    assert best("deploy on 2024-03-13", "America/Denver") == (early, on_the_day)
    for wrong in ("Mars/Olympus", "../etc", "Europe", 9):
        with pytest.raises(ValidationError, match="timezone must be"):
            project.search("deploy", timezone=wrong)


def test_a_turn_is_compared_with_the_question_as_its_speaker_would_ask_it(project):
    project.record("Ann cook, Ann cook!", session="s1", speaker="Bo")
    answer = project.record("I cook", session="s2", speaker="Ann")
    fact = project.record("Ann cook")
    hits = {hit.experience.id: hit for hit in project.search("Ann cook")}
    cosines = {
        hit.experience.id: hit.similarity for hit in project.search("Ann cook", mode="vector")
    }
    assert {id: hit.similarity for id, hit in hits.items()} == pytest.approx(cosines)
    turns = [hit for hit in hits.values() if hit.experience.session]
    assert max(turns, key=lambda hit: hit.parts["vector"]).experience.id == answer.id
    assert hits[fact.id].parts["vector"] > 0


def test_an_identifier_beats_texts_of_a_similar_wording(project):
    project.record_many(NewExperience(f"Retry when the API gives E{at}.") for at in range(100, 199))
    assert contents(project.search("what to do when the API gives E142", k=1)) == [
        "Retry when the API gives E142."
    ]
