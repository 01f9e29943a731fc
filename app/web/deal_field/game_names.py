"""Finding the names of games in a text, in every language."""

import re
from collections.abc import Iterator, Mapping

from ...rules import Game
from ..games import presentation_of
from ..text.language import LANGUAGE_NAMES, load_language

_WORD = re.compile(r"[^\W_]+")


def replace_game_names(games: Mapping[str, Game], text: str, replacement: str) -> tuple[str, list[Game]]:
    """The text with each name replaced, and the games that it named."""
    patterns = {pattern: game for game in games.values() for pattern in _patterns_for(game)}
    named: dict[str, Game] = {}
    # The longest go first, so that "Double Yukon" is gone before "Yukon" is looked for.
    for pattern in sorted(patterns, key=len, reverse=True):
        # A name takes its closing bracket and its comma along, as in "Spider (2 suits), 5".
        whole_name = rf"(?<![^\W_]){pattern}(?![^\W_])\)?,?"
        text, count = re.subn(whole_name, replacement, text, flags=re.IGNORECASE)
        if count:
            game = patterns[pattern]
            named[game.id] = game
    return text, list(named.values())


def _patterns_for(game: Game) -> Iterator[str]:
    # An id counts only with its hyphen, since "Spider 2" is deal 2 of Spider.
    yield re.escape(game.id)
    for name in _names_of(game):
        yield r"[\W_]{1,3}".join(_WORD.findall(name))


def _names_of(game: Game) -> Iterator[str]:
    presentation = presentation_of(game)
    for code in LANGUAGE_NAMES:
        language = load_language(code)
        name = language.gettext(presentation.name)
        yield name
        if presentation.variant:
            # Other programs write "Spider, two suits" as "Spider (2 suits)".
            family = name.partition(",")[0]
            yield f"{family} {language.gettext(presentation.variant.option)}"
