"""The deals on which the solver is measured, and how far a share of them can be trusted."""

import math

# Nothing is fitted on these. The deals for fitting start at 10^12.
FIRST_DEAL = 7_000_001


def deal_numbers(game, count=1000):
    """A game with two decks takes longer, and gets a fifth as many."""
    return range(FIRST_DEAL, FIRST_DEAL + (count if game.decks == 1 else count // 5))


def wilson_interval(wins, count):
    """The 95 % confidence interval for a share."""
    z = 1.96
    share = wins / count
    centre = share + z**2 / (2 * count)
    spread = z * math.sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
    scale = 1 + z**2 / count
    return (centre - spread) / scale, (centre + spread) / scale


def winnable_interval(won, undecided, count):
    """Undecided deals count as lost at the low end, and as won at the high end."""
    low, _ = wilson_interval(won, count)
    _, high = wilson_interval(won + undecided, count)
    return low, high
