"""Conditions that several tables share. Each is on a row with the alias `r`."""

from hivemem.kernel.view import View
from hivemem.sql.clause import Clause, every


def having(**values: object) -> Clause:
    """Each named column holds its value. A value of None asks for nothing."""
    given = ((name, value) for name, value in values.items() if value is not None)
    return every(Clause(f'r."{name}" = ?', value) for name, value in given)


def own(view: View) -> Clause:
    """An agent's own rows or, for the owner, all."""
    return having(agent=view.agent)
