"""Why a position is lost. The coach finds a blockage, and a review or a puzzle's notes keep it."""

from typing import NamedTuple

from .goals import StoredCard


class Blockage(NamedTuple):
    """A card that can never be uncovered, which the game cannot be won without."""

    # It is None if only face-down cards are out of reach.
    buried: StoredCard | None
    # A card above it that can never be moved off it.
    blocker: StoredCard
    # The face-up cards in the columns that the blocker could have gone on.
    places: tuple[StoredCard, ...]
    # The blocker itself is what is wrong, whatever lies under it: it can never be paired.
    lacks_partner: bool = False
