"""`hivemem dream`, against a local mock of a chat API."""

import json
import signal
import subprocess
import sys

import pytest

from tests.cli.conftest import Cli
from tests.support.conversations import failing, reply, said
from tests.support.openai_mock import OpenAIMock, Reply, completion, error


@pytest.fixture
def notes(db):
    return db.collective("default", embedder=None)


@pytest.fixture
def cli(capsys, monkeypatch, target, notes):
    return Cli(capsys, monkeypatch, target)


def test_a_dry_run_a_run_and_a_restore(cli, notes):
    notes.sessions.append("s", failing())
    old, _ = notes.record("Pin it"), notes.record("Pin it.")
    assert "Dry run of 1 session: 1 added, 1 removed" in cli("dream", "--dry-run")
    assert cli.json("dream")["removed"][0]["id"] == str(old.id)
    cli("restore", old.id)
    assert cli("dream") == "Consolidated 0 sessions: 0 added, 0 removed, 0 still to read.\n"
    assert "--base-url" in cli.error("dream", "--model", "m")
    assert "--idle" in cli.error("dream", "--idle", "0")


def test_bad_replies_fail_and_a_good_one_is_stored(cli, notes, monkeypatch):
    monkeypatch.setenv("HIVEMEM_LLM_API_KEY", "sk-test")
    notes.sessions.append("s", said("I like tabs"))
    with OpenAIMock() as api:
        command = ("dream", "--base-url", api.url, "--model", "tiny")
        for bad, cause in (
            (completion(""), "blank"),
            (completion(None), "blank"),
            (completion("No."), "JSON list"),
            (completion(["parts"]), "must be text"),
            (Reply({"choices": []}), "holds no message"),
            (Reply(b"<html>"), "not JSON"),
            (error(400, "bad key sk-test"), "HTTP 400: bad key [key]"),
        ):
            api.script(bad)
            done = cli.run(*command)
            assert (done.status, cause in done.err, notes.count()) == (1, True, 0), done.err
        api.script(completion(reply("The user likes tabs")))
        assert "The user likes tabs" in cli(*command)
    request = api.requests[-1]
    assert (request.path, request.body["model"]) == ("/v1/chat/completions", "tiny")
    assert request.headers["Authorization"] == "Bearer sk-test"
    assert request.body["messages"][0]["content"].endswith("user: I like tabs")


@pytest.mark.posix
def test_it_dreams_after_each_lull_until_interrupted(notes, target):
    command = [sys.executable, "-m", "hivemem", "dream", "--db", target, "--idle", "0.1", "--json"]
    notes.sessions.append("before", failing("build"))
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
    ) as dreamer:
        try:
            assert "build" in json.loads(dreamer.stdout.readline())["added"][0]["content"]
            notes.sessions.append("after", failing("deploy"))
            assert "deploy" in json.loads(dreamer.stdout.readline())["added"][0]["content"]
            dreamer.send_signal(signal.SIGINT)
            assert dreamer.wait(60) == 0
        finally:
            dreamer.kill()


def test_instructions_reach_the_model_and_its_corrections_are_listed(cli, notes):
    old = notes.record("Likes spaces")
    notes.sessions.append("s", said("I like tabs"))
    with OpenAIMock() as api:
        api.script(completion('[{"text": "Likes tabs", "supersedes": [1]}]'))
        out = cli("dream", "--base-url", api.url, "--model", "tiny", "--instructions", "Be brief")
    assert ["supersede", str(old.id)] in [line.split()[:2] for line in out.splitlines()]
    assert "\nBe brief\n" in api.requests[0].body["messages"][0]["content"]
