"""The board's view model: one entry for each pile and each card, ready to be written out."""

from collections.abc import Mapping, Set
from functools import lru_cache
from typing import NamedTuple

from ..rules import HOME, STOCK, WASTE, Card, Game, Gap, Position, Stock, moves_by_card, sensible_moves, why_no_deal
from ..rules import shuffled as shuffled_pack

FACE_DOWN = "down"


class CardView(NamedTuple):
    """`click` is what a click plays, `home` the foundation that would take the card, `buried` hides it from speech."""

    serial: int
    code: str
    pile: str
    place: int
    buried: bool
    moves: str = ""
    click: str = ""
    home: str = ""
    moved: bool = False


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
    views = []
    for name, pile in zip(game.pile_names, position.piles, strict=True):
        face_down = len(pile) if name == STOCK else position.face_down(name)
        buried = face_down if name in game.column_names or name == STOCK else len(pile) - _showing(game, name)
        for place, card in enumerate(pile):
            code = FACE_DOWN if place < face_down else card.code
            view = CardView(serial_of[card], code, name, place, place < buried, moved=card in moved)
            if moves := moves_of.get(card):
                sensible = sensible_moves(position, moves)
                view = view._replace(
                    moves=" ".join(map(str, moves)),
                    click=str(sensible[0]) if len(sensible) == 1 else "",
                    home=(moves[0].target == HOME and position.foundation_for(card)) or "",
                )
            views.append(view)
    return sorted(views)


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
