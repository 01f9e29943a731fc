"""What a player has chosen. Only what differs from the default is stored."""

from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from ...store import PlayerStore
from ..deals.grades import DealKind
from ..wall_clock import now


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
    deal_kind: DealKind = DealKind.WINNABLE

    def stored_form(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


DEFAULTS = Preferences()


@lru_cache(maxsize=512)
def read_preferences(stored: str | None) -> Preferences:
    return Preferences.model_validate_json(stored or "{}")


class PlayerPreferences:
    def __init__(self, store: PlayerStore) -> None:
        self._store = store

    def of(self, browser: str) -> Preferences:
        return read_preferences(self._store.preferences(browser))

    def has_player(self, browser: str) -> bool:
        return self._store.preferences(browser) is not None

    def change(self, browser: str, changes: dict[str, object]) -> None:
        """Raises pydantic's ValidationError, and stores nothing, if a value is not one of the choices."""
        current = self.of(browser)
        changed = Preferences.model_validate(current.model_dump() | changes)
        if changed != current:
            self._store.save_preferences(browser, changed.stored_form(), now())
