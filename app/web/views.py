"""Templates in one language."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from typing import Any

from babel.dates import format_date
from babel.numbers import format_decimal
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..rules import Game, Position
from .addresses import table_path
from .assets import Assets
from .board import CardView, PileView
from .folders import TEMPLATES
from .language import LANGUAGE_NAMES, Language
from .names import Names, sentence
from .showcase import showcase, variants


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def columns_as_picture(position: Position) -> str:
    columns = zip(position.columns, position.hidden, strict=True)
    return "|".join(" ".join(["-"] * down + [card.code for card in column[down:]]) for column, down in columns)


class Views:
    def __init__(self, language: Language, root: str, assets: Assets, games: Mapping[str, Game]) -> None:
        self.language, self.names = language, Names(language)
        self._templates = Environment(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=StrictUndefined,
            extensions=["jinja2.ext.i18n"],
        )
        self._templates.policies["ext.i18n.trimmed"] = True
        self._templates.install_gettext_translations(language.translations, newstyle=True)  # type: ignore[attr-defined]
        self._templates.filters.update(
            game_name=self.names.game,
            moment=lambda at: datetime.fromtimestamp(at / 1000, UTC),
            day=partial(format_date, locale=language.code),
            decimal=partial(format_decimal, locale=language.code),
            sentence=sentence,
            clock=clock_text,
            card_name=self.names.cards.get,
            columns_as_picture=columns_as_picture,
        )
        self._templates.globals.update(
            root=root,
            static=assets.url,
            scripts=[
                name for name in assets.files if name.endswith(".js") and name not in ("js/pages.js", "js/viewer.js")
            ],
            language=language.code,
            language_names=LANGUAGE_NAMES,
            names=self.names,
            games=games,
            showcase=showcase,
            variants=lambda game: variants(games, game),
            table_url=lambda game, deal: root + table_path(game, deal),
        )
        pieces: Any = self._templates.get_template("fragments/pieces.html").module
        # A macro call for every card would cost more than all the rest of a move.
        self._face = cache(lambda code, buried: "".join(pieces.card_face(code, buried)))
        self._pile = lru_cache(maxsize=4096)(pieces.pile)

    def render(self, template: str, **context: object) -> str:
        return self._templates.get_template(template).render(context)

    def piles(self, game: Game, piles: Iterable[PileView]) -> Markup:
        return Markup("".join([self._pile(game, pile) for pile in piles]))

    def cards(self, cards: Iterable[CardView]) -> Markup:
        """Every value here is notation from the rules core, so none needs escaping."""
        parts = []
        for serial, code, pile, place, buried, moved, choices in cards:
            more = " data-moved" if moved else ""
            if choices:
                more += f' data-moves="{choices.moves}" data-click="{choices.click}" data-home="{choices.home}"'
            parts.append(
                f'<div id="k{serial}" data-pile="{pile}" data-index="{place}"{more} {self._face(code, buried)}'
            )
        return Markup("".join(parts))
