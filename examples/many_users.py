"""An assistant with a collective for each user, from the first chat to the user's erasure."""

from datetime import UTC, datetime
from pathlib import Path

from scripted import llm

import hivemem

JANUARY, MARCH, JUNE = (datetime(2025, month, 10, tzinfo=UTC) for month in (1, 3, 6))

with hivemem.open("many-users.hive") as db:
    db.collective("shared").record("Parcels to Portugal take three days", key="portugal")
    ann = db.collective("user/ann")
    ann.record("Allergic to shellfish", pinned=True, user="ann")

    # Store the chats, and dream facts out of them.
    for time, text in ((JANUARY, "I live in Berlin"), (JUNE, "I moved to Lisbon")):
        message = {"role": "user", "content": text}
        ann.sessions.append(f"chat of {time:%B}", message, times=[time], user="ann")
    ann.dream(llm)

    # Build the next prompt from what is hers and what is shared.
    memory = db.across(["user/ann", "shared"])
    prompt = memory.context("When will my parcel arrive?").render(max_tokens=500)
    print(prompt)
    assert all(word in prompt for word in ("shellfish", "Lisbon", "three days"))
    assert "Berlin" not in prompt

    # What did we know in March?
    [then] = memory.search("Where does she live?", as_of=MARCH, k=1)
    assert then.experience.content == "Lives in Berlin"

    # Export her, and erase her.
    ann.users.export("ann", "ann.jsonl")
    db.collectives.delete("user/ann")
    db.compact()

assert b"Lisbon" in Path("ann.jsonl").read_bytes()
assert b"Lisbon" not in Path("many-users.hive").read_bytes()
