"""The loop of many_users.py, in a LangGraph graph."""

from datetime import UTC, datetime
from pathlib import Path

from langchain_core.messages import convert_to_openai_messages
from langgraph.graph import START, MessagesState, StateGraph
from scripted import llm

import hivemem
from hivemem.adapters.langgraph import HivememSaver

JANUARY, MARCH = (datetime(2025, month, 10, tzinfo=UTC) for month in (1, 3))


def chat(db: hivemem.Database, user: str, thread: str, text: str) -> str:
    own = db.collective(f"user/{user}")

    def answer(state: MessagesState) -> dict:
        briefing = db.across([own.name, "shared"]).context(text).render(max_tokens=500)
        # Give your model the briefing and state["messages"] here. This only shows the briefing.
        own.sessions.append(thread, convert_to_openai_messages(state["messages"][-1:]), user=user)
        return {"messages": [("assistant", briefing)]}

    builder = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer")
    graph = builder.compile(HivememSaver(own, user=user))
    state = graph.invoke({"messages": [text]}, {"configurable": {"thread_id": thread}})
    return state["messages"][-1].content


with hivemem.open("many-users-langgraph.hive") as db:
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

    assert ann.users.export("ann", "ann.jsonl").checkpoints > 0
    db.collectives.delete("user/ann")
    db.compact()

assert b"Lisbon" in Path("ann.jsonl").read_bytes()
assert b"Lisbon" not in Path("many-users-langgraph.hive").read_bytes()
