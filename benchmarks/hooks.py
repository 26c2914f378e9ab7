"""How long a coding assistant waits for each hook, from the start of its process to the end."""

import json
import subprocess
import sys
from itertools import count
from pathlib import Path

import numpy as np

import hivemem
from benchmarks.timing import milliseconds, report, seconds, target
from benchmarks.unasked import Project
from hivemem import NewExperience
from hivemem.assistants import handoffs
from hivemem.assistants.location import DATABASE

HIVEMEM = str(Path(sys.executable).with_name("hivemem"))
RUNS = 15
PROMPT = "some customers got two receipt emails for one Stripe payment"
FILE = "src/module_7.py"


def fill(file: Path, size: int) -> None:
    """Most memories get random vectors, which spares the model and is no quicker to search."""
    clinic = Project.named("clinic")
    texts = [*clinic.memories, *clinic.background]
    vectors = np.random.default_rng(0).normal(size=(size, 384))
    with hivemem.open(file) as db:
        owner = db.collective("default")
        other = owner.as_agent("codex")
        other.record_many(
            NewExperience(
                f"{texts[n % len(texts)]} ({n})", files=[f"src/module_{n % 500}.py"], embedding=one
            )
            for n, one in enumerate(vectors)
        )
        for n, text in enumerate(Project.named("shop").memories):
            owner.record(text, pinned=n >= 20)
        turn = handoffs.Turn.of("codex", "earlier", "Mend the uploader", "It retries now.", [FILE])
        turn.save(owner)
        other.claims.acquire(FILE)
        other.inbox.send(hivemem.EVERYONE, "Is the uploader yours?")


def measure(size: int, folder: Path) -> None:
    def run(command: str, given: str = "") -> str:
        how = {"shell": True, "cwd": folder, "capture_output": True, "text": True}
        return subprocess.run(command, input=given, check=True, **how).stdout

    run(f"git init && {HIVEMEM} init --host claude")
    fill(folder / ".git" / DATABASE, size)
    hooks = json.loads((folder / ".claude/settings.json").read_text())["hooks"]
    sessions = count()

    def hook(event: str, expected: str, **fields: object) -> None:
        """Each call is a new conversation's, so none is spared by having been told already."""
        given = {"hook_event_name": event, "session_id": str(next(sessions)), **fields}
        said = run(hooks[event][0]["hooks"][0]["command"], json.dumps(given))
        assert expected in said, said

    calls = {
        "version": lambda: run(f"{HIVEMEM} --version"),
        "search": lambda: run(f"{HIVEMEM} search '{PROMPT}'"),
        "start": lambda: hook("SessionStart", "Last hand-off", source="startup"),
        "edit": lambda: hook(
            "PreToolUse", "is claimed", tool_name="Edit", tool_input={"file_path": FILE}
        ),
        "prompt": lambda: hook("UserPromptSubmit", "idempotent", prompt=PROMPT),
        "routine": lambda: hook("UserPromptSubmit", "uploader yours", prompt="continue"),
        "end": lambda: hook("Stop", "{}", last_assistant_message="It is mended."),
    }
    rounds = [{name: seconds(call) for name, call in calls.items()} for _ in range(RUNS)]
    taken = {name: milliseconds(one[name] for one in rounds) for name in calls}
    report("hivemem --version", taken["version"], "ms")
    target("Hook at the start", taken["start"], "ms", round(1.5 * taken["version"] + 100))
    target("Hook before an edit", taken["edit"], "ms", round(1.5 * taken["version"] + 100))
    report("hivemem search", taken["search"], "ms")
    target("Hook on a prompt", taken["prompt"], "ms", round(taken["search"]))
    report('Hook on "continue"', taken["routine"], "ms")
    report("Hook at the end of a turn", taken["end"], "ms")
