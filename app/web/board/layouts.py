"""Where a game's piles lie on screens of different shapes. `templates/art/layout.css` turns this into CSS.

Places are measured in lanes across (a card's width and a margin) and rows down (a card's height and a margin).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from ...rules import Carry, Game, PileKind, PileSpec

# The directions in which a pile fans out, as steps across and down.
Direction = tuple[int, int]
DOWN = (0, 1)
RIGHT = (1, 0)
LEFT = (-1, 0)
NOT_FANNED = (0, 0)

# The extra space between the columns and the piles beside them, in lanes.
GROUP_MARGIN = 0.25
WING_LANES = 4.4
FANNED_WASTE_REACH = 1.85
PILES_IN_A_BLOCK_LANE = 4
TO_THE_BOTTOM = 0


class Place(NamedTuple):
    lane: float
    row: float
    fan: Direction = NOT_FANNED
    # How far the pile may fan, in lanes or rows, or `TO_THE_BOTTOM` of the table.
    reach: float = 1
    # If only the last cards are fanned, how many.
    fanned: int = 0

    @property
    def width(self) -> float:
        return self.reach if self.fan == RIGHT else 1


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    # A CSS media query. The last arrangement that matches is used.
    when: str
    lanes: float
    # The least height that it needs.
    rows: float
    places: dict[str, Place]
    left_handed_places: dict[str, Place]
    # Whether cards are fanned sideways, and so need their rank and suit along the side.
    side_indexes: bool = False


def arrangements(game: Game) -> list[Arrangement]:
    found = [_for_upright_screens(game), _for_wide_screens(game)]
    if _is_castle(game):
        found.append(_with_wings(game))
    return found


def _is_castle(game: Game) -> bool:
    return game.starts_with_aces_home and game.tableau.carry is Carry.ONE_CARD and not _side_piles(game)


def _for_upright_screens(game: Game) -> Arrangement:
    """The stock, cells and foundations lie in a row above the columns."""
    places = {}
    lane = 0.0
    for pile in _side_piles(game):
        places[pile.name] = _with_waste_fan(game, pile, Place(lane, 0), RIGHT)
        lane += places[pile.name].reach

    foundations = game.piles_of(PileKind.FOUNDATION)
    lanes = max(game.columns, ceil(lane) + len(foundations))
    for from_right, pile in enumerate(reversed(foundations), 1):
        places[pile.name] = Place(lanes - from_right, 0)

    places |= _columns(game, first_lane=(lanes - game.columns) / 2, row=1.08)
    return Arrangement(
        when="all",
        lanes=lanes,
        rows=4.9,
        places=places,
        left_handed_places=_mirrored(game, places, lanes),
    )


def _for_wide_screens(game: Game) -> Arrangement:
    """The stock and cells lie to one side and the foundations to the other, so the columns get the whole height."""
    side_piles = _side_piles(game)
    side_block = _block(side_piles, first_lane=0)
    places = {pile.name: _with_waste_fan(game, pile, side_block[pile.name], DOWN) for pile in side_piles}

    first_column = _block_lanes(side_piles) + GROUP_MARGIN if side_piles else 0
    places |= _columns(game, first_lane=first_column, row=0)
    places |= _block(game.piles_of(PileKind.FOUNDATION), first_lane=first_column + game.columns + GROUP_MARGIN)

    lanes = max(place.lane for place in places.values()) + 1
    return Arrangement(
        when="(min-aspect-ratio: 5/4)",
        lanes=lanes,
        rows=4.5,
        places=places,
        left_handed_places=_mirrored(game, places, lanes),
    )


def _with_wings(game: Game) -> Arrangement:
    """The classic castle, whose rows fan outwards from the foundations. It is the same for either hand."""
    places = _block(game.piles_of(PileKind.FOUNDATION), first_lane=WING_LANES + GROUP_MARGIN)
    right_wing = max(place.lane for place in places.values()) + 1 + GROUP_MARGIN
    rows = ceil(game.columns / 2)
    for row, name in enumerate(game.column_names[:rows]):
        places[name] = Place(WING_LANES - 1, row, LEFT, WING_LANES)
    for row, name in enumerate(game.column_names[rows:]):
        places[name] = Place(right_wing, row, RIGHT, WING_LANES)
    return Arrangement(
        when="(min-aspect-ratio: 5/4) and (min-width: 760px)",
        lanes=right_wing + WING_LANES,
        rows=max(rows, PILES_IN_A_BLOCK_LANE),
        places=places,
        left_handed_places=places,
        side_indexes=True,
    )


def _mirrored(game: Game, places: dict[str, Place], lanes: float) -> dict[str, Place]:
    """The piles change sides, but the columns keep their order."""
    column_lanes = [places[name].lane for name in game.column_names]
    column_shift = lanes - 1 - max(column_lanes) - min(column_lanes)
    mirrored = {}
    for name, place in places.items():
        if game.kinds[name] is PileKind.COLUMN:
            mirrored[name] = place._replace(lane=place.lane + column_shift)
        else:
            mirrored[name] = place._replace(lane=lanes - place.lane - place.width)
    return mirrored


def _side_piles(game: Game) -> tuple[PileSpec, ...]:
    return game.piles_of(PileKind.STOCK, PileKind.WASTE) + game.piles_of(PileKind.CELL)


def _with_waste_fan(game: Game, pile: PileSpec, place: Place, direction: Direction) -> Place:
    """A waste that shows several cards fans them out. Any other pile keeps its place as it is."""
    showing = game.stock_rule.waste_cards_showing
    if pile.kind is PileKind.WASTE and showing > 1:
        return place._replace(fan=direction, reach=FANNED_WASTE_REACH, fanned=showing)
    return place


def _columns(game: Game, first_lane: float, row: float) -> dict[str, Place]:
    return {name: Place(first_lane + index, row, DOWN, TO_THE_BOTTOM) for index, name in enumerate(game.column_names)}


def _block_lanes(piles: Sequence[PileSpec]) -> int:
    return ceil(len(piles) / PILES_IN_A_BLOCK_LANE)


def _block(piles: Sequence[PileSpec], first_lane: float) -> dict[str, Place]:
    """Piles four high, in as many lanes as that takes, filled row by row."""
    lanes = _block_lanes(piles)
    return {pile.name: Place(first_lane + index % lanes, index // lanes) for index, pile in enumerate(piles)}
