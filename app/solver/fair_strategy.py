"""What guides the fair player in a game."""

from functools import cache

from ..measurements import network_for, strategy_for
from ..rules import Game
from ..rules.mechanics import WholeRuns
from .native.encoding import encode_named_weights, encode_network
from .native.library import CData, ffi

# The order in which it looks through positions for plans. None of these features depends on a face-down card.
_ORDERING = {
    "FEATURE_COLUMN_CARDS": 2,
    "FEATURE_SEQUENCE_BREAKS": 12,
    "FEATURE_WEAK_BUILDS": 8,
    "FEATURE_OCCUPIED_COLUMN": 12,
    "FEATURE_CARDS_ON_HIDDEN": 1,
    "FEATURE_CELL_CARDS": 12,
    "FEATURE_TALON_CARDS": 6,
    "FEATURE_DEPTH": 20,
}
# Where whole runs go home, much tidying comes before each new card, so it looks deeper.
_WHOLE_RUNS_ORDERING = _ORDERING | {"FEATURE_DEPTH": 10}


def encode_fair_strategy(game: Game, network: CData) -> CData:
    """The result points to the network, which the caller must keep alive."""
    gathers_runs = isinstance(game.foundation_rule, WholeRuns)
    ordering = encode_named_weights(_WHOLE_RUNS_ORDERING if gathers_runs else _ORDERING)
    return ffi.new(
        "kabal_fair_strategy *", {"network": network, "ordering": ordering[0], "solving": strategy_for(game)}
    )


@cache
def measured_fair_strategy(game: Game) -> CData:
    return encode_fair_strategy(game, _measured_network(game))


@cache
def _measured_network(game: Game) -> CData:
    return encode_network(network_for(game))
