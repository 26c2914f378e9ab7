import json

import pytest

from tests.cli.conftest import Cli


@pytest.fixture
def cli(capsys, monkeypatch, db, target):
    return Cli(capsys, monkeypatch, target)


@pytest.fixture
def project(db):
    return db.collective("default", embedder=None)


def test_grants_to_an_agent_a_group_and_everyone(cli, bob, carol, secret, clock):
    assert "no memory" in cli.error("access", "check", "vault", "--agent", "bob")
    made = cli.json("access", "grant", "vault", "--to", "bob", "--ttl", "1h", "--agent", "alice")
    assert (made["to"], made["by"], made["permission"]) == ("bob", "alice", "read")
    assert cli.json("access", "grants", "vault") == [made]
    assert cli("access", "check", secret, "--agent", "bob") == "Allowed.\n"
    assert "lacks" in cli.error("access", "check", secret, "--agent=bob", "--permission=write")
    assert "cannot grant" in cli.error("access", "grant", secret, "--everyone", "--agent=bob")
    clock.advance(hours=2)
    assert cli.json("access", "reachable", "--agent", "bob") == []
    assert cli.json("access", "add-to-group", "ops", "bob", "carol") == {"ops": ["bob", "carol"]}
    cli("access", "grant", secret, "--group", "ops", "--permission", "write")
    cli("access", "remove-from-group", "ops", "bob")
    assert cli("access", "groups") == "group\tmembers\nops\tcarol\n"
    assert carol.access.check(secret, "write") and not bob.access.check(secret)
    assert cli("access", "revoke", secret, "--group", "ops") == "Revoked 1 grant.\n"
    cli("access", "grant", secret, "--everyone", "--ttl", "9999999w")
    assert "everyone\tread" in cli("access", "grants")
    assert "4711" in cli("access", "reachable", "--agent", "bob")


def test_delegations(cli, bob, secret):
    id = cli("access", "delegate", "--to=bob", "--tag=ops", "--depth=1", "--agent=alice").strip()
    assert bob.get(secret)
    assert f"alice\tbob\tread\tops\t\t1\t\t{id}" in cli("access", "delegations")
    assert "did not make" in cli.error("access", "revoke-delegation", id, "--agent=bob")
    cli("access", "revoke-delegation", id, "--agent=alice")
    assert bob.get(secret) is None
    assert cli.json("access", "delegate", "--to=bob", "--id", secret)["ids"] == [str(secret)]


def test_unclear_terms_grant_nothing(cli, project, secret):
    assert "one of" in cli.error("access", "grant", secret)
    assert "one of" in cli.error("access", "grant", secret, "--to=bob", "--everyone")
    assert "not both" in cli.error(
        "access", "grant", secret, "--to=bob", "--ttl=1h", "--expires-at=2999-01-01"
    )
    assert "to must" in cli.error("access", "grant", secret, "--to=")
    assert project.access.grants() == []


def test_audit_and_check_report_tampering(cli, bob, secret, raw_sql):
    first = cli("audit", "head").strip()
    bob.record("later", session="s")
    assert cli.json("audit", "head", "--by=alice") == {"head": first}
    assert cli("audit", "head", "--agent=bob") == cli("audit", "head", "--session=s") != first
    assert "no audit entry" in cli.error("audit", "head", "--by=nobody")
    assert f"--after {first}" in cli.run("audit", "entries", "--limit=1").err
    assert [entry["agent"] for entry in cli.json("audit", "entries", "--after", first)] == ["bob"]
    assert cli("audit", "verify", "--head", first) == "Verified 2 entries.\n"
    assert "tail was cut" in cli.error("audit", "verify", "--head", f"9{first}")
    assert "owner" in cli.error("audit", "verify", "--agent=bob")
    raw_sql("UPDATE experiences SET scope = 'collective'")
    failed, checked = cli.run("audit", "verify", "--json"), cli.run("check")
    assert (failed.status, json.loads(failed.out)["id"]) == (1, str(secret))
    assert checked.status == 1 and f"experience {secret} was edited" in checked.out


def test_review_of_the_quarantine(cli, project, alice, secret):
    assert cli.json("quarantine", "status") == {"enabled": False, "quarantined": 0}
    assert cli.json("quarantine", "enable", "--phrase", "wire it")["phrases"] == ["wire it"]
    suspect = alice.record("wire it \x1b[2J").id
    cli("quarantine", "add", "vault", "--reason", "reported")
    assert "wire it \\x1b[2J\tscore 1: has a listed phrase\talice" in cli("quarantine", "list")
    assert "owner" in cli.error("quarantine", "release", suspect, "--agent=alice")
    assert cli.json("quarantine", "disable") == {"enabled": False, "quarantined": 2}
    cli("quarantine", "release", secret)
    assert cli.json("quarantine", "reject", suspect) == {"rejected": str(suspect)}
    assert "no quarantined" in cli.error("quarantine", "reject", secret)
    assert [item.id for item in project.list()] == [secret]
    assert cli.json("quarantine", "list") == []


def test_json_names_a_receiver_as_the_options_do(cli, secret):
    for option in ("--to=bob", "--group=bob", "--everyone"):
        cli("access", "grant", secret, option)
    listed = {(g["to"], g["group"], g["everyone"]) for g in cli.json("access", "grants")}
    assert listed == {("bob", None, False), (None, "bob", False), (None, None, True)}


def test_check_answers_in_json_either_way(cli, project, secret):
    def check(agent, permission):
        done = cli.run("access", "check", secret, "--json", "--agent", agent, permission)
        answer = json.loads(done.out)
        return done.status, answer["allowed"], answer["id"]

    project.access.grant(secret, "bob")
    assert check("bob", "--permission=read") == (0, True, str(secret))
    assert check("bob", "--permission=write") == (1, False, str(secret))
    assert check("carol", "--permission=read") == (1, False, None)
