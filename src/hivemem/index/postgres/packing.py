"""Float32 vectors to and from pgvector's binary form, bit for bit."""

import struct
from array import array

from hivemem.index.protocol import Floats
from hivemem.sql.postgres.values import Vector

HEADER = struct.Struct(">H2x")


def packed(vector: Floats) -> Vector:
    return Vector(HEADER.pack(len(vector)) + vector.astype(">f4").tobytes())


def unpacked(sent: bytes) -> bytes:
    """Little-endian float32, from the result of `vector_send`."""
    numbers = array("I", sent[HEADER.size :])
    numbers.byteswap()
    return numbers.tobytes()
