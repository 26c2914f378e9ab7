"""Random edits of every kind of record, through the public API, with a ledger of what must last."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import hivemem
from hivemem import Filter
from tests.support.embedder import WordsEmbedder

AGENTS = ("ana", "bo")
EDITS = []
TURNED_DOWN = (hivemem.NotFoundError, hivemem.ConflictError, hivemem.PermissionDeniedError)


def project_of(db):
    return db.collective("project", embedder=WordsEmbedder(dimension=8), owner="team")


def edit(weight):
    def register(function):
        EDITS.extend([function] * weight)
        return function

    return register


class Editor:
    """Few names and keys are in use, so that databases which share an editor collide often."""

    def __init__(self, rng):
        self.rng = rng
        self.recorded = {}
        """The first words of each experience."""
        self.purged, self.redacted, self.deleted, self.restored = set(), set(), set(), set()
        self.uses = Counter()
        self.events = set()
        self.folder = TemporaryDirectory()
        """Of notes to import."""
        self._texts = 0

    def act(self, db, agent=None, edit=None):
        owner = project_of(db)
        self.db, self.project = db, owner.as_agent(agent) if agent else owner
        with suppress(*TURNED_DOWN):
            (edit or self.rng.choice(EDITS))(self, self.project)

    def fill(self, db, agent=None, rounds=6):
        """Every edit, several times over."""
        for _ in range(rounds):
            for one in dict.fromkeys([record, record_two, *EDITS]):
                self.act(db, agent, one)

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

    def experience(self):
        found = self.project.recent(8, Filter(include_archived=True, include_superseded=True))
        return self.pick(found).id

    def two_experiences(self):
        if (one := self.experience()) == (other := self.experience()):
            raise hivemem.ConflictError
        return one, other


@edit(4)
def record(e, project):
    key = e.pick([None, None, e.name()])
    scope = e.pick(["collective"] * 4 + ["private"]) if not key else "collective"
    made = project.record(e.text(), key=key, scope=scope, tags=[e.name()])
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
    project.update(e.experience(), **e.pick(fields))


@edit(4)
def use(e, project):
    id, how = e.experience(), e.pick(["touch", "reinforce"])
    getattr(project, how)(id)
    e.uses[id, how] += 1


@edit(1)
def archive(e, project):
    e.pick([project.archive, project.unarchive])(e.experience())


@edit(1)
def delete(e, project):
    project.delete(id := e.experience())
    e.deleted.add(id)


@edit(1)
def restore(e, project):
    if e.rng.random() < 0.5:
        project.restore(id := e.pick(sorted(e.deleted)))
        e.restored.add(id)


@edit(2)
def erase(e, project):
    how, ledger = e.pick([(project.purge, e.purged), (project.redact, e.redacted)])
    how(id := e.experience())
    ledger.add(id)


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
    message = {"role": "user", "content": e.text()}
    project.sessions.append(e.pick(["a", "b", " "]), message, remember=e.rng.random() < 0.3)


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
        project.access.grant(e.experience(), e.pick(AGENTS), e.pick(["read", "delete"]))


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
    e.either(
        lambda: guard.quarantine(e.experience(), "odd"),
        lambda: guard.release(e.pick(guard.quarantined()).id),
    )
