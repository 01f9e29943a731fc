"""The Jinja environment, with the filters and globals that the templates use."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache, partial

from babel.dates import format_date
from babel.numbers import format_decimal
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from ..config import Settings
from ..rules import Game
from .addresses import circle_path, table_path
from .board.entry_scripts import ROLES, entry_script_name
from .board.layouts import Screen, options_for, stylesheet_name
from .board.markup import BoardMarkup, PictureMarkup
from .board.pictures import picture_of
from .folders import TEMPLATES
from .game_chooser import GameChooser
from .games import games_by_heading, presentation_of, variants
from .http.assets import Assets
from .share_links import replay_path
from .standings import result_rows, week_rows
from .text.language import LANGUAGE_NAMES, Language
from .text.names import Names, sentence
from .text.prose import shown, spoken
from .text.puzzles import DIFFICULTIES
from .text.results import against_par, clock_text


class Renderer:
    """Renders the templates in one language."""

    def __init__(self, language: Language, settings: Settings, assets: Assets, games: Mapping[str, Game]) -> None:
        root = settings.root_path
        self.language = language
        self.names = Names(language)
        self._environment = _make_environment(language)
        self._environment.filters.update(
            game_name=self.names.game,
            card_name=self.names.cards.get,
            day=lru_cache(maxsize=512)(partial(format_date, locale=language.code)),
            decimal=partial(format_decimal, locale=language.code),
            moment=partial(_moment_element, locale=language.code),
            clock=clock_text,
            against_par=partial(against_par, language),
            sentence=sentence,
            isolated=Markup("<bdi>{}</bdi>").format,
            shown=shown,
            spoken=partial(spoken, self.names),
        )
        self._environment.globals.update(
            root=root,
            has_circles=settings.circles,
            may_be_framed=bool(settings.frame_ancestors),
            static=assets.url,
            table_scripts={
                role: [name for name in assets.shared_files if _is_table_script(name, role)] for role in ROLES
            },
            entry_script=partial(entry_script_name, language_code=language.code),
            layout_stylesheet=lambda game, preferences: stylesheet_name(game, options_for(game, preferences)),
            screens=Screen,
            picture_of=picture_of,
            pictured_cards=PictureMarkup(assets.url).cards,
            result_rows=partial(result_rows, language),
            week_rows=week_rows,
            language=language.code,
            language_names=LANGUAGE_NAMES,
            names=self.names,
            deal_name=lru_cache(maxsize=1024)(self.names.numbered_deal),
            games=games,
            families=games_by_heading(games),
            presentation_of=presentation_of,
            difficulties=DIFFICULTIES,
            variants=partial(variants, games),
            table_url=lambda game, deal: root + table_path(game, deal),
            replay_url=lambda game, deal, code: root + replay_path(game, deal, code),
            circle_url=lambda circle: root + circle_path(circle),
        )
        self._template = cache(self._load_template)
        self.board = BoardMarkup(self._template("fragments/pieces.html"))
        self.chooser = GameChooser(self._template, games)

    def render(self, template: str, **context: object) -> str:
        return self._template(template).render(context)

    def _load_template(self, name: str) -> Template:
        template = self._environment.get_template(name)
        # Jinja copies the globals for every render, and a plain dict is far quicker to copy than its own ChainMap.
        template.globals = dict(template.globals)
        return template


def _make_environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n"],
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(language.translations, newstyle=True)  # type: ignore[attr-defined]
    environment.globals["_"] = _quick_gettext(language)
    return environment


def _quick_gettext(language: Language) -> Callable[..., Markup]:
    """It does what Jinja's own does, which goes through the template's context twice for every message."""
    translated = cache(lambda message: Markup(language.translations.gettext(message)))
    without_values = cache(lambda message: translated(message) % {})
    return lambda message, **values: translated(message) % values if values else without_values(message)


def _is_table_script(name: str, role: str) -> bool:
    """The table preloads these, since a browser would otherwise find them one level of imports at a time."""
    if name in (f"js/table/{other}.js" for other in ROLES if other != role):
        return False
    is_needed = name.endswith(".js") and not name.endswith("/types.js") and "/on-demand/" not in name
    return is_needed and name.startswith(("js/table/", "js/shared/", "vendor/"))


def _moment_element(milliseconds: int, locale: str) -> Markup:
    """Only the browser knows the player's time zone, so a script rewrites this text."""
    moment = datetime.fromtimestamp(milliseconds // 1000, UTC)
    text = f"{format_date(moment, locale=locale)} {moment:%H:%M} UTC"
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), text)
