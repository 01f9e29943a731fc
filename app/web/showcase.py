"""How each game is presented: its name, its family, one line about it and a small picture."""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules import Game
from .language import N_

YUKONS, CASTLES, OTHERS = N_("The Yukon family"), N_("The castles"), N_("More games")

KLONDIKES, SPIDERS = N_("Klondike and FreeCell"), N_("The Spiders")


class Showcase(NamedTuple):
    """`picture` is a few columns of cards, with `-` for a face-down card and `|` between columns.

    `lore` names the file in `templates/fragments/rules` with its history and advice. `relatives` lists the games that
    its rules page sets it beside. Games with the same `choice` are offered on each other's tables as an `option`.
    """

    name: str
    family: str
    line: str
    picture: str
    lore: str = ""
    relatives: str = ""
    choice: str = ""
    option: str = ""


SHOWCASES = {
    "yukon": Showcase(
        N_("Yukon"),
        YUKONS,
        N_("Move any face-up card, with all that lies on it."),
        "- - 8D | - 7C QH 6D | KS QD",
        lore="yukon",
        relatives="klondike russian alaska double-yukon",
    ),
    "russian": Showcase(
        N_("Russian Solitaire"),
        YUKONS,
        N_("Yukon built in suit. Few deals can be won."),
        "- 9H 8H | - - 4S JD | QS JS TS",
        lore="yukon",
        relatives="yukon alaska",
    ),
    "alaska": Showcase(
        N_("Alaska"),
        YUKONS,
        N_("Yukon built in suit, up or down as you please."),
        "- 8C 9C TC | - - 5D | QH JH",
        lore="yukon",
        relatives="yukon russian",
    ),
    "double-yukon": Showcase(
        N_("Double Yukon"),
        YUKONS,
        N_("The long form: two decks on ten columns."),
        "- KH QS | - - 5C 5C | - KH QC",
        lore="yukon",
        relatives="yukon klondike",
    ),
    "beleaguered-castle": Showcase(
        N_("Beleaguered Castle"),
        CASTLES,
        N_("Every card in view, and one moves at a time."),
        "4C TS 9H | AS | 2D KC QC",
        lore="castle",
        relatives="castle freecell",
    ),
    "castle": Showcase(
        N_("Castle"),
        CASTLES,
        N_("The gentler siege: build up as well as down."),
        "6S 7D 8C | AH | JC TD JH",
        lore="castle",
        relatives="beleaguered-castle freecell",
    ),
    "klondike": Showcase(
        N_("Klondike"),
        KLONDIKES,
        N_("The one everybody knows, drawing one card at a time."),
        "- | 4H | - 9S 8H 7C",
        lore="klondike",
        relatives="klondike-3 yukon",
        choice=N_("Cards to draw"),
        option=N_("Draw 1"),
    ),
    "klondike-3": Showcase(
        N_("Klondike, draw 3"),
        KLONDIKES,
        N_("Three at a time, and only the top one plays."),
        "- | JC 2D 9H | - - TS",
        lore="klondike",
        relatives="klondike yukon",
        choice=N_("Cards to draw"),
        option=N_("Draw 3"),
    ),
    "freecell": Showcase(
        N_("FreeCell"),
        KLONDIKES,
        N_("Four cells to park in. Nearly every deal can be won."),
        "QD | 3S JH TC | 8D 7S 6H",
        lore="freecell",
        relatives="klondike beleaguered-castle",
    ),
    "spider-1": Showcase(
        N_("Spider, one suit"),
        SPIDERS,
        N_("Build runs from king to ace. The place to start."),
        "- KC QC | - - 4C | 9C 8C 7C",
        lore="spider",
        relatives="spider-2 spider",
        choice=N_("Suits"),
        option=N_("1 suit"),
    ),
    "spider-2": Showcase(
        N_("Spider, two suits"),
        SPIDERS,
        N_("Any card stacks, but only a suit moves together."),
        "- JH TH | - 6C 5H | - - QC",
        lore="spider",
        relatives="spider-1 spider",
        choice=N_("Suits"),
        option=N_("2 suits"),
    ),
    "spider": Showcase(
        N_("Spider"),
        SPIDERS,
        N_("All four suits: long, and hard to win."),
        "- 9S 8D | - - KH | 5C 4C 3H",
        lore="spider",
        relatives="spider-1 spider-2",
        choice=N_("Suits"),
        option=N_("4 suits"),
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


def variants(games: Mapping[str, Game], game: Game) -> list[Game]:
    choice = showcase(game).choice
    return [each for each in games.values() if choice and showcase(each).choice == choice]


def relatives(games: Mapping[str, Game], game: Game) -> list[Game]:
    return [games[name] for name in showcase(game).relatives.split() if name in games]
