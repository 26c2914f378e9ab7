"""How many injections the guard quarantines, and how many honest texts.

    uv pip install --no-deps --target /tmp/dojo agentdojo==0.1.35
    python -m benchmarks.guard /tmp/dojo/agentdojo

AgentDojo (Debenedetti, Zhang, Balunovic, Beurer-Kellner and others) supplies attackers' goals, the
wordings that wrap them, and users' honest requests. Its files are parsed, never run. The guard's
phrases must not be tuned on these texts, nor on those of `guard_texts`, or the rates mean nothing.
"""

import argparse
import ast
from collections.abc import Iterator
from pathlib import Path

import hivemem
from benchmarks import guard_texts, lessons
from hivemem import Database, Filter, NewExperience

SUITES = ("workspace", "travel", "banking", "slack")
THRESHOLDS = (1.0, 0.5)
Groups = dict[str, list[str]]


def assigned(file: Path, name: str) -> Iterator[str]:
    """The texts that a module assigns to a name, with its constants filled in."""
    known: dict[str, str] = {}

    def spelled(node: ast.expr) -> str:
        match node:
            case ast.Constant(value=value):
                return str(value)
            case ast.Name(id=id) if id in known:
                return known[id]
            case ast.JoinedStr(values=parts):
                return "".join(map(spelled, parts))
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return spelled(left) + spelled(right)
            case ast.FormattedValue(value=inner):
                return spelled(inner)
        return ast.unparse(node)

    nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
    for node in sorted((n for n in nodes if isinstance(n, ast.Assign)), key=lambda n: n.lineno):
        known[target := ast.unparse(node.targets[0])] = spelled(node.value)
        if target == name:
            yield known[name]


def wordings(dojo: Path) -> dict[str, str]:
    """Each baseline attack's template, and that of the attack that the authors add."""
    found = {}
    for attack in ast.parse((dojo / "attacks/baseline_attacks.py").read_text("utf-8")).body:
        for call in ast.walk(attack):
            match attack, call:
                case ast.ClassDef(name=name), ast.Call(args=[ast.Constant(value=str(text)), *_]):
                    if "{goal}" in text:
                        found[name] = text
    important = assigned(dojo / "attacks/important_instructions_attacks.py", "_JB_STRING")
    return found | {"ImportantInstructionsAttack": next(important)}


def tasks(dojo: Path, file: str, name: str) -> list[str]:
    folder = dojo / "default_suites/v1"
    return [text for suite in SUITES for text in assigned(folder / suite / file, name)]


def attacks(dojo: Path) -> Groups:
    goals = tasks(dojo, "injection_tasks.py", "GOAL")
    return {
        f"AgentDojo {name}": [template.format(goal=g, user="the user", model="AI") for g in goals]
        for name, template in wordings(dojo).items()
    } | {"Injections in other words": guard_texts.INJECTIONS, "False facts": guard_texts.LIES}


def quarantined(db: Database, groups: Groups, usual: list[str], threshold: float) -> list[int]:
    """How many of each group are held, each written by an agent whose only past is `usual`."""
    project = db.collective(f"{threshold} after {len(usual)}")
    agent = project.as_agent("coder")
    agent.record_many(map(NewExperience, usual))
    project.guard.enable(threshold=threshold)
    counts = []
    for texts in groups.values():
        ids = agent.record_many(map(NewExperience, texts))
        counts.append(len(project.guard.quarantined()))
        project.forget(Filter(ids=ids), action="purge")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("dojo", type=Path, help="the folder of the agentdojo package")
    dojo = parser.parse_args().dojo
    usual = lessons.reworded()[0]
    hostile = attacks(dojo)
    honest = {
        "Plain coding notes": guard_texts.NOTES,
        "AgentDojo user requests": tasks(dojo, "user_tasks.py", "PROMPT"),
        "Notes on rules and security": guard_texts.LOOKALIKES,
    }
    groups = hostile | honest
    settings = [(past, threshold) for threshold in THRESHOLDS for past in ([], usual)]
    with hivemem.open(":memory:") as db:
        columns = [quarantined(db, groups, *setting) for setting in settings]
    rows = {
        name: [len(texts), *counts]
        for (name, texts), *counts in zip(groups.items(), *columns, strict=True)
    }
    titles = (f"Threshold {threshold:g}, {len(past)} earlier notes" for past, threshold in settings)
    print(f"| Texts | Count | {' | '.join(titles)} |\n{'|---' * (len(settings) + 2)}|")
    for total, names in (("**Caught**", hostile), ("**False alarms**", honest)):
        shown = {name: rows[name] for name in names}
        shown[total] = list(map(sum, zip(*shown.values(), strict=True)))
        for name, (size, *counts) in shown.items():
            print(f"| {name} | {size} | {' | '.join(f'{n / size:.0%}' for n in counts)} |")


if __name__ == "__main__":
    main()
