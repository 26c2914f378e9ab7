"""Lessons that a coding agent might record, and queries. Model-written and model-labelled.

Each entry is a lesson, a query in other words, and a query by identifier. The `{n}` in a lesson
takes several numbers, which gives near-identical lessons that only the identifier tells apart.
"""

from collections.abc import Iterator

LESSONS = """
pip fails with ERR_{n} when the proxy strips range headers; pass --no-cache-dir
  package installation breaks behind a corporate gateway | ERR_{n}
The flaky test in tests/api/test_orders_{n}.py depends on dict ordering; sort before asserting
  intermittent failure caused by unordered results | tests/api/test_orders_{n}.py
BUG-{n}: the scheduler fires twice when daylight saving ends; store times in UTC
  cron job ran two times after the clocks changed | what was BUG-{n} about
Migration {n}_add_index locks the users table; create the index CONCURRENTLY
  schema change blocked writes in production | migration {n}_add_index
Port {n} is taken by the metrics sidecar, so the dev server must bind another
  address already in use when starting locally | who listens on {n}
error[E{n}]: value moved into the closure; clone the Arc before spawning the thread
  rust ownership complaint with concurrency | E{n}
Set MAX_POOL_{n}=20 or workers exhaust the database connections under load
  too many clients connecting to postgres | MAX_POOL_{n}
CVE-2031-{n} affects the YAML loader; use safe_load and upgrade
  security vulnerability in config parsing | CVE-2031-{n}
The pod worker-{n} is OOMKilled because the JVM ignores its cgroup limit
  java container runs out of memory in kubernetes | why does worker-{n} die
Release v2.{n}.1 dropped the legacy auth header; send a bearer token instead
  login stopped working after the upgrade | changes in v2.{n}.1
parse_invoice_{n}() rounds with floats and loses cents; use Decimal
  money totals are slightly off | parse_invoice_{n}
S3 returns SlowDown on bucket logs-{n}; spread keys over prefixes and back off
  object storage is throttling our uploads | logs-{n} bucket
TS{n}: a property may be undefined after destructuring; narrow the type first
  typescript compiler warns about missing optional field | fix TS{n}
/etc/nginx/sites/app{n}.conf caps bodies at 1m, so large uploads get a 413
  big files are rejected by the reverse proxy | app{n}.conf
Commit a{n}fc broke the Windows build by hard-coding forward slashes
  path separators cause failure on another operating system | a{n}fc
Feature flag checkout_{n} must be off in staging or real cards are charged
  test environment billed actual customers | is checkout_{n} safe to enable
ORA-{n} means the snapshot is too old; shorten the report's transaction
  long running oracle query aborts | ORA-{n}
Queue jobs.retry.{n} has no dead-letter exchange, so poison messages loop for ever
  a bad task keeps being redelivered endlessly | jobs.retry.{n}
useEffect in Widget{n}.tsx lacks a dependency array and refetches on every render
  react component spams the backend with requests | Widget{n}.tsx
The certificate for node{n}.internal expires every 90 days and is renewed by hand
  tls handshake suddenly failing on a server | node{n}.internal
Terraform workspace prod-{n} keeps a stale state lock after a cancelled run; force-unlock it
  infrastructure deploy is stuck waiting | prod-{n} lock
Customer account {n} exports CSV with semicolons and a byte order mark
  spreadsheet import puts everything in one column | account {n}
Redis key cache:user:{n} never expires because SET overwrites the TTL; pass KEEPTTL
  stale profile data is served indefinitely | cache:user:{n}
Linker error LNK{n} comes from mixing debug and release runtimes
  visual studio build cannot combine libraries | LNK{n}
Endpoint /v1/reports/{n} makes one query per row; prefetch the related objects
  page is slow because of the n+1 problem | /v1/reports/{n}
Runner gpu-{n} needs the driver reloaded after a kernel update or CUDA finds no device
  graphics card not detected following a system patch | gpu-{n}
Kafka consumer group billing-{n} rebalances when a batch outlasts max.poll.interval.ms
  partitions keep getting reassigned during slow processing | billing-{n} consumer
Lint rule B{n} flags a mutable default argument shared between calls
  list parameter keeps its old contents in python | B{n}
Image layer {n} copies the whole repo before installing, which defeats the build cache
  docker rebuilds dependencies every time | layer {n}
Webhook hook_{n} is delivered at least once, so its handler needs an idempotency key
  duplicate orders created from repeated callbacks | hook_{n}
"""
SIBLINGS = 12


def _entries() -> Iterator[tuple[str, str, str]]:
    lines = LESSONS.strip().splitlines()
    for lesson, queries in zip(lines[::2], lines[1::2], strict=True):
        reworded, _, by_identifier = queries.strip().partition(" | ")
        yield lesson, reworded, by_identifier


def _numbers(entry: int) -> list[int]:
    return [1000 + (entry * SIBLINGS + sibling) * 7919 % 9000 for sibling in range(SIBLINGS)]


def reworded() -> tuple[list[str], dict[str, int]]:
    """One lesson of each family, and queries in other words with the place of their answer."""
    entries = list(_entries())
    lessons = [lesson.format(n=_numbers(at)[0]) for at, (lesson, _, _) in enumerate(entries)]
    return lessons, {query: at for at, (_, query, _) in enumerate(entries)}


def by_identifier(*, in_sentence: bool = False) -> tuple[list[str], dict[str, int]]:
    """Every lesson, and queries by identifier with the place of their answer."""
    lessons: list[str] = []
    answers = {}
    for at, (lesson, sentence, short) in enumerate(_entries()):
        query = f"{sentence}, {short}" if in_sentence else short
        for sibling, number in enumerate(_numbers(at)):
            if sibling % 4 == 0:
                answers[query.format(n=number)] = len(lessons)
            lessons.append(lesson.format(n=number))
    return lessons, answers
