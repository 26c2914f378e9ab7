"""Where the passages of long experiences begin and end."""

from typing import NamedTuple

from hivemem.sql.table import Table


class PassagesRow(NamedTuple):
    num: int
    spans: str
    """A JSON list with the start and the end of each passage, in characters."""


PASSAGES = Table("passages", PassagesRow, key=("num",))
