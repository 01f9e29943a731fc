"""A circle's pages. A form that is refused gets its page again, with the cause and with what was typed.

Every function here waits for the database, so call it on a thread.
"""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from fastapi import Response

from ..play.circles import membership, names
from ..play.circles.faults import CircleError, Fault
from ..play.circles.links import Link
from ..play.deals.daily import FIRST_DAY
from ..rules.setups import Start
from ..store.circles.reading import Glance
from ..store.circles.records import MOST_GAMES
from .addresses import circle_path, read_day, read_game, read_start
from .http.errors import RequestError
from .http.visit import Visit
from .qr_codes import qr_code

# On a phone the week's table lies below a day's results. The deal's own page has them all.
ROWS_BESIDE_THE_WEEK = 30
_ONE_DAY = timedelta(days=1)
LIMITS = {
    "name": names.LONGEST_NAME,
    "nickname": names.LONGEST_NICKNAME,
    "games": MOST_GAMES,
    "members": membership.MOST_MEMBERS,
    "circles": membership.MOST_CIRCLES,
}


class Refused(NamedTuple):
    cause: RequestError | None = None
    typed: Mapping[str, str] = {}


NOT_REFUSED = Refused()


def member_only(visit: Visit, link: Link) -> Glance:
    glance = visit.site.circles.as_member(visit.browser, link)
    if glance is None:
        raise CircleError(Fault.NOT_FOUND)
    return glance


def list_page(visit: Visit, refused: Refused = NOT_REFUSED) -> Response:
    return _page(visit, "circles", "/circles", refused, circles=visit.site.circles.own_circles(visit.browser))


def circle_page(visit: Visit, link: Link, refused: Refused = NOT_REFUSED) -> Response:
    viewer = visit.site.circles
    glance = viewer.as_member(visit.browser, link)
    if glance is None:
        return _page(visit, "invitation", f"/circles/{''.join(link)}", refused)

    query = visit.request.query_params
    today = visit.today
    games = viewer.games_of(glance.circle)
    game = read_game(visit.site.games, query["game"]) if query.get("game") else games[0]
    week = None
    deal: Start | None
    if query.get("deal"):
        deal = read_start(game, query["deal"])
        day = visit.site.daily_deals.day_of(game, deal)
    else:
        day = read_day(query["day"]) if query.get("day") else today
        deal = visit.site.daily_deals.known_deal(game, day)
        week = viewer.week(glance, day)
    return _page(
        visit,
        "circle",
        circle_path(glance.circle),
        refused,
        glance=glance,
        circle_games=games,
        shown_game=game,
        deal=deal,
        day=day,
        today=today,
        earlier=day - _ONE_DAY if day and day > FIRST_DAY else None,
        later=day + _ONE_DAY if day and day < today else None,
        query=query,
        results=viewer.results(glance, game, deal),
        most_rows=ROWS_BESIDE_THE_WEEK if week else glance.size,
        week=week,
        proposals=viewer.proposals(glance),
    )


def members_page(visit: Visit, link: Link, refused: Refused = NOT_REFUSED) -> Response:
    glance = visit.site.circles.as_member(visit.browser, link)
    if glance is None:
        # This is the address that a member sees while inviting, so it is sometimes the one that they pass on.
        return circle_page(visit, link)
    path = circle_path(glance.circle)
    members = visit.site.circles.members(glance)
    return _page(
        visit,
        "members",
        f"{path}/members",
        refused,
        glance=glance,
        members=members,
        invitation=path,
        picture=qr_code(visit, path),
    )


def _page(visit: Visit, name: str, path: str, refused: Refused, **context: object) -> Response:
    visit.preferences = visit.site.preferences.of(visit.browser)
    cause = refused.cause
    problem = visit.language.gettext(cause.message, **cause.values) if cause else ""
    context |= {"limits": LIMITS, "path": path, "problem": problem, "typed": refused.typed}
    if cause:
        return visit.page(f"pages/circles/{name}.html", 422, here=path, **context)
    return visit.page(f"pages/circles/{name}.html", 200, **context)
