"""The machine's steps. Each throws dice for a call, which the world makes and judges."""

import warnings

from hivemem import NewExperience
from tests.machine.dice import ENTITIES, GROUPS, SCOPES, SESSIONS, TAGS
from tests.machine.rights import AGENTS, PERMISSIONS
from tests.machine.writes import POISON


def on_item(world, dice, path, test=None):
    id = dice.id(test=test)
    world.write(world.likely_agent(dice, id), path, id)


def record(world, dice):
    corrected = {"supersedes": dice.id()} if dice.chance(0.25) else {}
    world.write(dice.agent(), "record", dice.text(), **corrected, **dice.fields(0.6))


def record_many(world, dice):
    drafts = [NewExperience(dice.text(), **dice.fields(0.4)) for _ in range(dice.randint(0, 6))]
    world.write(dice.agent(), "record_many", drafts)


def update(world, dice):
    id = dice.id()
    given = dice.fields(0.25) | ({"content": dice.text()} if dice.chance(0.5) else {})
    version = dice.choice((None, None, None, 1, 2))
    world.write(world.likely_agent(dice, id), "update", id, expected_version=version, **given)


def use(world, dice):
    on_item(world, dice, dice.choice(("touch", "reinforce")))


def hide(world, dice):
    on_item(world, dice, dice.choice(("archive", "delete")))


def bring_back(world, dice):
    if dice.chance(0.5):
        on_item(world, dice, "unarchive", lambda item: item.archived)
    else:
        on_item(world, dice, "restore", lambda item: item.deleted_at)


def erase(world, dice):
    on_item(world, dice, dice.choice(("redact", "purge")))


def forget(world, dice):
    action = dice.choice(("archive", "delete", "redact", "purge"))
    where = dice.filter(least=2)
    world.write(dice.agent(), "forget", where, action=action, dry_run=dice.chance(0.4))


def guard(world, dice):
    agent = None if dice.chance(0.9) else dice.agent()
    suspect = dice.id(test=lambda item: item.quarantine_reason)
    match dice.randrange(6):
        case 0 if dice.chance(0.7):
            world.write(agent, "guard.enable", phrases=[POISON])
        case 0:
            world.write(agent, "guard.disable")
        case 1 | 2:
            world.write(agent, "guard.quarantine", dice.id(), "suspect")
        case _:
            world.write(agent, dice.choice(("guard.release", "guard.reject")), suspect)


def grant(world, dice):
    """Whoever is given a right soon tries to pass it on, which makes chains and cycles."""
    id = dice.id(test=lambda item: item.scope == "private")
    for _ in range(dice.randint(1, 3)):
        agent, terms = world.likely_agent(dice, id), (dice.grantee(), dice.choice(PERMISSIONS))
        world.write(agent, "access.grant", id, *terms, expires_at=dice.expiry())


def delegate(world, dice):
    id = dice.id(test=lambda item: item.scope == "private")
    agent = world.likely_agent(dice, id)
    for _ in range(dice.randint(1, 2)):
        terms = dice.choice(AGENTS), dice.choice(PERMISSIONS)
        part = dice.choice(
            ({}, {"tag": dice.choice(TAGS)}, {"ids": [id]}, {"ids": [id, dice.id()]})
        )
        limits = {"depth": dice.randint(0, 2), "expires_at": dice.expiry()}
        world.write(agent, "access.delegate", *terms, **limits, **part)
        agent = terms[0]


def revoke(world, dice):
    if given := world.model.tables["grant"].get(dice.id("grant")):
        agent = dice.choice((given.by, dice.agent()))
        world.write(agent, "access.revoke", given.experience, given.to)
    else:
        world.write(dice.agent(), "access.revoke", dice.id(), dice.grantee())


def revoke_delegation(world, dice):
    world.write(
        dice.choice((None, dice.agent())), "access.revoke_delegation", dice.id("delegation")
    )


def regroup(world, dice):
    path = "access.add_to_group" if dice.chance(0.65) else "access.remove_from_group"
    agent = None if dice.chance(0.9) else dice.agent()
    world.write(agent, path, dice.choice(GROUPS), dice.choice(AGENTS))


def relate(world, dice):
    """Along a trail that may come back to its start, for chains and cycles of corrections."""
    agent, type = dice.agent(), dice.choice(("supersedes", "supersedes", "supports"))
    trail = [dice.id() for _ in range(dice.randint(2, 3))]
    for source, target in zip(trail, trail[1:] + trail[:1] * dice.chance(0.2), strict=False):
        world.write(agent, "relations.add", source, target, type)


def conclude(world, dice):
    sources = [dice.id() for _ in range(dice.randint(1, 2))]
    world.write(dice.agent(), "insights.store", dice.text(), sources)


def withdraw(world, dice):
    entity, path = dice.choice((("relation", "relations.remove"), ("insight", "insights.delete")))
    world.write(dice.agent(), path, dice.id(entity))


def mention(world, dice):
    world.write(dice.agent(), "entities.mention", dice.choice(ENTITIES), dice.id())


def cache(world, dice):
    key = {"model": "m", "prefix": dice.choice(TAGS)}
    world.write(dice.agent(), "cache.put", dice.randbytes(4), **key, sources=[dice.id()])


def converse(world, dice):
    """The owner stays out: a name that several agents keep in private is ambiguous to it."""
    chat = [{"role": role, "content": dice.text()} for role in ("user", "assistant")]
    name, scope = dice.choice(SESSIONS), dice.choice((None, *SCOPES))
    world.write(dice.choice(AGENTS), "sessions.append", name, chat, scope=scope)


def work(world, dice):
    world.write(dice.agent(), "activity.register", dice.text())
    world.write(dice.agent(), "events.append", "step", dice.text())


def coordinate(world, dice):
    world.write(dice.agent(), "claims.acquire", dice.choice(TAGS), dice.span())
    with warnings.catch_warnings(action="ignore"):  # The recipient may not have been seen yet.
        world.write(dice.agent(), "inbox.send", dice.grantee(), dice.text())
    world.write(
        dice.agent(), "inbox.mark_read", dice.choice([*world.model.tables["inbox_message"]])
    )


def save(world, dice):
    held = dice.choice((None, [dice.id(), dice.id()]))
    world.write(dice.agent(), "checkpoints.save", "run", {"at": dice.text()}, experiences=held)


def wait(world, dice):
    world.model.now += dice.span()


def compact(world, dice):
    world.compact(**dice.choice(({}, {"keep_changes": 0}, {"keep_versions": dice.randint(0, 1)})))


def reopen(world, dice):
    world.reopen(dice.randrange(2))


WRITES = [
    *(record, record_many, update, use, hide, bring_back, erase, forget, guard),
    *(grant, delegate, revoke, revoke_delegation, regroup),
    *(relate, conclude, withdraw, mention, cache, converse, work, coordinate, save),
]
CHORES = [wait, compact, reopen]
