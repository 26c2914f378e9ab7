"""`hivemem serve`, `hivemem token` and `hivemem sync URL`."""

import json
import os
import ssl

import httpx
import pytest
import trustme

import hivemem
from hivemem.cli import main
from tests.support.replicas import sync


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Gives stdout, or stderr after a failure."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as exit:
            main(line.split())
        out, err = capsys.readouterr()
        return (err if exit.value.code else out).strip()

    return run


def test_from_a_new_token_to_its_revoking(hub, run, start_server, monkeypatch, tmp_path):
    hub.collective("project").record("hello")
    url = start_server("hub.hive").url
    assert url.startswith("http://127.0.0.1:")
    assert "token is needed" in run(f"sync {url} --db laptop.hive")
    assert "token is wrong" in run(f"sync {url} --db laptop.hive --token guess --follow")
    assert not list(tmp_path.glob("laptop*"))

    secret = run("token create --db hub.hive --agent ana --collective project --write --name pc")
    monkeypatch.setenv("HIVEMEM_TOKEN", secret)
    assert run(f"sync {url} --db laptop.hive") == "Pulled 1 change, pushed 0."
    [peer] = json.loads(run("sync --status --db hub.hive --json"))
    assert (peer["agent"], peer["lag"]) == ("ana", 0)

    [token] = json.loads(run("token list --db hub.hive --json"))
    assert (token["name"], token["collectives"], token["write"]) == ("pc", ["project"], True)
    assert secret not in run("token list --db hub.hive") + str(token)
    assert run("token list --db hub.hive --agent bo --json") == "[]"
    assert run(f"token revoke {token['id']} --db hub.hive") == "Revoked."
    assert "revoked" in run(f"sync {url} --db laptop.hive")


def test_a_token_is_made_with_a_prefix_and_an_expiry(hub, run):
    create = "token create --db hub.hive --agent ana --prefix user/"
    run(f"{create} --expires-at 2099-01-01T00:00Z")
    [token] = json.loads(run("token list --db hub.hive --collective user/ann --json"))
    assert (token["collectives"], token["prefixes"]) == ([], ["user/"])
    assert token["expires_at"].startswith("2099-01-01")
    assert "user/*" in run("token list --db hub.hive")
    assert run("token list --db hub.hive --collective default --json") == "[]"
    assert "either --prefix or" in run(f"{create} --all-collectives")


@pytest.mark.posix
def test_a_follower_outlasts_a_restart(hub, start, start_server, scheme, tmp_path):
    options = (tmp_path / "hub.hive", "--no-auth", "--collective", "project")
    server = start_server(*options)
    with hivemem.open(tmp_path / "laptop.hive") as laptop:
        laptop.collective("mine", embedder=None)
    url = server.url.replace("http", scheme)
    follower = start("sync", url, "--db", tmp_path / "laptop.hive", "--follow")
    assert follower.stdout.readline() == "Pulled 0 changes, pushed 0.\n"
    assert follower.stderr.readline().startswith("Skipped mine: ")

    server.terminate()
    assert (server.wait(30), server.stderr.read()) == (0, "")
    assert "trying again" in follower.stderr.readline()
    hub.collective("project").record("while it was down")
    start_server(*options, "--port", url.rpartition(":")[2])
    assert follower.stdout.readline() == "Pulled 1 change, pushed 0.\n"
    follower.terminate()
    assert follower.wait(30) == 0
    assert "Skipped" not in follower.stderr.read()


def test_tls(hub, laptop, run, start_server):
    hub.collective("project").record("hello")
    authority = trustme.CA()
    authority.cert_pem.write_to_path("ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path("cert.pem")
    issued.private_key_pem.write_to_path("key.pem")
    tls = ("--tls-cert", "cert.pem", "--tls-key", "key.pem")
    url = start_server("hub.hive", "--no-auth", *tls).url
    assert httpx.get(f"{url}/health", verify=ssl.create_default_context(cafile="ca.pem")).is_success
    for scheme in ("https", "wss"):
        secure = url.replace("https", scheme)
        assert run(f"sync {secure} --db {scheme}.hive --ca-file ca.pem").startswith("Pulled 1 ")
        with pytest.raises(hivemem.ReplicationError, match="certificate verify failed"):
            sync(laptop, secure)
    assert "private key" in run("serve --db hub.hive --port 0 --tls-cert cert.pem")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("serve --port 0 --agent ana", "goes with --no-auth"),
        ("serve --port 0 --no-auth --rate-limit 5", "for each token"),
        ("serve --port 0 --host=", "must not be blank"),
        ("serve --port 0 --tls-cert missing.pem", "does not exist"),
        (f"serve --port 0 --tls-cert {os.devnull}", "PEM certificate"),
        ("serve --port 0 --allow-origin app.invalid", "allowed origin"),
        ("token create", "either --agent NAME or --replica"),
        ("token create --replica --collective a --all-collectives", "either --collective"),
        ("token list", "hub.hive"),
        ("token revoke x", "hub.hive"),
    ],
)
def test_a_mistake_is_one_line_and_creates_nothing(run, tmp_path, line, reason):
    [message] = run(f"{line} --db hub.hive").splitlines()
    assert message.startswith("error: ")
    assert reason in message
    assert not list(tmp_path.iterdir())
