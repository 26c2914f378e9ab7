"""`claims` and `inbox`."""

import hivemem


def test_claims_are_taken_listed_renewed_and_released(notes):
    def held(*names):
        return [(one["name"], one["agent"]) for one in notes.json("claims", *names)]

    notes("claims", "acquire", "src/", "Mend the uploader", "--agent", "ana", "--ttl", "1h")
    assert "claimed by 'ana' until" in notes.error("claims", "acquire", "src/a.py", "--agent", "bo")
    assert held() == [("Mend the uploader", "ana"), ("src/", "ana")]
    assert held("list", "*.py") == [("src/", "ana")]
    [renewed] = notes.json("claims", "renew", "src/", "--agent", "ana", "--ttl", "2h")
    assert renewed["expires_at"] > notes.json("claims")[0]["expires_at"]
    assert "holder" in notes.error("claims", "release", "src/", "--agent", "bo")
    assert notes("claims", "release", "src/") == "Released 1 claim.\n"
    with hivemem.open(notes.db) as db:
        db.collective("default").as_agent("bo").claims.acquire("docs/", window="killed")
    notes("claims", "release", "--all", "--agent", "bo")
    assert held() == [("Mend the uploader", "ana")]
    notes("claims", "release", "--all")
    assert notes.run("claims") == (0, "", "There are no claims.\n")


def test_a_person_and_an_agent_write_to_each_other(notes):
    sent = notes.run("inbox", "send", "bo", "-", stdin=b"Which\nport?\x1b[2J\n")
    assert "check the name" in sent.err
    short = sent.out.strip()[-8:]
    head, *text = notes("inbox", "--agent", "bo", "--mark-read").splitlines()
    assert (head.split()[0], head.split()[-3:]) == (short, ["owner", "to", "bo"])
    assert text == ["    Which", "    port?\\x1b[2J"]
    assert notes.json("inbox", "--agent", "bo") == []
    assert "no message" in notes.error("inbox", "reply", short, "Me too", "--agent", "cy")
    notes("inbox", "reply", short, "8080", "--agent", "bo")
    [answer] = notes.json("inbox")
    assert (answer["sender"], answer["to"], answer["reply_to"]) == ("bo", "owner", sent.out.strip())
    notes("inbox", "send", "everyone", "Main is frozen")
    assert "Main is frozen" in notes("inbox", "--agent", "cy")
    cursor = notes.run("inbox", "list", "--limit", "1").err.split()[-1]
    assert len(notes.json("inbox", "list", "--after", cursor)) == 2
    notes("inbox", "delete", short)
    assert [one["text"] for one in notes.json("inbox", "list")] == ["8080", "Main is frozen"]
