"""The script that starts a table or a viewer: one for each game and language, with the game's chart and words in it."""

import json
from collections.abc import Iterable

from ...rules import Game
from ..text.language import Language
from ..text.names import Names
from ..text.table_words import table_words
from .chart import chart_of


def entry_script_name(game: Game, language_code: str) -> str:
    return f"js/games/{game.id}.{language_code}.js"


def entry_scripts(games: Iterable[Game], languages: Iterable[Language]) -> dict[str, str]:
    """They are modules with plain imports, so the table is ready for keys by the time the page has loaded."""
    all_names = [Names(language) for language in languages]
    scripts = {}
    for game in games:
        chart = _as_script(chart_of(game))
        for names in all_names:
            words = _as_script(table_words(names, game))
            script = f'import {{ start }} from "../table/main.js";\nstart({chart}, {words});\n'
            scripts[entry_script_name(game, names.language.code)] = script
    return scripts


def _as_script(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
