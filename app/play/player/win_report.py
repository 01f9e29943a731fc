"""What a win is set beside: par, the player's own figures, and the other players'."""

from typing import NamedTuple

from ...store.other_players import OtherPlayers
from ...store.pars import Par
from ..deals.others import Others, sum_up
from ..deals.par import Pars
from ..session.attempt import Attempt
from ..session.storage import SessionKey
from ..wall_clock import today
from .daily_record import DailyRecord, Run
from .logbook import Logbook, OwnFigures


class WinReport(NamedTuple):
    # It is None until it has been worked out.
    par: Par | None
    own: OwnFigures
    run: Run
    others: Others | None


class WinReports:
    """It only reads what is stored, and starts no search. Call it on a thread."""

    def __init__(self, pars: Pars, logbook: Logbook, days: DailyRecord, others: OtherPlayers | None) -> None:
        """`others` is None if the host has turned their results off."""
        self._pars = pars
        self._logbook = logbook
        self._days = days
        self._others = others

    def report(self, key: SessionKey, win: Attempt) -> WinReport:
        others = self._others.ended_attempts(key.browser, key.deal_key) if self._others else []
        return WinReport(
            par=self._pars.known(key.game, key.deal),
            own=self._logbook.own_figures(key.browser, key.deal_key, win),
            run=self._days.run(key.browser, today(key.zone)),
            others=sum_up(others, win.history.move_count),
        )
