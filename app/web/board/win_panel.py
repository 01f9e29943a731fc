"""Gathering what the panel of a win shows."""

from asyncio import to_thread
from contextlib import suppress

from ...play.deals.stored_grades import Deal
from ...play.session.storage import Outcome
from ...rules.setups import has_unknown_places
from ...store import StoreUnavailable
from ..http.visit import Visit
from ..site import Site


async def win_panel_context(visit: Visit, outcome: Outcome) -> dict[str, object]:
    """It is empty if the database is away, since the winning move is stored and its board must be shown."""
    key = outcome.key
    with suppress(StoreUnavailable):
        grades = await visit.site.grades.known([Deal(key.game, key.deal)] if isinstance(key.deal, int) else [])
        return {"won_grade": next(iter(grades.values()), None), **await to_thread(_from_record, visit.site, outcome)}
    return {}


def _from_record(site: Site, outcome: Outcome) -> dict[str, object]:
    key = outcome.key
    context: dict[str, object] = {}
    # Par and other players' results would be of other cards, if some were left unknown.
    if not outcome.preferences.hide_counts and not has_unknown_places(key.deal):
        context["report"] = site.win_reports.report(key, outcome.session.attempt)
    if site.settings.circles:
        day = site.daily_deals.day_of(key.game, key.deal)
        context["won_day"] = day
        context["circles"] = site.circles.circles_that_play(key.browser, key.deal_key, is_daily=day is not None)
    return context
