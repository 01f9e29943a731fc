"""How each game is presented: its name, its family, one line about it and a small picture."""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules import Game
from .language import N_

YUKONS, CASTLES, OTHERS = N_("The Yukon family"), N_("The castles"), N_("More games")


class Showcase(NamedTuple):
    """`picture` is a few columns of cards, with `-` for a face-down card and `|` between columns."""

    name: str
    family: str
    line: str
    picture: str


SHOWCASES = {
    "yukon": Showcase(
        N_("Yukon"), YUKONS, N_("Move any face-up card, with all that lies on it."), "- - 8D | - 7C QH 6D | KS QD"
    ),
    "russian": Showcase(
        N_("Russian Solitaire"),
        YUKONS,
        N_("Yukon built in suit. Few deals can be won."),
        "- 9H 8H | - - 4S JD | QS JS TS",
    ),
    "alaska": Showcase(
        N_("Alaska"), YUKONS, N_("Yukon built in suit, up or down as you please."), "- 8C 9C TC | - - 5D | QH JH"
    ),
    "double-yukon": Showcase(
        N_("Double Yukon"), YUKONS, N_("The long form: two decks on ten columns."), "- KH QS | - - 5C 5C | - KH QC"
    ),
    "beleaguered-castle": Showcase(
        N_("Beleaguered Castle"),
        CASTLES,
        N_("Every card in view, and one moves at a time."),
        "4C TS 9H | AS | 2D KC QC",
    ),
    "castle": Showcase(
        N_("Castle"), CASTLES, N_("The gentler siege: build up as well as down."), "6S 7D 8C | AH | JC TD JH"
    ),
}


def showcase(game: Game) -> Showcase:
    """A game with no entry above is still playable, under a name made from its id."""
    return SHOWCASES.get(game.id) or Showcase(game.id.replace("-", " ").title(), OTHERS, "", "- AS | - - KH")


def families(games: Mapping[str, Game]) -> dict[str, list[Game]]:
    grouped: dict[str, list[Game]] = {}
    for game in games.values():
        grouped.setdefault(showcase(game).family, []).append(game)
    return grouped
