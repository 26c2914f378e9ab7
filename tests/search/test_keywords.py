"""What a keyword search finds, in any script and any style of identifier."""

import pytest

from hivemem import NewExperience

COMMIT = "4be81c7a90d3f5e2b6a8417c0d9e3f2a1b5c6d7e"
FOUND_BY = {
    "call renderInvoiceTotal twice": [
        "invoice total",
        "render_invoice_total",
        "renderinvoicetotal",
    ],
    "see app/drain_queue_now.py": ["drainQueueNow", "DRAIN-QUEUE-NOW", "queue"],
    "the XMLToJsonBridge leaks": ["json bridge", "xml"],
    "процедура ПолучитьДанные": ["данные"],
    "Sold by Initech™ at 20℃": ["initech", "20"],
    "as the survey² shows": ["survey"],
    "The ﬁle ＣＯＮＦＩＧ": ["file", "config"],
    "hy\u00adphen\u00adated": ["hyphenated"],
    "Straße in İzmir, Łódź": ["STRASSE", "izmir", "lodz"],
    "زرتُ المَكتبة الكبرى": ["المكتبه", "الكبري", "مكتبة"],
    "أحمـــد رقم ٤٧١": ["احمد", "471"],
    "کتاب\u200cها": ["كتابها"],
    "שָׁלוֹם בית־ספר": ["שלום", "ספר"],
    "Новые ёлки привезли": ["елка", "новый"],
    "Ο ΔΡΟΜΟΣ": ["δρόμος", "δρόμοι"],
    "नई किताबें ज़रूरी": ["किताब", "जरूरी"],
    "サーバーを再起動した": ["ｻｰﾊﾞｰ", "さーばー", "起動"],
    "他的⼯作很忙": ["工作", "忙"],
    "서울에서 만나요": ["서울"],
    "ฉันชอบกินข้าวผัด": ["ข้าวผัด", "ชอบ"],
    "ខ្ញុំចូលចិត្តភាសាខ្មែរ": ["ភាសា"],
    "བོད་སྐད་": ["སྐད"],
    "shipped⭐️👍🏽": ["⭐", "👍", "shipped"],
    "greetings from 🇳🇴 at ⏰": ["🇳🇴", "⏰"],
    f"Reverted in {COMMIT}.": [COMMIT[:7], COMMIT[:9].upper(), COMMIT[:20], COMMIT],
    "Tagged at 77c0ffe": ["77c0ffe1234567890abcdef1234567890abcdef12"],
    "Job 31415926-53ab-4cde-8f01-23456789abcd": ["3141592", "31415926-53ab"],
    "Phone 5550123456": ["5550123456"],
}
FIND_NOTHING = [
    COMMIT[:6],
    COMMIT[:7] + "0",
    "5550123",
    "👋🏽",
    "🇴🇲",
    "โรงเรียน",
    "\u0301",
    "\u200d",
]


def contents(hits):
    return [hit.experience.content for hit in hits]


@pytest.fixture
def notes(db):
    return db.collective("notes", embedder=None)


def test_each_text_is_found_by_other_forms_of_its_words_and_by_nothing_else(notes):
    notes.record_many(map(NewExperience, FOUND_BY))
    expected = {query: [text] for text, queries in FOUND_BY.items() for query in queries}
    expected |= {query: [] for query in FIND_NOTHING}
    assert {query: contents(notes.search(query)) for query in expected} == expected


def test_a_long_run_of_combining_marks_does_not_stall_a_write(notes):
    notes.record("glitch a" + "\u0323\u0301" * 100_000)
    assert notes.search("glitch")


def test_a_whole_identifier_in_another_style_beats_its_words_apart(notes):
    notes.record_many(
        map(NewExperience, ["call drain_queue here", "queue drain", "port 1-23", "12-3"])
    )
    assert contents(notes.search("drainQueue"))[0] == "call drain_queue here"
    assert contents(notes.search("1-23")) == ["port 1-23"]


@pytest.mark.parametrize("pattern", ["{question} {pasted}", "{pasted} {question}"])
def test_a_long_query_keeps_its_rarest_terms(notes, pattern):
    usual = [f"boilerplate{number}" for number in range(100)]
    notes.record_many(NewExperience(" ".join(usual[start::10])) for start in [*range(10)] * 3)
    notes.record("The pin is on the tag")
    pasted = " ".join([*usual, *(f"unheardof{number}" for number in range(200))])
    query = pattern.format(question="which pin?", pasted=pasted)
    assert "The pin is on the tag" in contents(notes.search(query, k=40))


def test_a_commit_is_found_in_what_git_describe_prints(project):
    built = project.record("Built from v2.1-14-g5d1e7a93bc")
    project.record("Built from v2.1-15-g77aa01b2cd")
    assert [hit.experience.id for hit in project.search("5d1e7a9", mode="keyword")] == [built.id]
