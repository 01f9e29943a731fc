"""One month of the calendar of daily deals."""

import re
from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from ..play.deals.daily import FIRST_DAY
from ..play.player.daily_record import CalendarDay
from ..rules import Game
from .http.visit import Visit


class Month(NamedTuple):
    first_day: date
    today: date
    weeks: list[list[date]]
    days: dict[date, CalendarDay]
    # The game that a day opens, unless it is marked for another.
    game: Game

    @property
    def earlier(self) -> date | None:
        return self.first_day - timedelta(days=1) if self.first_day > FIRST_DAY else None

    @property
    def later(self) -> date | None:
        return self.first_day + timedelta(days=31) if self.first_day < self.today.replace(day=1) else None


def month_of_player(visit: Visit, text: str, only: Game | None) -> Month:
    """The month that is written as 2026-05, in one game or in all. It waits for the database."""
    record = visit.site.daily_record
    today = visit.today
    asked = date.fromisoformat(f"{text}-01") if re.fullmatch(r"2[0-9]{3}-(0[1-9]|1[0-2])", text) else today
    first_day = max(FIRST_DAY, min(asked, today).replace(day=1))
    weeks = Calendar().monthdatescalendar(first_day.year, first_day.month)
    days = record.calendar(visit.browser, weeks[0][0], weeks[-1][-1], only)
    return Month(first_day, today, weeks, days, only or record.favourite_game(visit.browser))
