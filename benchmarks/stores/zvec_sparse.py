"""zvec with the sparser graph of its reference's example, but without its quantisation."""

from typing import Any, ClassVar

from benchmarks.stores import zvec


class Store(zvec.Store):
    graph: ClassVar[dict[str, Any]] = {
        "m": 16,
        "ef_construction": 200,
        "use_contiguous_memory": True,
    }
