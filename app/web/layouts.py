"""Where a game's piles lie on screens of different shapes. `templates/art/layout.css` turns this into CSS.

Places are measured in lanes across (a card's width and a gap) and rows down (a card's height and a gap).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from ..rules import STOCK, WASTE, Carry, Game

DOWN, RIGHT, LEFT, SQUARED = (0, 1), (1, 0), (-1, 0), (0, 0)
BREAK = 0.25
WING = 4.4
WASTE_FAN = 0.85


class Place(NamedTuple):
    """`reach` is how far a pile may fan, in lanes or rows; 0 means to the bottom of the table."""

    lane: float
    row: float
    fan: tuple[int, int] = SQUARED
    reach: float = 1
    fanned: int = 0


@dataclass(frozen=True)
class Arrangement:
    """`when` is a CSS media query; the last arrangement that matches is used. `rows` is the least height needed."""

    when: str
    lanes: float
    rows: float
    places: dict[str, Place]
    side_indexes: bool = False

    def left_handed(self) -> dict[str, Place]:
        """The piles change sides, but the columns keep their order. Wings are the same for either hand."""
        if self.side_indexes:
            return self.places
        columns = [place.lane for name, place in self.places.items() if name[0] == "t"]
        shift = self.lanes - 1 - max(columns) - min(columns)
        return {
            name: place._replace(lane=place.lane + shift if name[0] == "t" else self.lanes - place.lane - _width(place))
            for name, place in self.places.items()
        }


def _width(place: Place) -> float:
    return place.reach if place.fan == RIGHT else 1


def arrangements(game: Game) -> list[Arrangement]:
    found = [_stacked(game), _sided(game)]
    if game.aces_home and game.carry is Carry.ONE_CARD and game.pile_names[game.columns] == "f1":
        found.append(_winged(game))
    return found


def _stacked(game: Game) -> Arrangement:
    """Stock, cells and foundations in a row above the columns."""
    places, lane = {}, 0.0
    for name in _reserve(game):
        places[name] = Place(lane, 0, RIGHT, 1 + WASTE_FAN, game.draw) if _fans(game, name) else Place(lane, 0)
        lane += places[name].reach
    lanes = max(game.columns, ceil(lane) + len(game.foundation_suits))
    for back, name in enumerate(reversed(list(game.foundation_suits)), 1):
        places[name] = Place(lanes - back, 0)
    return Arrangement("all", lanes, 4.9, places | _columns(game, (lanes - game.columns) / 2, 1.08))


def _sided(game: Game) -> Arrangement:
    """Stock and cells to one side and foundations to the other, which leaves the columns the whole height."""
    reserve = _reserve(game)
    places = {
        name: place._replace(fan=DOWN, reach=1 + WASTE_FAN, fanned=game.draw) if _fans(game, name) else place
        for name, place in _blocks(reserve, 0).items()
    }
    first = ceil(len(reserve) / 4) + BREAK if reserve else 0
    foundations = _blocks(list(game.foundation_suits), first + game.columns + BREAK)
    lanes = max(place.lane for place in foundations.values()) + 1
    return Arrangement("(min-aspect-ratio: 5/4)", lanes, 4.5, places | _columns(game, first, 0) | foundations)


def _winged(game: Game) -> Arrangement:
    """The classic castle: rows that fan outwards from the foundations."""
    rows = ceil(game.columns / 2)
    places = _blocks(list(game.foundation_suits), WING + BREAK)
    right = max(place.lane for place in places.values()) + 1 + BREAK
    for index, name in enumerate(game.column_names):
        on_left = index < rows
        places[name] = Place(WING - 1 if on_left else right, index % rows, LEFT if on_left else RIGHT, WING)
    when = "(min-aspect-ratio: 5/4) and (min-width: 760px)"
    return Arrangement(when, right + WING, max(rows, 4), places, side_indexes=True)


def _reserve(game: Game) -> list[str]:
    return [name for name in (STOCK, WASTE, *game.cell_names) if name in game.pile_index]


def _fans(game: Game, name: str) -> bool:
    return name == WASTE and game.draw > 1


def _columns(game: Game, lane: float, row: float) -> dict[str, Place]:
    return {name: Place(lane + index, row, DOWN, 0) for index, name in enumerate(game.column_names)}


def _blocks(names: Sequence[str], lane: float) -> dict[str, Place]:
    """Piles four high, in as many lanes as that takes, filled row by row."""
    across = ceil(len(names) / 4)
    return {name: Place(lane + index % across, index // across) for index, name in enumerate(names)}
