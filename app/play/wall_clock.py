"""The present time, in the forms that are stored."""

import time
from datetime import UTC, date, datetime


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def today() -> date:
    """The date in UTC."""
    return datetime.now(UTC).date()
