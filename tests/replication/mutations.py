"""Shows that the simulation catches faults: takes out a safeguard, and runs seeds until one fails.

python -m tests.replication.mutations
"""

import sys
import tempfile
import traceback
from itertools import count
from pathlib import Path

import pytest

from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.records.catalog import CATALOG
from hivemem.records.dream import folds
from tests.replication.test_simulation import run_seed

MOST_SEEDS = 100


def replaced(name, result):
    return lambda patch: patch.setattr(f"hivemem.{name}", lambda *args, **options: result)


def without_trigger(trigger):
    others = [one for one in CATALOG.triggers[EXPERIENCES] if one is not trigger]
    return lambda patch: patch.setitem(CATALOG.triggers, EXPERIENCES, others)


MUTATIONS = {
    "folds are not repaired after a merge": (
        "folding",
        replaced("records.dream.folds.repair", False),
    ),
    "a copy stays folded when its keeper goes": ("folding", without_trigger(folds.restore_copies)),
    "erasure misses dreams that arrive": (
        "erasure",
        replaced("records.dream.derivations.after_merge", None),
    ),
    "quarantine misses an agent's replica": (
        "erasure",
        replaced("flows.transfer.withheld.stubs", []),
    ),
    "a merge publishes a private write": (
        "privacy",
        replaced("flows.transfer.conflicts._publishes", False),
    ),
    "a sweep beats an extended expiry": (
        "expiry",
        replaced("records.experiences.expiry.was_extended", False),
    ),
    "what was swept returns alone": (
        "expiry",
        replaced("flows.replication.receiving._ask_for_everything", None),
    ),
}


def failure(seed, theme):
    """The name of the check that fails, if any."""
    with tempfile.TemporaryDirectory() as folder:
        paths = (str(Path(folder, f"{n}.hive")) for n in count())
        try:
            run_seed(seed, lambda backend: next(paths), theme=theme)
        except AssertionError as error:
            return traceback.extract_tb(error.__traceback__)[-1].name
    return None


def first_failure(theme, mutate):
    for seed in range(MOST_SEEDS):
        with pytest.MonkeyPatch.context() as patch:
            mutate(patch)
            check = failure(seed, theme)
        if check and not failure(seed, theme):
            return f"seed {seed}, in {check}"
    return None


if __name__ == "__main__":
    missed = 0
    for fault, (theme, mutate) in MUTATIONS.items():
        caught = first_failure(theme, mutate)
        missed += caught is None
        print(f"{fault}: {caught or 'NOT CAUGHT'}", flush=True)
    sys.exit(missed)
