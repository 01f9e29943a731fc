"""Gathering what the panel of a win shows."""

from asyncio import to_thread
from contextlib import suppress

from ...play.deals.stored_grades import Deal
from ...play.session.storage import Outcome
from ...store import StoreUnavailable
from ..http.visit import Visit
from ..site import Site


async def win_panel_context(visit: Visit, outcome: Outcome) -> dict[str, object]:
    """It is empty if the database is away, since the winning move is stored and its board must be shown."""
    with suppress(StoreUnavailable):
        this_deal = Deal(outcome.key.game, outcome.key.deal)
        grades = await visit.site.grades.known([this_deal])
        return {"won_grade": grades.get(this_deal), **await to_thread(_from_record, visit.site, outcome)}
    return {}


def _from_record(site: Site, outcome: Outcome) -> dict[str, object]:
    key = outcome.key
    context: dict[str, object] = {}
    if not outcome.preferences.hide_counts:
        context["report"] = site.win_reports.report(key, outcome.session.attempt)
    if site.settings.circles:
        day = site.daily_deals.day_of(key.game, key.deal)
        context["won_day"] = day
        context["circles"] = site.circles.circles_that_play(key.browser, key.deal_key, is_daily=day is not None)
    return context
