"""The present time, in the forms that are stored, and the date where a player is."""

import time
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

# Each date begins first in the Line Islands.
EARLIEST_ZONE = timezone(timedelta(hours=14))


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def today(zone: tzinfo = UTC) -> date:
    return datetime.fromtimestamp(now() // 1000, zone).date()


def start_of_today(zone: tzinfo) -> int:
    """In milliseconds since 1970. Where daylight saving skips midnight, this is the moment of the change."""
    midnight = datetime.combine(today(zone), datetime.min.time(), zone)
    return int(midnight.timestamp()) * 1000


@lru_cache(maxsize=1024)
def zone_named(name: str) -> tzinfo:
    """A zone such as Europe/Oslo, or UTC if there is none of that name."""
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC
