"""Random edits of every kind of record, through the public API, with a ledger of what must last."""

import json
import re
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import hivemem
from hivemem import Filter
from hivemem.api.internals import actor_of
from hivemem.flows.marks import Marks
from hivemem.flows.work_tree import WorkTree
from tests.support.embedder import WordsEmbedder

AGENTS = ("ana", "bo")
EDITS = []
TURNED_DOWN = (hivemem.NotFoundError, hivemem.ConflictError, hivemem.PermissionDeniedError)
RULE = "Keep rule "
"""Starts the texts that are recorded more than once, for dreams to fold."""


def project_of(db):
    return db.collective("project", embedder=WordsEmbedder(dimension=8), owner="team")


def words_in(text):
    """The words of `Editor.text`, each of which is written only once."""
    return set(re.findall(r"note\d+x", text))


def quoting(prompt):
    """A model whose insight repeats all that it was shown."""
    return json.dumps({"insights": [{"text": " ".join(["saw", *sorted(words_in(prompt))])}]})


def edit(weight):
    def register(function):
        EDITS.extend([function] * weight)
        return function

    return register


class Editor:
    """Few names and keys are in use, so that databases which share an editor collide often."""

    def __init__(self, rng, edits=EDITS, ttls=(3600,)):
        self.rng, self.edits, self.ttls = rng, edits, ttls
        self.recorded = {}
        """The first words of each experience."""
        self.purged, self.redacted, self.deleted, self.restored = set(), set(), set(), set()
        self.uses = Counter()
        self.events = set()
        self.folder = TemporaryDirectory()
        """Of notes to import."""
        self.words = defaultdict(set)
        """All that were written to each experience."""
        self.erased_words = defaultdict(set)
        """Those that each experience had when it was first redacted."""
        self.secrets = set()
        """Words that were written in private, and that nobody chose to publish."""
        self.expiring, self.extended, self.granted = set(), set(), set()
        self.hidden, self.keyed = set(), set()
        """Those that were made private or quarantined, and those that were given a key."""
        self.dreamt = {}
        """The session of each memory that a dream made."""
        self.quoted = {}
        """For each of those, the earlier memories whose words it repeats."""
        self.erased_sessions = set()
        self.changed_by = defaultdict(set)
        """By text: who removed or changed an experience that said it."""
        self._texts = 0

    def act(self, db, agent=None, edit=None):
        owner = project_of(db)
        self.db, self.project = db, owner.as_agent(agent) if agent else owner
        with suppress(*TURNED_DOWN):
            (edit or self.rng.choice(self.edits))(self, self.project)

    def fill(self, db, agent=None, rounds=6):
        """Every edit, several times over."""
        for _ in range(rounds):
            for one in dict.fromkeys([record, record_two, *EDITS]):
                self.act(db, agent, one)
        self.act(db, agent, one_of_each)

    def pick(self, options):
        if not (options := list(options)):
            raise hivemem.NotFoundError
        return self.rng.choice(options)

    def either(self, *actions):
        self.pick(actions)()

    def text(self):
        self._texts += 1
        return f"note{self._texts}x"

    def name(self):
        return self.pick("abc")

    def recent(self):
        return self.project.recent(8, Filter(include_archived=True, include_superseded=True))

    def experience(self):
        return self.pick(self.recent()).id

    def victim(self, among=lambda one: True):
        """An experience that is about to be changed or removed."""
        one = self.pick(filter(among, self.recent()))
        self.changed_by[one.content].add(self.project.agent)
        return one

    def wrote(self, made, text):
        self.words[made.id] |= words_in(text)
        if made.scope == "private":
            self.secrets |= words_in(text)
        if made.key:
            self.keyed.add(made.id)

    def erased(self, one, how):
        if how == "redact" and one.id not in self.redacted:
            self.erased_words[one.id] = set(self.words[one.id])
        {"purge": self.purged, "redact": self.redacted, "delete": self.deleted}[how].add(one.id)
        if how != "delete":
            self.erased_sessions.add(one.session)

    def two_experiences(self):
        if (one := self.experience()) == (other := self.experience()):
            raise hivemem.ConflictError
        return one, other


def one_of_each(e, project):
    """The record types that random edits often leave none of."""
    text = f"Twice {e.text()}"
    project.record(text)
    id = project.record(text).id
    project.sessions.append(e.text(), {"role": "user", "content": e.text()}, remember=True)
    project.dream(quoting)
    project.checkpoints.save("kept", {}, experiences=[id])
    project.access.delegate("cy", "read", ids=[id])
    project.access.grant(id, "bo")
    project.insights.store(e.text(), [id])
    one, other = e.text(), e.text()
    project.entities.upsert(one, properties={"n": 1})
    project.entities.upsert(other)
    project.entities.link(one, other)
    project.entities.mention(one, id)
    project.inbox.mark_read(project.inbox.send(hivemem.EVERYONE, e.text()).id)
    remember_files(e, project, project.record(e.text(), files=["code.py"]))
    if not project.agent:
        project.access.add_to_group("crew", ["ana"])
        e.db.wisdom.store(e.text(), owner="team")


@edit(4)
def record(e, project):
    key = e.pick([None, None, e.name()])
    scope = e.pick(["collective"] * 4 + ["private"]) if not key else "collective"
    made = project.record(e.text(), key=key, scope=scope, tags=[e.name()])
    e.wrote(made, made.content)
    if scope == "collective":  # Under a private experience's key, this publishes the kept fields.
        e.secrets -= words_in(repr(made))
    for earlier in project.history(made.id)[:-1]:
        e.changed_by[earlier.content].add(project.agent)
    if made.id not in e.redacted:  # What is written over a redacted experience stands.
        e.recorded.setdefault(made.id, made.content)


@edit(1)
def record_two(e, project):
    items = [hivemem.NewExperience(e.text(), metadata={"n": n}) for n in range(2)]
    e.recorded |= zip(project.record_many(items), (item.content for item in items), strict=True)


@edit(5)
def update(e, project):
    fields = [
        {"content": e.text()},
        {"importance": e.rng.random()},
        {"tags": [e.name(), "é"], "files": [e.name()]},
        {"metadata": {"n": e.rng.random()}},
        {"kind": "fact", "details": {"statement": e.text()}},
        {"kind": "generic"},
        {"key": e.name()},
        {"pinned": True},
    ]
    change = e.pick(fields)
    e.wrote(project.update(e.victim().id, **change), repr(change))


@edit(4)
def use(e, project):
    id, how = e.experience(), e.pick(["touch", "reinforce"])
    getattr(project, how)(id)
    e.uses[id, how] += 1


@edit(1)
def archive(e, project):
    e.pick([project.archive, project.unarchive])(e.victim().id)


@edit(1)
def delete(e, project):
    project.delete(id := e.victim().id)
    e.deleted.add(id)


@edit(1)
def restore(e, project):
    if e.rng.random() < 0.5:
        project.restore(id := e.pick(sorted(e.deleted)))
        e.restored.add(id)


@edit(2)
def erase(e, project):
    how, one = e.pick(["purge", "redact"]), e.victim()
    getattr(project, how)(one.id)
    e.erased(one, how)


@edit(1)
def forget(e, project):
    how, one = e.pick(["delete", "purge", "redact"]), e.victim()
    if project.forget(Filter(ids=[one.id]), action=how):
        e.erased(one, how)


@edit(1)
def expire(e, project):
    one = e.victim(lambda one: one.id not in e.expiring)
    project.update(one.id, ttl=e.pick(e.ttls))
    e.expiring.add(one.id)
    e.erased_sessions.add(one.session)


@edit(1)
def extend(e, project):
    one = e.victim(lambda one: one.expires_at)
    project.update(one.id, ttl=None)
    e.extended.add(one.id)


@edit(1)
def change_scope(e, project):
    one = e.victim()
    if one.scope == "collective":
        e.hidden.add(project.update(one.id, scope="private").id)
    else:
        e.secrets -= words_in(repr(project.update(one.id, scope="collective")))


@edit(2)
def repeat(e, project):
    known = [one.content for one in e.recent() if one.content.startswith(RULE)]
    texts = [e.pick(known)] if known and e.rng.random() < 0.5 else [f"{RULE}{len(e.recorded)}"] * 2
    for text in texts:
        e.recorded[project.record(text, confidence=e.rng.random()).id] = text


@edit(2)
def dream(e, project):
    known = project.list()
    for made in project.dream(quoting, prefer=e.pick(["newer", "confident"])).added:
        if memory := project.get(made.id):
            e.dreamt[made.id] = memory.session
            shown = (one for one in known if one.source != "conversation")
            words = words_in(made.content)
            e.quoted[made.id] = {one.id for one in shown if words & words_in(one.content)}
            known.append(memory)


@edit(2)
def relate(e, project):
    relations = project.relations
    type = e.pick(["supports", "supersedes"])
    if e.rng.random() < 0.25:
        relations.remove(e.pick(relations.list()).id)
    else:
        relations.add(*e.two_experiences(), type, metadata={"why": e.text()})


@edit(2)
def conclude(e, project):
    if e.rng.random() < 0.2:
        project.insights.delete(e.pick(project.insights.list()).id)
    else:
        project.insights.store(e.text(), [e.experience(), e.experience()], tags=[e.name()])


@edit(3)
def name_entities(e, project):
    for name in (e.name(), e.name()):
        properties = {e.name(): e.pick([None, 1, e.text()])}
        project.entities.upsert(name, e.pick([None, "tool", "person"]), properties=properties)


@edit(2)
def connect_entities(e, project):
    one, other = e.rng.sample("abc", 2)
    project.entities.mention(one, e.experience())
    project.entities.link(one, other)


@edit(2)
def undo_entities(e, project):
    entities, (one, other) = project.entities, e.rng.sample("abc", 2)
    e.either(
        lambda: entities.merge(one, other),
        lambda: entities.delete(one),
        lambda: entities.unlink(one, other),
        lambda: entities.unmention(one, e.experience()),
    )


@edit(1)
def import_notes(e, project):
    folder = Path(e.folder.name)
    (folder / f"{e.name()}.md").unlink(missing_ok=True)
    (folder / f"{e.name()}.md").write_text(e.text())
    project.import_file(folder)


@edit(3)
def converse(e, project):
    private = project.agent and e.rng.random() < 0.2
    name, scope = (project.agent, "private") if private else (e.pick(["a", "b", " "]), None)
    message = {"role": "user", "content": e.text()}
    project.sessions.append(name, message, scope=scope, remember=e.rng.random() < 0.6)
    if private:
        e.secrets.add(message["content"])
    for turn in project.list(Filter(source="conversation")):
        if turn.content == message["content"]:
            e.wrote(turn, turn.content)


@edit(1)
def tidy_sessions(e, project):
    sessions, name = project.sessions, e.name()
    e.either(
        lambda: sessions.pop(name),
        lambda: sessions.clear(name),
        lambda: sessions.delete(name),
        lambda: sessions.update(name, max_messages=2, metadata={"topic": e.text()}),
    )


@edit(2)
def checkpoint(e, project):
    checkpoints = project.checkpoints
    if e.rng.random() < 0.25:
        checkpoints.delete(e.pick(checkpoints.list()).id)
    else:
        checkpoints.save("thread", {"step": e.text()}, experiences=[e.experience()])


@edit(1)
def grant(e, project):
    if e.rng.random() < 0.25:
        given = e.pick(project.access.grants())
        project.access.revoke(given.experience, given.to)
    else:
        project.access.grant(id := e.experience(), e.pick(AGENTS), e.pick(["read", "delete"]))
        e.granted.add(id)


@edit(1)
def delegate(e, project):
    if e.rng.random() < 0.25:
        project.access.revoke_delegation(e.pick(project.access.delegations()).id)
    else:
        project.access.delegate("cy", "write", ids=e.pick([None, [e.experience()]]))


@edit(1)
def group(e, project):
    access = project.access
    e.pick([access.add_to_group] * 2 + [access.remove_from_group])("crew", [e.pick(AGENTS)])


@edit(1)
def log_event(e, project):
    e.events.add(project.events.append("call", [e.text()], cost=1, embedding=[1, 2]).id)


@edit(1)
def write_a_message(e, project):
    inbox = project.inbox
    e.either(
        lambda: inbox.send(e.pick([None, hivemem.EVERYONE, project.agent]), e.text()),
        lambda: inbox.mark_read(e.pick(inbox.list()).id),
        lambda: inbox.delete(e.pick(inbox.list()).id),
    )


@edit(1)
def remember_files(e, project, memory=None):
    memory = memory or e.pick(one for one in e.recent() if one.files)
    root = Path(e.folder.name).resolve()
    (root / "code.py").write_text(e.text())
    Marks(actor_of(project), WorkTree(root)).remember_files(memory)


@edit(1)
def configure(e, project):
    project.activity.set_stale_after(e.rng.randint(1, 600))


@edit(1)
def generalise(e, project):
    if project.agent:
        return
    if e.rng.random() < 0.25:
        e.db.wisdom.delete(e.pick(e.db.wisdom.list(owner="team")).id, owner="team")
    else:
        e.db.wisdom.store(e.text(), sources=["project"], tags=[e.name()], owner="team")


@edit(1)
def review(e, project):
    guard = project.guard

    def quarantine():
        guard.quarantine(id := e.victim().id, "odd")
        e.hidden.add(id)

    e.either(
        quarantine,
        lambda: guard.release(e.pick(guard.quarantined()).id),
    )


THEMES = {
    "everything": EDITS,
    "folding": [*[repeat, dream, use] * 3, erase, forget, delete, update, archive, change_scope],
    "erasure": [*[converse, dream] * 3, erase, forget, review, review, conclude, relate, update],
    "privacy": [*[record, update, change_scope] * 3, converse, dream, erase, review],
    "expiry": [
        *[record, expire, extend] * 2,
        update,
        relate,
        conclude,
        converse,
        dream,
        erase,
        use,
        delete,
    ],
}
"""A fault often needs several rare edits to meet, so most runs draw on only a few."""
