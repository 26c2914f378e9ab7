import json
import re

import pytest

from hivemem.cli import main


@pytest.fixture
def project(db):
    return db.collective("default", embedder=None)


@pytest.fixture
def run(target, capsys):
    def run(*args, status=0):
        with pytest.raises(SystemExit) as exit:
            main([*map(str, args), "--db", target])
        printed = capsys.readouterr()
        assert exit.value.code == status, printed.err
        return printed

    return run


def test_context_prints_the_rendering_or_json(project, ada, run):
    assert "Nothing is known" in run("context").err
    for n in range(12):
        project.record(f"retry {n} times\x1b[2J")
    ada.record("retry in secret", scope="private")
    with_ids = {"annotate": lambda one: f"id {one.id.hex[-8:]}"}
    assert run("context", "retry").out == project.context("retry").render(**with_ids) + "\n"
    assert "secret" not in run("context", "retry", "--agent", "bob").out
    short = json.loads(run("context", "retry", "--max-tokens", 60, "--similar", 7, "--json").out)
    assert len(short["similar"]) == 7
    assert short["text"] == project.context("retry", similar=7).render(60, **with_ids)


def test_graph_draws_relations_entities_and_mentions(project, ada, ids, run):
    project.relations.add(ids[0], ids[1], "supports")
    project.entities.upsert("api", "service")
    project.entities.upsert("db")
    project.entities.link("api", "db", "calls")
    project.entities.mention("db", ids[1])
    secret = ada.record("secret", scope="private").id
    ada.relations.add(secret, ids[3])
    ada.entities.mention("db", secret)
    assert run("graph", "--agent", "bob").out.splitlines() == [
        "flowchart LR",
        '    n1["lesson one"]',
        '    n2["lesson two"]',
        '    n3(["api #40;service#41;"])',
        '    n4(["db"])',
        '    n1 -->|"supports"| n2',
        '    n3 -->|"calls"| n4',
        '    n2 -->|"mentions"| n4',
    ]
    assert run("graph", "--format", "dot", "--around", ids[1], "--depth", 0).out.splitlines() == [
        "digraph hivemem {",
        "    rankdir=LR;",
        '    n1 [shape=box, label="lesson two"];',
        '    n2 [shape=ellipse, label="db"];',
        '    n1 -> n2 [label="mentions"];',
        "}",
    ]
    near = json.loads(run("graph", "--entity", "api", "--json").out)
    assert [edge["type"] for edge in near["edges"]] == ["calls", "mentions", "mentions"]
    cut = run("graph", "--limit", 3)
    assert (cut.out.count("-->"), "--limit 3" in cut.err) == (3, True)
    assert run("graph", "--limit", 5).err == ""
    assert "no entity named" in run("graph", "--entity", "nobody", status=1).err
    assert "--depth needs" in run("graph", "--depth", 1, status=2).err


def test_stored_text_stays_text_in_a_diagram(project, ids, run):
    texts = ['"]; n9 --> n8 %% <b>x</b> #35; &lt;', "`**a**` $$x$$ direction TB", "\\N 日本 \\"]
    for text in texts:
        project.relations.add(project.record(text).id, ids[0], text)
    mermaid, dot = run("graph").out, run("graph", "--format", "dot").out
    labels = re.findall(r'"([^"]*)"', mermaid)
    assert all(re.fullmatch(r"(#\d+;|[\w -])+", label) for label in labels)
    assert "direction TB" not in mermaid
    assert [re.sub(r"#(\d+);", lambda m: chr(int(m[1])), one) for one in labels[-3:]] == texts
    labels = re.findall(r'label="((?:[^"\\]|\\.)*)"\];$', dot, re.M)
    assert [re.sub(r"\\(.)", r"\1", one).replace("&amp;", "&") for one in labels[-3:]] == texts
