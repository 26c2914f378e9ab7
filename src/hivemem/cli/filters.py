"""The options that choose memories. Each decorator hands its command a `Filter` named `where`."""

from typing import Any

import click

from hivemem.cli import values
from hivemem.cli.options import bundle, option
from hivemem.cli.target import checked_target
from hivemem.model.filter import Filter
from hivemem.model.kinds import KINDS
from hivemem.model.patch import SCOPES, TIERS


def _filter(**given: Any) -> Filter:
    if given["ids"] or given["files"]:  # Short ids and typed paths depend on the target.
        typed = click.get_current_context().params
        target = checked_target(
            *(typed[f"target_{part}"] for part in ("db", "collective", "agent"))
        )
        given["ids"] = tuple(target.whole_ids(given["ids"]))
        given["files"] += tuple(target.file_names(given["files"]))
    return Filter(**{name: value for name, value in given.items() if value not in (None, ())})


_CONDITIONS = {
    "ids": option("--id", "Only this id (repeatable).", multiple=True),
    "keys": option("--key", "Only this key (repeatable).", multiple=True),
    "key_prefix": option("--key-prefix", "Only keys with this prefix."),
    "tags": option("--tag", "With any of these tags (repeatable).", multiple=True),
    "all_tags": option("--all-tags", "With all of these tags (repeatable).", multiple=True),
    "files": option("--file", "About any of these files (repeatable).", multiple=True),
    "file_globs": option(
        "--file-glob", "About a file like src/**/*.py (repeatable).", multiple=True
    ),
    "pinned": option("--pinned/--unpinned", "Only pinned ones, or only the others.", default=None),
    "kinds": option("--kind", "Of this kind (repeatable).", click.Choice(KINDS), multiple=True),
    "tiers": option("--tier", "In this tier (repeatable).", click.Choice(TIERS), multiple=True),
    "agent": option("--by", "Recorded by this agent."),
    "user": option("--user", "About this user."),
    "task": option("--task", "From this task."),
    "session": option("--session", "From this session."),
    "speaker": option("--speaker", "Said by this speaker."),
    "source": option("--source", "From this source."),
    "scope": option("--scope", "In this scope.", click.Choice(SCOPES)),
    "min_importance": option("--min-importance", "At least this important.", float),
    "min_confidence": option("--min-confidence", "At least this confident.", float),
    "since": option("--since", "Created since 2024-03-15, or 7d ago.", values.PAST_TIME),
    "until": option("--until", "Created before this time.", values.PAST_TIME),
    "metadata": option("--metadata", 'Metadata like {"pages": {"$gt": 3}}.', values.OBJECT),
}
_STATES = {
    "include_archived": option("--include-archived", "Archived ones too.", is_flag=True),
    "include_deleted": option("--include-deleted", "Deleted ones too.", is_flag=True),
}
_SUPERSEDED = option("--include-superseded", "Superseded ones too.", is_flag=True)

in_any_state = bundle("where", _filter, _CONDITIONS)
"""For a command that decides for itself whether archived and deleted memories count."""
for_listing = bundle("where", _filter, _CONDITIONS | _STATES)
"""A listing always shows superseded memories."""
for_searching = bundle(
    "where", _filter, _CONDITIONS | _STATES | {"include_superseded": _SUPERSEDED}
)
