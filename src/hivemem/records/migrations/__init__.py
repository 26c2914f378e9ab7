"""The steps from each version of the stored format to the next.

They all run in one transaction, so a migration that fails or is killed leaves the old version
whole. Once a version is released, what its steps do never changes.
"""

from typing import Any

from hivemem.index import indexes_for
from hivemem.kernel.collective_row import COLLECTIVES
from hivemem.kernel.experience_row import BY_SHORT_ID, EXPERIENCES, PINNED_INDEX
from hivemem.kernel.store import Store
from hivemem.records import cache, claims, inbox
from hivemem.records.collectives import RETIRED
from hivemem.records.dream import derivations, failures, folds
from hivemem.records.events import EVENTS
from hivemem.records.experiences import indexing
from hivemem.records.experiences.passages import PASSAGES
from hivemem.records.file_digests import FILE_DIGESTS
from hivemem.records.migrations import dreams, windows
from hivemem.records.migrations.steps import (
    Step,
    add_column,
    add_index,
    add_table,
    raise_fence,
    writes,
)
from hivemem.records.notes import NOTES
from hivemem.records.replication.peers import PEERS
from hivemem.records.sessions.messages import MESSAGES, USER_INDEX
from hivemem.records.sessions.sessions import SESSIONS
from hivemem.records.staging import STAGED
from hivemem.records.tokens import TOKENS
from hivemem.sql.engine import Tx
from hivemem.sql.older_format import Addition
from hivemem.sql.table import Table


def _index_keywords_again(store: Store, tx: Tx) -> None:
    for write in writes(store, tx):
        indexing.rebuild_keywords(write)


def _count_cached_bytes(store: Store, tx: Tx) -> None:
    total = "SELECT coalesce(sum(size), 0) FROM cache_entries WHERE cid = collectives.cid"
    tx.execute(f"UPDATE collectives SET cached = ({total})")


def _allow_erasing_events(store: Store, tx: Tx) -> None:
    for statement in tx.dialect.guard(EVENTS):
        tx.execute(statement)


_FENCED: tuple[Table[Any], ...] = (COLLECTIVES, RETIRED, PEERS, cache.ENTRIES)
VERSION_2 = [
    # New tables and columns come first, since the later steps read rows as they are now declared.
    add_column(COLLECTIVES, "passages"),
    add_column(COLLECTIVES, "corrected"),
    add_column(COLLECTIVES, "cached"),
    *(add_column(table, "fence") for table in _FENCED),
    add_column(MESSAGES, "user"),
    add_column(SESSIONS, "shared"),
    add_column(TOKENS, "prefixes"),
    add_column(TOKENS, "expires_at"),
    add_table(PASSAGES),
    add_table(STAGED),
    add_table(NOTES),
    add_table(folds.FOLDS),
    add_table(derivations.DERIVATIONS),
    add_table(derivations.SOURCES),
    add_table(failures.FAILURES),
    add_table(claims.CLAIMS),
    add_table(inbox.MESSAGES),
    add_table(inbox.RECEIPTS),
    add_table(FILE_DIGESTS),
    windows.KEY_ACTIVITY,
    add_index(EXPERIENCES, BY_SHORT_ID),
    Step(lambda store, tx: indexes_for(store.engine.name).vectors.allow_passages(tx)),
    add_index(EXPERIENCES, PINNED_INDEX),
    add_index(MESSAGES, USER_INDEX),
    Step(_allow_erasing_events),
    *map(raise_fence, _FENCED),
    Step(_index_keywords_again),
    Step(_count_cached_bytes),
    Step(dreams.index_sources),
]
STEPS = {2: VERSION_2}
"""The steps that lead to each version."""


def steps_since(version: int) -> list[Step]:
    return [step for target, steps in STEPS.items() if target > version for step in steps]


def added_since(version: int) -> list[Addition]:
    return [step.adds for step in steps_since(version) if step.adds]
