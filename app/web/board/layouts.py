"""Where a game's piles lie on screens of different shapes. `templates/art/layout.css` turns this into CSS.

Places are measured in lanes across (a card's width and a margin) and rows down (a card's height and a margin).
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product
from math import ceil
from typing import NamedTuple

from ...play.player.preferences import Preferences
from ...rules import Carry, Game, PileKind, PileSpec

# The directions in which a pile fans out, as steps across and down.
Direction = tuple[int, int]
DOWN = (0, 1)
RIGHT = (1, 0)
LEFT = (-1, 0)
NOT_FANNED = (0, 0)

# The extra space between the columns and the piles beside them, in lanes.
GROUP_MARGIN = 0.25
# The height that a row of piles takes above the columns, in rows, and below them, in card heights.
TOP_ROW = 1.1
LOW_ROW = 1.22
WING_LANES = 4.4
FANNED_WASTE_REACH = 1.85
PILES_IN_A_BLOCK_LANE = 4
TO_THE_BOTTOM = 0


class Screen(StrEnum):
    SQUARE = "square"
    UPRIGHT = "upright"
    SIDEWAYS = "sideways"
    DESKTOP = "desktop"


# The last one that matches is used. `static/css/pictures.css` has the same queries.
MEDIA_QUERIES = {
    Screen.SQUARE: "all",
    Screen.UPRIGHT: "(max-aspect-ratio: 4/5)",
    Screen.SIDEWAYS: "(min-aspect-ratio: 5/4)",
    Screen.DESKTOP: "(min-aspect-ratio: 5/4) and (min-height: 481px)",
}


class Options(NamedTuple):
    """What a player has chosen, as far as it bears on a game."""

    left_handed: bool
    low_stock: bool
    wings: bool


class Place(NamedTuple):
    lane: float
    row: float
    fan: Direction = NOT_FANNED
    # How far the pile may fan, in lanes or rows, or `TO_THE_BOTTOM` of the table.
    reach: float = 1
    # If only the last cards are fanned, how many.
    fanned: int = 0
    # It lies along the bottom of the table, below the columns, and `row` does not count.
    is_low: bool = False

    @property
    def width(self) -> float:
        return self.reach if self.fan == RIGHT else 1


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    lanes: float
    # The least height that it needs.
    rows: float
    places: dict[str, Place]
    # How many times wider its lanes may grow, on a screen that has width to spare.
    stretch: float = 1
    # The share of a card that shows in a fan with room to spare.
    step: float = 0.3

    @property
    def low_rows(self) -> float:
        """The height that the columns leave free below them."""
        return LOW_ROW if any(place.is_low for place in self.places.values()) else 0


def options_for(game: Game, preferences: Preferences) -> Options:
    return Options(
        left_handed=preferences.left_handed,
        low_stock=preferences.stock_place == "bottom" and has_stock(game),
        wings=preferences.castle_layout == "wings" and is_castle(game),
    )


def all_options(game: Game) -> list[Options]:
    switches = product({False, True}, {False, has_stock(game)}, {False, is_castle(game)})
    return sorted(Options(*each) for each in switches)


def stylesheet_name(game: Game, options: Options) -> str:
    chosen = [name for name, is_on in options._asdict().items() if is_on]
    return f"css/layouts/{'.'.join([game.id, *chosen])}.css"


def has_stock(game: Game) -> bool:
    return bool(game.piles_of(PileKind.STOCK))


def is_castle(game: Game) -> bool:
    return game.starts_with_aces_home and game.tableau.carry is Carry.ONE_CARD and not _side_piles(game)


def arrangement_for(game: Game, options: Options, screen: Screen) -> Arrangement:
    if options.wings and screen in (Screen.SIDEWAYS, Screen.DESKTOP):
        return _with_wings(game)
    if options.low_stock and screen is Screen.UPRIGHT:
        # The stock begins on the left, so it is the right hand that needs the mirror image.
        low = replace(_with_low_row(game), step=_open_step(game))
        return low if options.left_handed else _mirrored(game, low)
    for_right_hand = _usual_arrangement(game, screen)
    return _mirrored(game, for_right_hand) if options.left_handed else for_right_hand


def _usual_arrangement(game: Game, screen: Screen) -> Arrangement:
    match screen:
        case Screen.UPRIGHT:
            return replace(_with_top_row(game), step=_open_step(game))
        case Screen.SQUARE:
            return replace(_with_top_row(game), step=0.4)
        case Screen.DESKTOP if _has_classic_top_row(game):
            return replace(_with_top_row(game), rows=3.9, stretch=1.3)
        case _:
            return _with_piles_beside(game)


def _open_step(game: Game) -> float:
    """An upright screen limits the cards by its width, so the fans open into its height.

    Columns that a stock will add to leave more of it free.
    """
    return 0.6 if has_stock(game) else 0.8


def _has_classic_top_row(game: Game) -> bool:
    """Two decks make columns so long that they need the whole height."""
    return bool(_side_piles(game)) and game.decks == 1


def _with_top_row(game: Game) -> Arrangement:
    """The stock, cells and foundations lie in a row above the columns."""
    places = {}
    lane = 0.0
    for pile in _side_piles(game):
        places[pile.name] = _with_waste_fan(game, pile, Place(lane, 0), RIGHT)
        lane += places[pile.name].reach

    foundations = game.piles_of(PileKind.FOUNDATION)
    # Cells that touched the foundations would look like one row of eight.
    needed = lane + len(foundations) + (GROUP_MARGIN if game.piles_of(PileKind.CELL) else 0)
    lanes = max(game.columns, needed)
    spare_lanes = lanes - len(foundations)
    first_foundation = spare_lanes / 2 if is_castle(game) else spare_lanes
    for index, pile in enumerate(foundations):
        places[pile.name] = Place(first_foundation + index, 0)

    places |= _columns(game, first_lane=(lanes - game.columns) / 2, row=TOP_ROW)
    return Arrangement(lanes=lanes, rows=4.6, places=places, stretch=1.15)


def _with_low_row(game: Game) -> Arrangement:
    """The same row lies below the columns, under the thumb."""
    usual = _with_top_row(game)
    places = {
        name: place._replace(row=0, is_low=game.kinds[name] is not PileKind.COLUMN)
        for name, place in usual.places.items()
    }
    return replace(usual, places=places)


def _with_piles_beside(game: Game) -> Arrangement:
    """The stock and cells lie to one side and the foundations to the other, so the columns get the whole height."""
    side_piles = _side_piles(game)
    side_block = _block(side_piles, first_lane=0)
    places = {pile.name: _with_waste_fan(game, pile, side_block[pile.name], DOWN) for pile in side_piles}

    first_column = _block_lanes(side_piles) + GROUP_MARGIN if side_piles else 0
    places |= _columns(game, first_lane=first_column, row=0)
    places |= _block(game.piles_of(PileKind.FOUNDATION), first_lane=first_column + game.columns + GROUP_MARGIN)

    lanes = max(place.lane for place in places.values()) + 1
    return Arrangement(lanes=lanes, rows=4.15, places=places, stretch=1.25, step=0.34)


def _with_wings(game: Game) -> Arrangement:
    """The classic castle, whose rows fan outwards from the foundations. It is the same for either hand."""
    places = _block(game.piles_of(PileKind.FOUNDATION), first_lane=WING_LANES + GROUP_MARGIN)
    right_wing = max(place.lane for place in places.values()) + 1 + GROUP_MARGIN
    rows = ceil(game.columns / 2)
    for row, name in enumerate(game.column_names[:rows]):
        places[name] = Place(WING_LANES - 1, row, LEFT, WING_LANES)
    for row, name in enumerate(game.column_names[rows:]):
        places[name] = Place(right_wing, row, RIGHT, WING_LANES)
    lanes = right_wing + WING_LANES
    return Arrangement(lanes=lanes, rows=max(rows, PILES_IN_A_BLOCK_LANE), places=places, stretch=1.4, step=0.6)


def _mirrored(game: Game, arrangement: Arrangement) -> Arrangement:
    """The piles change sides, but the columns keep their order."""
    column_lanes = [arrangement.places[name].lane for name in game.column_names]
    column_shift = arrangement.lanes - 1 - max(column_lanes) - min(column_lanes)
    mirrored = {}
    for name, place in arrangement.places.items():
        if game.kinds[name] is PileKind.COLUMN:
            mirrored[name] = place._replace(lane=place.lane + column_shift)
        else:
            mirrored[name] = place._replace(lane=arrangement.lanes - place.lane - place.width)
    return replace(arrangement, places=mirrored)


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
