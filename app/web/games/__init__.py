"""How every game is presented. Each family has a file, and one for its advice. `app/rules/games` has their rules."""

from collections.abc import Mapping

from ...rules import Game
from ...rules.setups import Theme
from . import castles, freecell, klondike, quick, spider, yukon
from .presentation import OTHER_GAMES, Presentation

PRESENTATIONS: dict[str, Presentation] = {
    presentation.game_id: presentation
    for family in (yukon, castles, klondike, freecell, spider, quick)
    for presentation in family.PRESENTATIONS
}


def presentation_of(game: Game) -> Presentation:
    """A game that has no presentation is still playable, under a name made from its id."""
    if game.id in PRESENTATIONS:
        return PRESENTATIONS[game.id]
    name = game.id.replace("-", " ").title()
    return Presentation(game_id=game.id, name=name, heading=OTHER_GAMES, tagline="", picture="- AS | - - KH")


def advice_by_theme(game: Game) -> dict[Theme, str]:
    """The themes that the game's puzzles can have, each with the advice on its rules page."""
    guide = presentation_of(game).guide
    return {advice.theme: advice.text for advice in reversed(guide.advice if guide else ()) if advice.theme is not None}


def games_by_heading(games: Mapping[str, Game]) -> dict[str, list[Game]]:
    grouped: dict[str, list[Game]] = {}
    for game in games.values():
        grouped.setdefault(presentation_of(game).heading, []).append(game)
    return grouped


def variants(games: Mapping[str, Game], game: Game) -> list[Game]:
    """The games to offer on this one's table, itself among them."""
    choice = _choice_of(game)
    if choice is None:
        return []
    return [other for other in games.values() if _choice_of(other) == choice]


def relatives(games: Mapping[str, Game], game: Game) -> list[Game]:
    return [games[game_id] for game_id in presentation_of(game).relatives if game_id in games]


def rest_of_family(games: Mapping[str, Game], game: Game) -> list[Game]:
    """The games under the same heading, but for this one and its relatives."""
    shown = presentation_of(game)
    family = games_by_heading(games)[shown.heading]
    return [other for other in family if other != game and other.id not in shown.relatives]


def _choice_of(game: Game) -> str | None:
    variant = presentation_of(game).variant
    return variant.choice if variant else None
