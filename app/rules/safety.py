"""When a card can go to its foundation without ever costing the game. `docs/solver.md` has the argument."""

from functools import cache

from .cards import CARDS, DECK, Card
from .game import HOME, WASTE, Carry, Game, Match, Stock
from .notation import Move
from .position import Position


@cache
def safe_after(game: Game, card: Card) -> tuple[frozenset[Card], ...]:
    """Sets of cards. Once every copy of all in any one set is home, this card is of no more use on the table."""
    if game.stock is Stock.TO_COLUMNS or game.whole_runs_home:
        # There any card may be needed to fill a column before a deal.
        return (frozenset({card}),)
    # Its twin must not be left waiting for the foundation that it takes.
    below = _with_lower({other for other in DECK if other.suit == card.suit and other.rank == card.rank - 1})
    landers = _landers(game, {card})
    needed = set(landers)
    while game.take_back and (more := _landers(game, _with_lower(needed) | below) - needed - {card}):
        needed |= more
    conditions = [below | _with_lower(needed)]
    if not game.build.either_way and game.carry is not Carry.ANY_GROUP and _landers_can_go_home_instead(game):
        two_down = {other for other in DECK if other.rank == card.rank - 2}
        if game.build.match is Match.OTHER_COLOUR:
            two_down = {other for other in DECK if other.rank == card.rank - (3 if other.red == card.red else 2)}
        conditions.append(below | _with_lower(two_down))
    return tuple(map(frozenset, conditions))


def _landers_can_go_home_instead(game: Game) -> bool:
    return game.pack == DECK and game.build.match is not Match.SAME_SUIT


def _landers(game: Game, cards: set[Card]) -> set[Card]:
    return {CARDS[code] for card in cards for code in game.build.takes[card] if code[1] in game.suits}


def _with_lower(cards: set[Card]) -> set[Card]:
    return {other for other in DECK for card in cards if other.suit == card.suit and other.rank <= card.rank}


def safe_moves(position: Position) -> list[Move]:
    """The moves to a foundation that can never lose the game. A card is never taken from a draw-3 waste."""
    game = position.game
    home = dict.fromkeys(game.suits, len(DECK))
    for name, suit in game.foundation_suits.items():
        home[suit] = min(home[suit], len(position[name]))
    waste = [WASTE] if game.stock is Stock.TO_WASTE and game.draw == 1 else []
    return [
        Move(name, HOME)
        for name in (*game.column_names, *game.cell_names, *waste)
        if (pile := position[name])
        and position.foundation_for(pile[-1])
        and any(
            all(card.rank <= home.get(card.suit, len(DECK)) for card in condition)
            for condition in safe_after(game, CARDS[pile[-1].code])
        )
    ]
