"""The loop of many_users.py, with the OpenAI Agents SDK."""

from datetime import UTC, datetime
from pathlib import Path

from agents import Agent, RunConfig, Runner
from agents.testing import ScriptedModel, assistant_message
from scripted import llm

import hivemem
from hivemem.adapters.openai_agents import HivememSession

JANUARY, MARCH = (datetime(2025, month, 10, tzinfo=UTC) for month in (1, 3))


def chat(db: hivemem.Database, user: str, thread: str, text: str) -> str:
    """Runs one turn, and returns the instructions that the model was given."""
    own = db.collective(f"user/{user}")
    briefing = db.across([own.name, "shared"]).context(text).render(max_tokens=500)
    model = ScriptedModel([[assistant_message("Noted")]])  # Yours is a real one.
    agent = Agent(name="support", instructions=briefing, model=model)
    session = HivememSession(thread, own, user=user)
    Runner.run_sync(agent, text, session=session, run_config=RunConfig(tracing_disabled=True))
    return briefing


with hivemem.open("many-users-agents.hive") as db:
    db.collective("shared").record("Parcels to Portugal take three days", key="portugal")
    ann = db.collective("user/ann")
    earlier = {"role": "user", "content": "I live in Berlin"}
    ann.sessions.append("january", earlier, times=[JANUARY], user="ann")

    chat(db, "ann", "today", "I moved to Lisbon")
    ann.dream(llm)
    print(prompt := chat(db, "ann", "tomorrow", "When will my parcel arrive?"))
    assert "Lisbon" in prompt and "three days" in prompt and "Berlin" not in prompt

    [then] = ann.search("Where does she live?", as_of=MARCH, k=1)
    print("In March:", then.experience.content)

    assert ann.users.export("ann", "ann.jsonl").messages == 5
    db.collectives.delete("user/ann")
    db.compact()

assert b"Lisbon" in Path("ann.jsonl").read_bytes()
assert b"Lisbon" not in Path("many-users-agents.hive").read_bytes()
