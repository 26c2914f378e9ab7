"""What a prompt brings unasked, with the real model. benchmarks/unasked.py measures the rates."""

import pytest

import hivemem
from benchmarks.unasked import Project, added
from hivemem import NewExperience

SHOP = Project.named("shop")
WEBHOOKS, *_ = SHOP.memories
QUESTION = "add a handler for the charge.refunded webhook"
LOG = "\n".join(SHOP.log.format(n=n) for n in range(60))


@pytest.fixture(scope="module")
def memory():
    with hivemem.open(":memory:") as database:
        project = database.collective("shop")
        project.record_many(map(NewExperience, SHOP.memories))
        project.record(f"Request: {QUESTION}", tier="working")
        yield project


@pytest.mark.parametrize(
    "prompt",
    [
        QUESTION,
        f"{QUESTION}\n{LOG}",
        f"Here is the log:\n{LOG}\n\n{QUESTION}",
        f"Hello!\n\n{QUESTION}\n```\n{'restart the celery worker' * 50}\n```\nThanks",
        f"Look:\n{LOG}\n10:00:01 ERROR duplicate Stripe webhook event id\n{LOG}",
    ],
    ids=range(5),
)
def test_the_question_is_found_beside_what_was_pasted(memory, prompt):
    assert added(memory, prompt)[0] == WEBHOOKS


def test_routine_prompts_and_harmless_logs_bring_nothing(memory):
    prompts = ["", "?", *SHOP.routine, f"continue\n{LOG}", "y" * 1_000_000]
    assert [prompt for prompt in prompts if added(memory, prompt)] == []


def test_a_correction_comes_in_place_of_what_it_supersedes(memory):
    old = memory.record("The search index is rebuilt by the reindex cron job every night")
    new = memory.record("The search index is rebuilt hourly, by a cron job", supersedes=old.id)
    found = added(memory, "when does cron rebuild the search index?")
    assert new.content in found
    assert old.content not in found
