"""Compares what databases hold, row by row, for every kind of record."""

from hivemem.flows.dump import contents
from hivemem.flows.transfer.parcel import Parcel


def held(db, *, stamps=True):
    """Everything durable, by collective, kind and id. Only the index numbers are left out."""
    found, store = {}, db._store
    with store.engine.read() as tx:
        for part in contents.parts(store, tx, None, None):
            if isinstance(part, contents.Opening):
                name = part.identity[:2]
                found[name] = part.identity.source
            elif isinstance(part, Parcel):
                for record_type, tombstones in part.tombstones.items():
                    found |= {
                        (name, record_type.entity, id): stamp for id, stamp in tombstones.items()
                    }
                for record_type, records in part.records.items():
                    for row, clocks, vector, _, split in records:
                        fields = {**row._asdict(), "num": None, "vector": vector, "split": split}
                        found[name, record_type.entity, row.id] = (fields, stamps and clocks)
    return found


def kinds_in(state):
    """The kinds of which `held` found a record. A tombstone does not count."""
    return {key[1] for key, found in state.items() if len(key) == 3 and isinstance(found, tuple)}


def sync(db, peer, **plan):
    with db.replication.manager(peer, **plan) as manager:
        return manager.sync_once()
