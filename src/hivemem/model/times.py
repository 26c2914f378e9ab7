"""Times are stored as whole microseconds since 1970 UTC, which both backends keep exactly."""

import time
from datetime import UTC, datetime, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
SECOND = 1_000_000


def now() -> int:
    return time.time_ns() // 1000


def to_micros(moment: datetime) -> int:
    return (moment - EPOCH) // MICROSECOND


def to_datetime(micros: int) -> datetime:
    return EPOCH + MICROSECOND * micros


def to_optional_datetime(micros: int | None) -> datetime | None:
    return None if micros is None else to_datetime(micros)


EARLIEST = to_micros(datetime.min.replace(tzinfo=UTC))
LATEST = to_micros(datetime.max.replace(tzinfo=UTC))
