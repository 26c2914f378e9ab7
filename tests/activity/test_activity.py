import threading
import time
from datetime import timedelta

import pytest

from hivemem import NotFoundError, PermissionDeniedError, ValidationError


def tasks(project):
    return [(one.agent, one.task) for one in project.activity.list()]


def test_an_agent_is_listed_until_it_ends_or_goes_stale(project, ada, bob, clock):
    ada.activity.register("plan")
    ada.activity.register("build", "the parser")
    project.activity.register("review", agent="bob")
    assert tasks(bob) == [("ada", "build"), ("bob", "review")]
    clock.advance(seconds=200)
    ada.activity.heartbeat()
    clock.advance(seconds=200)
    assert tasks(bob) == [("ada", "build")]
    project.activity.set_stale_after(timedelta(hours=1))
    assert bob.activity.stale_after() == timedelta(hours=1)
    ada.activity.end()
    assert tasks(bob) == [("bob", "review")]


def test_an_agent_speaks_only_for_itself(project, ada, bob):
    bob.activity.register("review")
    with pytest.raises(PermissionDeniedError):
        ada.activity.end(agent="bob")
    with pytest.raises(PermissionDeniedError):
        ada.activity.set_stale_after(1)
    with pytest.raises(NotFoundError):
        ada.activity.heartbeat()
    with pytest.raises(ValidationError, match="as_agent"):
        project.activity.register("nobody's")
    assert tasks(project) == [("bob", "review")]


def test_a_working_block_beats_and_ends_even_on_an_error(project, ada):
    project.activity.set_stale_after(0.3)
    with pytest.raises(KeyError), ada.activity.working("build") as started:
        for _ in range(3000):
            if any(one.heartbeat_at > started.heartbeat_at for one in project.activity.list()):
                raise KeyError
            time.sleep(0.01)
    project.activity.set_stale_after(300)
    assert tasks(project) == []
    assert "hivemem-heartbeat" not in [thread.name for thread in threading.enumerate()]


def test_a_block_does_not_end_the_task_that_replaced_it(ada):
    with ada.activity.working("first"):
        ada.activity.register("second")
    assert tasks(ada) == [("ada", "second")]


def test_each_window_has_a_working_block_of_its_own(ada):
    with ada.activity.working("build", window="left") as left:
        with ada.activity.working("review", window="right"):
            assert tasks(ada) == [("ada", "build"), ("ada", "review")]
        assert [one.window for one in ada.activity.list()] == [left.window] == ["left"]
    assert tasks(ada) == []
