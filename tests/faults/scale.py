"""How much of each fault to try. `HIVEMEM_FAULTS=long` asks for the long form."""

import os

LONG = os.environ.get("HIVEMEM_FAULTS") == "long"


def scaled(short, long):
    return long if LONG else short
