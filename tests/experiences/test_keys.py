"""Which experience a key stands for, and what recording under it does."""

import pytest

from hivemem import ConflictError, NewExperience


@pytest.mark.parametrize("text", ["old words", "new words"])
def test_recording_under_a_key_unarchives(project, text):
    id = project.record("old words", key="k").id
    project.archive(id)
    assert not project.record(text, key="k").archived
    assert [hit.experience.content for hit in project.search("words")] == [text]
    assert project.changes()[-1].type == "unarchived"
    project.archive(id)
    assert project.record_many([NewExperience("again", key="k")]) == [id]
    assert project.count() == 1
    project.archive(id)
    assert project.update(id, content="edited").archived


def test_a_key_that_several_agents_keep_in_private_is_not_guessed_at(project):
    ann, bob, eve = map(project.as_agent, ("ann", "bob", "eve"))
    for agent in (ann, bob):
        note = agent.record(f"of {agent.agent}", key="k", scope="private")
        agent.access.grant(note.id, "eve", "write")
    for handle in (project, eve):
        with pytest.raises(ConflictError, match="2 agents"):
            handle.record("over", key="k")
        with pytest.raises(ConflictError, match="2 agents"):
            handle.get_by_key("k")
    with pytest.raises(ConflictError):
        project.record("over", key="k", agent="zoe")
    project.record("chosen", key="k", agent="bob")
    assert [one.get_by_key("k").content for one in (ann, bob)] == ["of ann", "chosen"]
    shared = project.as_agent("zoe").record("for all", key="k")
    assert project.get_by_key("k") == shared
