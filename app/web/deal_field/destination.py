"""Where the deal field leads."""

from dataclasses import dataclass
from datetime import date
from urllib.parse import urlencode

from ...rules import Game
from ...rules.setups import Start
from ..addresses import table_path


@dataclass(frozen=True, kw_only=True)
class Destination:
    # A path on this site. It is built from checked parts, so that pasted text can never send anyone elsewhere.
    path: str
    game: Game
    # It is None if only a game is named, as by a link to its daily deal.
    deal: Start | None = None
    # The day, if the link is to one day's deal, whose number only the store knows.
    day: date | None = None
    # The attempt that the path shows, if it names one. Only its owner can open such a path.
    attempt_id: str = ""

    @property
    def is_table(self) -> bool:
        return self.deal is not None and self.page == table_path(self.game, self.deal)

    @property
    def page(self) -> str:
        """The path without its query."""
        return self.path.partition("?")[0]


def table_of(game: Game, deal: Start) -> Destination:
    return Destination(path=table_path(game, deal), game=game, deal=deal)


def with_query(path: str, **values: str | int | None) -> str:
    """Values that are None or empty are left out."""
    given = {name: value for name, value in values.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path
