"""Telling whether one copy of an attempt is an earlier state of another, or the two have gone different ways.

An export makes a copy of an attempt, and both copies may then be played on. So an attempt keeps its lineage: a token
for each stretch of play in one record, with the time of that stretch's last move, as in `3fa9@1700 c01d@1900 77be`.
The last stretch has no time while it is still being played. A copy's stretches are all closed, so that playing on from
it opens one with a new token.
"""

from .records import AttemptRow

PATTERN = r"^[0-9a-f]{16}@[0-9]{1,15}( [0-9a-f]{16}@[0-9]{1,15})*$"


def is_closed(lineage: str) -> bool:
    return "@" in lineage.rpartition(" ")[2]


def closed(lineage: str, played_at: int) -> str:
    """The lineage for a copy."""
    return lineage if is_closed(lineage) else f"{lineage}@{played_at}"


def descends_from(later: AttemptRow, earlier: AttemptRow) -> bool:
    """Whether `later` has been in the state of `earlier`, or still is."""
    *shared, (token, until) = _stretches(earlier)
    stretches = _stretches(later)
    if len(stretches) <= len(shared) or stretches[: len(shared)] != shared:
        return False
    later_token, later_until = stretches[len(shared)]
    return later_token == token and later_until >= until


def _stretches(attempt: AttemptRow) -> list[tuple[str, int]]:
    parts = (stretch.partition("@") for stretch in closed(attempt.lineage, attempt.played_at).split())
    return [(token, int(until)) for token, _, until in parts]
