"""`hivemem collectives`."""

import click

from hivemem.api.collectives import Collectives
from hivemem.cli import options, output
from hivemem.cli.target import checked_target

db_option = click.option("--db", **options.DB)


@click.group(cls=options.group_defaulting_to("list"))
def command() -> None:
    """List, rename and delete collectives, or set their language.

    Without a subcommand, it lists them.

    Example: hivemem collectives set-language default german
    """


@command.command("list")
@db_option
@options.as_json
def list_(db: str, as_json: bool) -> None:
    """List the database's collectives, by name."""
    found = _collectives(db, write=False).list()
    output.listing(found, as_json, "name embedder dimension owner created_at")


@command.command()
@click.argument("name")
@click.argument("new_name")
@db_option
@options.as_json
def rename(name: str, new_name: str, db: str, as_json: bool) -> None:
    """Rename a collective. Tokens follow it to the new name."""
    _collectives(db).rename(name, new_name)
    output.result({"name": new_name}, f"Renamed {name!r} to {new_name!r}.", as_json)


@command.command("set-language")
@click.argument("name")
@click.argument("language")
@db_option
@options.as_json
def set_language(name: str, language: str, db: str, as_json: bool) -> None:
    """Change a collective's language, and index it again."""
    _collectives(db).set_language(name, language)
    words = f"The language of {name!r} is {language}."
    output.result({"name": name, "language": language}, words, as_json)


@command.command()
@click.argument("name")
@db_option
@options.as_json
def delete(name: str, db: str, as_json: bool) -> None:
    """Erase a collective and everything in it. This cannot be undone."""
    _collectives(db).delete(name)
    output.result({"deleted": name}, f"Deleted {name!r}.", as_json)


def _collectives(db: str, *, write: bool = True) -> Collectives:
    return checked_target(db, None, None).database(write=write).collectives
