"""Three agent processes split a task, watch each other and correct a wrong lesson.

    python examples/three_agents.py [PATH or postgresql:// URL]

The task is to turn an export's dates into ISO format. The coder's share of them fits either
reading, and it guesses wrong. The reviewer's share proves that. They share nothing but the
database, and need no model.
"""

import multiprocessing
import sys
import tempfile
import time
import uuid
from pathlib import Path

import hivemem
from hivemem import Filter

DATES = ["03/04/2024", "05/06/2024", "25/03/2024", "30/11/2024"]
MONTH_FIRST, DAY_FIRST = "%m/%d/%Y", "%d/%m/%Y"
WORKERS = ["coder", "reviewer"]


def planner(me, changes):
    """Hands out the work, and reports once all the results rest on the current lesson."""
    for number, worker in enumerate(WORKERS):
        share = {"dates": DATES[2 * number : 2 * number + 2]}
        say(me, f"Convert {' and '.join(share['dates'])}", key=f"share/{worker}", metadata=share)
    for _ in changes:
        results = [me.get_by_key(f"result/{worker}") for worker in WORKERS]
        if all(results) and {one.metadata["lesson"] for one in results} == {str(lesson(me).id)}:
            say(me, f"Done: {', '.join(one.content for one in results)}", key="report")
            return


def coder(me, changes):
    """Guesses the format, and converts its dates again when its guess is corrected."""
    share = wait_for(me, changes, "share/coder")
    guess = say(me, "Dates in the export are month first", **teaching(MONTH_FIRST))
    convert(me, share, guess)
    for change in changes:
        if change.entity == "relation" and me.relations.get(change.id).target == guess.id:
            convert(me, share, lesson(me))  # Search now gives the correction in its place.
            return


def reviewer(me, changes):
    """Tries the coder's lesson, and corrects it when a date does not fit."""
    share = wait_for(me, changes, "share/reviewer")
    wait_for(me, changes, "result/coder")
    believed = lesson(me)
    try:
        convert(me, share, believed)
    except ValueError:
        text = "Dates in the export are day first"
        correction = say(me, text, supersedes=believed.id, **teaching(DAY_FIRST))
        convert(me, share, correction)


def teaching(format):
    """The fields that make a memory a lesson about the format."""
    return {"tags": ["lesson"], "metadata": {"format": format}}


def lesson(me):
    """What the team believes about the dates at this moment."""
    [best] = me.search("dates in the export", k=1, where=Filter(tags=["lesson"]))
    return best.experience


def convert(me, share, lesson):
    days = [time.strptime(text, lesson.metadata["format"]) for text in share.metadata["dates"]]
    result = ", ".join(time.strftime("%Y-%m-%d", day) for day in days)
    say(me, result, key=f"result/{me.agent}", metadata={"lesson": str(lesson.id)})


def wait_for(me, changes, key):
    while not (found := me.get_by_key(key)):
        next(changes)
    return found


def say(me, content, **fields):
    """Prints a line, in one write so that the processes' lines do not mix, and records it."""
    sys.stdout.write(f"{me.agent}: {content}\n")
    sys.stdout.flush()
    return me.record(content, **fields)


def act(role, target, collective):
    """Runs one agent, in a process of its own."""
    with hivemem.open(target) as db:
        me = db.collective(collective).as_agent(role.__name__)
        # The watch opens before the first read, so no change can fall between the two.
        with me.watch(timeout=60) as changes, me.activity.working("convert the dates"):
            role(me, changes)


def main(target):
    collective = f"dates-{uuid.uuid4().hex[:8]}"
    with hivemem.open(target) as db:
        db.collective(collective, embedder=None)
    process = multiprocessing.get_context("spawn").Process
    agents = [
        process(target=act, args=(role, target, collective)) for role in (planner, coder, reviewer)
    ]
    for agent in agents:
        agent.start()
    for agent in agents:
        agent.join()
    return any(agent.exitcode for agent in agents)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(sys.argv[1] if sys.argv[1:] else Path(folder, "team.hive")))
