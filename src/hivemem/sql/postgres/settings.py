"""The statements that give a session, or one transaction, our settings.

Citus changes two things. It hands a setting on to its workers only if `SET LOCAL` made it. And
to choose a worker for any but the simplest statement it must see the arguments, which a forced
generic plan hides.
"""

from functools import lru_cache

from hivemem.sql.postgres.pipeline import Statement

Pairs = tuple[tuple[str, str], ...]

HAS_CITUS = "current_setting('citus.version', TRUE) IS NOT NULL"
"""Loading Citus takes a restart, so this never changes during a session."""
USUAL_PLANS = f"CASE WHEN {HAS_CITUS} THEN 'auto' ELSE 'force_generic_plan' END"
"""Every statement is written for an index, and should keep its plan at every size."""
PLANNING = {
    "enable_seqscan": "off",
    "random_page_cost": "1.1",  # The usual value for SSDs.
    "jit": "off",  # Compiling, like starting workers, costs more than our statements take.
    "max_parallel_workers_per_gather": "0",
}
CITUS = {  # A server without Citus ignores these.
    "citus.propagate_set_commands": "local",
    "citus.multi_shard_modify_mode": "sequential",  # One connection, so one snapshot, per worker.
    "citus.enable_unsafe_triggers": "on",  # Ours read only their own collective's rows.
}
WRITING = ("lock_timeout", "synchronous_commit")


@lru_cache(maxsize=64)
def set_config(settings: Pairs, *, local: bool) -> Statement:
    calls = ", ".join([f"set_config(?, ?, {local})"] * len(settings))
    return f"SELECT {calls}", [part for pair in settings for part in pair]


def usual_plans(*, local: bool) -> Statement:
    return f"SELECT set_config('plan_cache_mode', {USUAL_PLANS}, {local})", ()


@lru_cache(maxsize=256)
def set_local(settings: Pairs) -> list[Statement]:
    """The values go into the SQL unquoted, so they must never come from a caller."""
    return [(f"SET LOCAL {name} = '{value}'", ()) for name, value in settings]


def for_workers(settings: Pairs, *, writing: bool) -> list[Statement]:
    wanted = (*PLANNING, *WRITING) if writing else PLANNING
    return set_local(tuple(pair for pair in settings if pair[0] in wanted))
