"""What a player has chosen. Only the settings that they have changed are stored."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from ...store import PlayerStore
from ..deals.grades import DealKind
from ..wall_clock import now

# Each has a file of its name: in `templates/art/decks`, `static/img/backs` and `static/img/tables`.
Deck = Literal["classic", "modern", "large-print"]
CardBack = Literal["selbu", "rosemaling", "lattice", "deco", "aurora", "waves", "frost", "meadow"]
Surface = Literal["green", "fjord", "wine", "slate", "walnut", "night", "linen", "birch"]


class Preferences(BaseModel):
    """An empty `language` follows the browser. `four_colours` lists the games shown that way."""

    model_config = ConfigDict(frozen=True)

    language: Literal["", "en", "nb"] = ""
    theme: Literal["system", "light", "dark"] = "system"
    left_handed: bool = False
    four_colours: tuple[str, ...] = ()
    hide_counts: bool = False
    always_check: bool = False
    autoplay: bool = False
    # Whether the Hint button asks the coach who knows the hidden cards, or the one who does not.
    hints: Literal["knowing", "fair"] = "knowing"
    deal_kind: DealKind = DealKind.WINNABLE
    hide_statistics: bool = False
    hide_matches: bool = False
    keys_need_focus: bool = False
    deck: Deck = "classic"
    card_back: CardBack = "selbu"
    table: Surface = "green"
    castle_layout: Literal["wings", "columns"] = "wings"
    # Where the stock lies on an upright screen.
    stock_place: Literal["bottom", "top"] = "bottom"
    sound: Literal["off", "on"] = "off"
    no_vibration: bool = False

    def stored_form(self) -> str:
        """A setting that was changed back to its default is stored too, so that no merge overrides that choice."""
        return self.model_dump_json(exclude_unset=True)


DEFAULTS = Preferences()


class Changes(NamedTuple):
    fields: Mapping[str, object]
    # For each game's id, whether it is to have four colours.
    four_colours: Mapping[str, bool]


@lru_cache(maxsize=512)
def read_preferences(stored: str | None) -> Preferences:
    return Preferences.model_validate_json(stored or "{}")


class PlayerPreferences:
    def __init__(self, store: PlayerStore, game_ids: Iterable[str]) -> None:
        self._store = store
        self._game_ids = list(game_ids)

    def of(self, browser: str) -> Preferences:
        return read_preferences(self._store.preferences(browser))

    def change(self, browser: str, changes: Changes) -> None:
        """Raises pydantic's ValidationError, and stores nothing, if a value is not one of the choices."""
        stored = self._store.preferences(browser) or "{}"
        if self._changed(stored, changes) != read_preferences(stored).stored_form():
            self._store.change_preferences(browser, lambda latest: self._changed(latest, changes), now())

    def _changed(self, stored: str, changes: Changes) -> str:
        current = read_preferences(stored)
        is_on = dict.fromkeys(current.four_colours, True) | dict(changes.four_colours)
        wanted = dict(changes.fields)
        if changes.four_colours:
            wanted["four_colours"] = tuple(game_id for game_id in self._game_ids if is_on.get(game_id))
        different = {name: value for name, value in wanted.items() if value != getattr(current, name)}
        return Preferences.model_validate(json.loads(stored) | different).stored_form()
