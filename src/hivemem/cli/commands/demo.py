"""`hivemem demo`."""

import os
import signal
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import click

from hivemem.api.collective import Collective
from hivemem.api.database import open
from hivemem.assistants import handoffs
from hivemem.cli import output
from hivemem.cli.target import checked_target
from hivemem.cli.vectors import Vectors, prepared
from hivemem.errors import ConflictError

TEACHER = "reviewer"
LESSONS = (
    "Validate user input before processing it",
    "Run the database migrations before you deploy",
    "The payment API allows 100 requests a minute, so back off on HTTP 429",
    "The login test fails at random because it depends on the system clock",
    "Maria prefers short pull requests with one change each",
)
QUESTIONS = (
    "How should I sanitise untrusted form data?",
    "Why does billing keep throttling our calls?",
    "Which sign-in check is flaky?",
)
FOLDER, FILE = "demo/billing/", "demo/billing/client.py"
REQUEST = "Stop the payment API from throttling us"
OUTCOME = "The client now backs off on HTTP 429. The refund path still needs it."


@click.command()
@click.option("--db", metavar="DB", help="Keep the memories here, not in a temporary file.")
@click.option("--collective", help='The collective.  [default: "default"]')
@click.option("--agent", default="coder", show_default=True, help="The agent that asks.")
def command(db: str | None, collective: str | None, agent: str) -> None:
    """Watch two agents share a memory, a claim and a hand-off.

    Example: hivemem demo
    """
    if db is None:
        folder = click.get_current_context().with_resource(tempfile.TemporaryDirectory())
        db = str(Path(folder, "demo.hive"))
    target = checked_target(db, collective, agent)
    output.note("Loading the embedding model, which the first run downloads (90 MB)...")
    project = prepared(target, Vectors({}), lambda stand_in: stand_in.search(QUESTIONS[0]))
    output.say(f"{agent} (process {os.getpid()}) opens a memory of {project.count()} lessons.")

    with ProcessPoolExecutor(1, get_context("spawn"), _leave_interrupts_to_parent) as pool:
        process = pool.submit(_learn, db, target.name).result()
    output.text(f"\n{TEACHER} (process {process}) opens it too, and records:")
    for lesson in LESSONS:
        output.say(f"  + {lesson}")

    output.text(f"\n{agent} has not reopened anything, and asks in its own words:")
    for question in QUESTIONS:
        _ask(project, question)
    teacher = target.existing(target.open(write=True)).as_agent(TEACHER)
    _show_a_claim(project, teacher)
    _show_a_handoff(project, teacher)
    output.text('\nYour turn:\n  hivemem record "Tabs, not spaces" --db team.hive')
    output.say('  hivemem search "indentation style" --db team.hive')
    output.text("\nOr, in a git repository, for its coding assistants:\n  hivemem init")


def _show_a_claim(project: Collective, teacher: Collective) -> None:
    output.text(f"\n{TEACHER} claims {FILE}. {project.agent} goes for the whole folder:")
    teacher.claims.acquire(FILE, window="first")
    try:
        project.claims.acquire(FOLDER, window="second")
    except ConflictError as refusal:
        output.say(f"  ! {refusal}")
    finally:
        teacher.claims.release(FILE, window="first")


def _show_a_handoff(project: Collective, teacher: Collective) -> None:
    output.text(f"\n{TEACHER} lets go and stops. The next assistant starts with its hand-off:")
    handoffs.Turn.of(TEACHER, "demo", REQUEST, OUTCOME, [FILE]).save(teacher)
    for line in handoffs.latest(project, "demo")[0].content.splitlines():
        output.say(f"  > {line}")


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _learn(db: str, collective: str) -> int:
    with open(db) as database:
        teacher = database.collective(collective).as_agent(TEACHER)
        for number, lesson in enumerate(LESSONS, 1):
            teacher.record(lesson, key=f"hivemem-demo-{number}", tags=["demo"])
    return os.getpid()


def _ask(project: Collective, question: str) -> None:
    start = time.perf_counter()
    hits = project.search(question, k=1)
    took = f"{(time.perf_counter() - start) * 1000:.0f} ms"
    output.say(f"  ? {question}")
    for hit in hits:
        similarity = "" if hit.similarity is None else f"similarity {hit.similarity:.2f}, "
        output.say(f"    {hit.experience.content}")
        output.say(f"    (from {hit.experience.agent}, {similarity}{took})")
