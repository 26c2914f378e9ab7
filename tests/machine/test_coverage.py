"""The machine leaves out no read path, and reaches the fast paths."""

import inspect
from importlib import import_module
from pkgutil import iter_modules

import pytest

import hivemem.api
from hivemem.index.sqlite import clusters, codes, exact, filters, in_memory, listing
from tests.machine import actions
from tests.machine.dice import Dice
from tests.machine.reads import Reads, check_the_database
from tests.machine.rights import AGENTS
from tests.support.vectors import finish_upkeep

NOT_READS = {
    "Access": "grant revoke delegate revoke_delegation add_to_group remove_from_group",
    "Activity": "register heartbeat end working set_stale_after",
    "Cache": "put delete clear set_limit",
    "Checkpoints": "save branch merge delete delete_thread",
    "Claims": "acquire renew release",
    "Collective": "record record_many import_file update touch reinforce archive unarchive delete"
    " restore redact purge forget reembed dream",
    "Collectives": "rename set_language delete",
    "Database": "collective load compact distribute",
    "Energy": "set_half_life",
    "Entities": "upsert upsert_many merge delete link link_many unlink mention mention_many"
    " unmention",
    "Events": "append",
    "Guard": "enable disable quarantine release reject",
    "Inbox": "send mark_read delete",
    "Insights": "store delete",
    "Relations": "add remove",
    "Sessions": "append save update pop clear delete",
    "Users": "erase",
    "Wisdom": "store delete reembed",
}
ABOUT_OTHER_THINGS = {"replication", "tokens"}
"""These tell the owner of peers and credentials, and return no memory."""


def public_methods():
    for found in iter_modules(hivemem.api.__path__):
        if found.name not in ABOUT_OTHER_THINGS:
            module = import_module(f"hivemem.api.{found.name}")
            for _, handle in inspect.getmembers(module, inspect.isclass):
                for name, _ in inspect.getmembers(handle, inspect.isfunction):
                    if handle.__module__ == module.__name__ and not name.startswith("_"):
                        yield handle, name


def spy(monkeypatch, holder, name, called):
    real = getattr(holder, name)

    def noting(*args, **options):
        called.add((holder, name))
        return real(*args, **options)

    monkeypatch.setattr(holder, name, noting)


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def world(new_world):
    world = new_world(fast=True)
    dice = Dice(0).about(world.model)
    for action in [actions.record_many] * 15 + actions.WRITES * 6:
        action(world, dice)
    yield world
    world.close()


def read_everything(world):
    dice = Dice(0).about(world.model)
    for agent in (None, *AGENTS):
        Reads(world, agent, dice).check()
    check_the_database(world, dice)


def test_every_public_read_is_compared(world, monkeypatch):
    """If this fails for a new method, compare it in reads.py or, for a write, name it above."""
    methods, called = set(public_methods()), set()
    # Base classes first, so that the spy on an inherited method calls the spy on its base.
    for handle, name in sorted(methods, key=lambda method: len(method[0].__mro__)):
        spy(monkeypatch, handle, name, called)
    read_everything(world)
    writes = {(handle, name) for handle, names in NOT_READS.items() for name in names.split()}
    assert writes <= {(handle.__name__, name) for handle, name in methods}
    assert {(handle.__name__, name) for handle, name in methods - called} - writes == set()


def test_its_searches_reach_every_path_of_the_vector_index(world, monkeypatch, tmp_path):
    paths = {
        (clusters.Clusters, "search"),
        (codes.Codes, "scan"),
        (codes.Codes, "packed"),
        (exact.ExactIndex, "scan_as"),
        (filters.Matcher, "refuses"),
        (listing.Listing, "refreshed"),
        (in_memory.InMemoryIndex, "following"),
    }
    called = set()
    for owner, name in paths:
        spy(monkeypatch, owner, name, called)
    dice = Dice(0).about(world.model)
    for _ in range(8):
        actions.record_many(world, dice)
        Reads(world, None, dice).check("vector_search")
        finish_upkeep()
    assert called == paths
    assert {file.suffix for file in tmp_path.glob("*.hive-index/*")} == {".codes", ".clusters"}
