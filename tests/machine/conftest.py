import itertools

import pytest

from hivemem.model import times
from tests.machine.model import Model
from tests.machine.world import World
from tests.support.vectors import lower_thresholds

pytest.register_assert_rewrite("tests.machine.reads", "tests.machine.victims")


@pytest.fixture
def new_world(new_target, backend, tmp_path, monkeypatch):
    """Makes an empty database and model, and gives the process that model's clock."""
    numbers = itertools.count()

    def make(fast):
        model, folder = Model(), tmp_path / f"world-{next(numbers)}"
        folder.mkdir()
        monkeypatch.setattr(times, "now", lambda: times.to_micros(model.now))
        if fast:
            lower_thresholds(monkeypatch)
        return World(new_target(backend), model, folder, approximate=fast)

    return make
