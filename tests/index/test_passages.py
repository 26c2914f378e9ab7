"""An experience with many vectors is one hit, by its best vector, on every path."""

import numpy as np
import pytest

from hivemem import Filter
from hivemem.index.sqlite import stored
from hivemem.index.sqlite.nearest import nearest
from hivemem.kernel.filters import compile_filter
from hivemem.ranking.cosine import unit
from tests.support.long_texts import FACT, WindowedEmbedder, filler
from tests.support.vectors import finish_upkeep

pytestmark = pytest.mark.usefixtures("any_index")


@pytest.mark.parametrize("where", [Filter(), Filter(tags=["odd"])], ids=["all", "filtered"])
def test_each_hit_is_scored_by_its_best_vector_as_long_texts_come_and_go(db, where):
    embedder = WindowedEmbedder()
    notes = db.collective("notes", embedder=embedder)
    crowd = "\n\n".join(f"{FACT * 7} w{at}" for at in range(300))
    texts = [filler(1 + at % 3, seed=at) for at in range(40)]
    ids = [
        notes.record(text, tags=["odd"] * (at % 2)).id
        for at, text in enumerate([texts[0], crowd, *texts[1:]])
    ]
    query = unit(np.float32(embedder.embed([FACT])[0]))

    def check():
        finish_upkeep()
        with notes._actor.read() as view:
            keys, vectors = stored.read(view, stored.all_keys(view))
            found = nearest(view, query, 8, compile_filter(view, where))
            nums = stored.nums_of(view, keys)
        assert len({row.num for row, _ in found}) == 8
        for row, cosine in found:
            assert cosine == pytest.approx((vectors[nums == row.num] @ query).max(), abs=1e-6)
        return found[0][0].id

    assert check() == check() == ids[1].bytes
    notes.update(ids[1], content="Short now.")
    notes.update(ids[3], content=crowd)
    assert check() == check() == ids[3].bytes
