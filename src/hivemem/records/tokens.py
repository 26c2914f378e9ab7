"""The tokens that a database's server accepts. Backups hold them; dumps and replicas do not."""

import hashlib
import json
from typing import NamedTuple

from hivemem.model.ids import to_uuid
from hivemem.model.times import to_datetime
from hivemem.model.token import Token
from hivemem.model.validate import to_json
from hivemem.sql.engine import Tx
from hivemem.sql.table import Table


class TokenRow(NamedTuple):
    hash: bytes
    id: bytes
    name: str | None
    agent: str | None
    collectives: str
    """A JSON list of names, or null for all."""
    writable: int
    created_at: int
    prefixes: str | None = None
    """A JSON list, if it has any."""
    expires_at: int | None = None


TOKENS = Table("tokens", TokenRow, key=("hash",), shared=True)


def hash_of(secret: str) -> bytes:
    """A secret is 256 random bits, which a salt or a slow hash would not make harder to guess."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def find(tx: Tx, hash: bytes) -> Token | None:
    rows = tx.rows(f"{TOKENS.select_sql} WHERE r.hash = ?", (hash,))
    return to_token(TokenRow._make(rows[0])) if rows else None


def listed(tx: Tx) -> list[Token]:
    return [to_token(TokenRow._make(row)) for row in tx.rows(f"{TOKENS.select_sql} ORDER BY r.id")]


def remove(tx: Tx, id_or_hash: bytes) -> bool:
    return bool(tx.execute("DELETE FROM tokens WHERE id = ? OR hash = ?", (id_or_hash,) * 2))


def remove_expired(tx: Tx, now: int) -> None:
    tx.execute("DELETE FROM tokens WHERE expires_at <= ?", (now,))


def to_token(row: TokenRow) -> Token:
    names = json.loads(row.collectives)
    return Token(
        id=to_uuid(row.id),
        name=row.name,
        agent=row.agent,
        collectives=None if names is None else tuple(names),
        write=bool(row.writable),
        created_at=to_datetime(row.created_at),
        prefixes=tuple(json.loads(row.prefixes or "[]")),
        expires_at=None if row.expires_at is None else to_datetime(row.expires_at),
    )


def rename_collective(tx: Tx, name: str, new_name: str | None) -> None:
    """Rename a collective in each token that names it or, given None, take it out.

    A token that is left with no collective and no prefix is revoked.
    """
    sql = (  # With a token for each user, it matters that only those which spell it are locked.
        "SELECT hash, collectives, prefixes FROM tokens"
        f" WHERE replace(collectives, ?, '') <> collectives ORDER BY hash {tx.dialect.for_update}"
    )
    for hash, stored, prefixes in tx.rows(sql, (to_json(name),)):
        names = json.loads(stored) or ()
        if name not in names:
            continue
        renamed = (new_name if one == name else one for one in names)
        left = list(dict.fromkeys(filter(None, renamed)))
        if left or prefixes:
            tx.execute("UPDATE tokens SET collectives = ? WHERE hash = ?", (to_json(left), hash))
        else:
            remove(tx, hash)
