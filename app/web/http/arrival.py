"""What `/proxy-check` answers, and `kabal doctor` reads."""

from pydantic import BaseModel

# It is more than one part of an ordinary export.
LARGEST_TRIAL_UPLOAD = 16_000_000
# A move takes less than a character in a replay's link, and an attempt has at most this many moves.
LONGEST_PADDING = 20_000


class Arrival(BaseModel):
    """How one request reached Kabal."""

    # Absolute links begin with these two.
    origin: str
    root: str
    # The rate limits count the request under this.
    address: str
    scheme: str
    has_trusted_proxy: bool
    has_forwarded_host: bool
    has_forwarded_proto: bool
    forwarded_for_entries: int
