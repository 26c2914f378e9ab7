"""`hivemem dream`."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

import click

from hivemem.api.collective import Collective
from hivemem.cli import options, output, values
from hivemem.cli.target import Target
from hivemem.embed.endpoint import Endpoint
from hivemem.errors import HivememError
from hivemem.flows.dream import PREFERENCES
from hivemem.model.dream import DreamReport

KEY_VARIABLE = "HIVEMEM_LLM_API_KEY"


@options.command(context_settings={"show_default": True})
@click.option("--base-url", metavar="URL", help="An OpenAI-compatible API, up to its /v1.")
@click.option("--model", help=f"The chat model there. Its key is read from {KEY_VARIABLE}.")
@click.option("--instructions", help="Your own words to the model, on what to remember.")
@click.option("--timeout", type=values.DURATION, default="2m", help="Wait so long for a reply.")
@click.option("--idle", type=values.DURATION, help="Go on, and dream after each lull this long.")
@click.option("--max-sessions", type=click.IntRange(0), default=20, help="Sessions in one run.")
@click.option("--min-confidence", type=float, default=0.3, help="Drop insights below this.")
@click.option(
    "--max-entries", type=click.IntRange(1), help="Remove the weakest memories past this."
)
@click.option(
    "--prefer", type=click.Choice(PREFERENCES), default="newer", help="Which duplicate stays."
)
@click.option("--dry-run", is_flag=True, help="Only report.")
def command(
    target: Target,
    base_url: str | None,
    model: str | None,
    timeout: timedelta,
    idle: timedelta | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Turn new sessions into memories, and fold near-duplicates.

    `hivemem restore` brings back whatever it removes.

    Example: hivemem dream --dry-run
    """
    if bool(base_url) != bool(model):
        raise click.UsageError("give both --base-url and --model, or neither")
    if idle is not None and (settings["dry_run"] or not idle):
        raise click.UsageError("--idle must be above zero, and cannot go with --dry-run")
    llm = _chat(base_url, model, timeout) if base_url and model else None
    collective = target.collective(write=not settings["dry_run"])

    def dream() -> DreamReport:
        report = collective.dream(llm, **settings)
        if idle is None or report.sessions_processed or report.removed or report.problems:
            _show(report, as_json)
        return report

    if idle is not None:
        with suppress(KeyboardInterrupt):
            output.note(f"Dreaming whenever {collective.name!r} is idle. Ctrl-C ends it.")
            _whenever_idle(collective, idle.total_seconds(), dream)
    elif dream().problems:
        raise click.ClickException("some sessions were left to be tried again")


def _whenever_idle(
    collective: Collective, seconds: float, dream: Callable[[], DreamReport]
) -> None:
    cursor, due = None, True
    while True:
        with collective.watch(cursor, timeout=seconds) as watch:
            changes = sum(1 for _ in watch)
            cursor = watch.cursor
        if due or changes:
            due = dream().sessions_pending > 0


def _chat(base_url: str, model: str, timeout: timedelta) -> Callable[[str], str]:
    key, seconds = os.environ.get(KEY_VARIABLE), timeout.total_seconds()
    endpoint = Endpoint(base_url, api_key=key, timeout=seconds, error=HivememError)

    def ask(prompt: str) -> str:
        body = {"model": model, "messages": [{"role": "user", "content": prompt}]}
        reply = endpoint.post("chat/completions", body)
        try:
            content: str = reply["choices"][0]["message"]["content"] or ""
        except (LookupError, TypeError):
            raise HivememError(f"the reply from {endpoint.base_url} holds no message") from None
        return content

    return ask


def _show(report: DreamReport, as_json: bool) -> None:
    for problem in report.problems:
        output.note(problem)
    if as_json:
        output.print_json(report)
        return
    changes = [("add", report.added), ("remove", report.removed)]
    changes += [("supersede", report.superseded), ("confirm", report.confirmed)]
    if rows := [(verb, one.id, one.reason, one.content) for verb, some in changes for one in some]:
        output.table(("change", "id", "reason", "content"), rows)
    output.say(
        f"{'Dry run of' if report.dry_run else 'Consolidated'}"
        f" {output.counted(report.sessions_processed, 'session')}: {report.entries_added:,} added,"
        f" {report.entries_removed:,} removed, {report.sessions_pending:,} still to read."
    )
