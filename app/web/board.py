"""The board's view model: one entry for each pile and each card, ready to be written out."""

from collections.abc import Mapping, Set
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from ..rules import (
    HOME,
    STOCK,
    WASTE,
    Card,
    Game,
    Gap,
    Move,
    Position,
    Stock,
    moves_by_card,
    sensible_moves,
    why_no_deal,
)
from ..rules import shuffled as shuffled_pack

FACE_DOWN = "down"


# A card's serial, code, pile and index, whether it is hidden from speech, whether it just moved, and its choices.
# A plain tuple, since a board has a hundred of them.
CardView = tuple[int, str, str, int, bool, bool, "Choices | None"]


class Choices(NamedTuple):
    """A card's legal moves, the one that a click plays, and the foundation that would take it."""

    moves: str
    click: str
    home: str


class PileView(NamedTuple):
    """`mark` names the sign drawn in the pile's place; `deals` lists where the stock's cards go."""

    name: str
    size: int
    face_down: int
    mark: str
    moves: str = ""
    deals: str = ""


@lru_cache(maxsize=1024)
def serials(game: Game, deal: int) -> Mapping[Card, int]:
    """A number for each card that stays the same all game and says nothing of its face: its place in the deal."""
    return {card: serial for serial, card in enumerate(reversed(shuffled_pack(game, deal)))}


def card_views(position: Position, deal: int, moved: Set[Card] = frozenset()) -> list[CardView]:
    game, serial_of, moves_of = position.game, serials(position.game, deal), moves_by_card(position)
    choices = {card: _choices(position, card, moves) for card, moves in moves_of.items()}
    views: list[CardView] = []
    for name, pile in zip(game.pile_names, position.piles, strict=True):
        down = len(pile) if name == STOCK else position.face_down(name)
        buried = down if name in game.column_names or name == STOCK else len(pile) - _showing(game, name)
        views += [
            (
                serial_of[card],
                FACE_DOWN if at < down else card.code,
                name,
                at,
                at < buried,
                card in moved,
                choices.get(card),
            )
            for at, card in enumerate(pile)
        ]
    return sorted(views, key=itemgetter(0))


def _choices(position: Position, card: Card, moves: list[Move]) -> Choices:
    sensible = sensible_moves(position, moves)
    home = position.foundation_for(card) if moves[0].target == HOME else None
    return Choices(" ".join(map(str, moves)), str(sensible[0]) if len(sensible) == 1 else "", home or "")


def pile_views(position: Position) -> list[PileView]:
    game = position.game
    return [
        _stock(position) if name == STOCK else PileView(name, len(pile), position.face_down(name), _mark(game, name))
        for name, pile in zip(game.pile_names, position.piles, strict=True)
    ]


def _showing(game: Game, name: str) -> int:
    return game.draw if name == WASTE else 1


def _mark(game: Game, name: str) -> str:
    if name in game.foundation_suits:
        return "" if game.whole_runs_home else game.foundation_suits[name]
    return "rank-K" if name in game.column_names and game.gap is Gap.KING else ""


def _stock(position: Position) -> PileView:
    game, size = position.game, len(position[STOCK])
    can_deal = not position.won and not why_no_deal(position)
    targets = [WASTE] * game.draw if game.stock is Stock.TO_WASTE else game.column_names
    return PileView(
        STOCK, size, size, "turn-over" if can_deal and not size else "", "deal" * can_deal, " ".join(targets)
    )
