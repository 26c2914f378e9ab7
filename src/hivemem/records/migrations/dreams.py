"""Gives the dreams of format 1 what is known of their sources."""

from hivemem.kernel.store import Store
from hivemem.sql.engine import Tx


def index_sources(store: Store, tx: Tx) -> None:
    """Their `derived_from` relations name some. Only the index is filled, so nothing is logged."""
    tx.execute(
        "INSERT INTO derivation_sources (cid, experience, source)"
        " SELECT r.cid, r.source, r.target FROM relations r"
        " JOIN experiences e ON e.cid = r.cid AND e.id = r.source"
        " JOIN experiences t ON t.cid = r.cid AND t.id = r.target"
        " WHERE r.type = 'derived_from' AND e.source = 'dream' AND t.source = 'conversation'"
        " AND e.session = t.session AND (r.agent IS NULL OR r.agent = e.agent)"
    )
