"""The start page."""

from asyncio import to_thread
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from ...play.session.storage import SessionKey
from ...rules import Position
from ...rules.setup_codes import parse_start
from ...rules.setups import has_unknown_places
from ...store.attempt_lists import AttemptSummary
from ..game_search import LONGEST_QUERY, games_matching
from ..http.visit import Visit
from ..site import Site

router = APIRouter()

GAMES_TO_CONTINUE = 6


class GameInProgress(NamedTuple):
    attempt: AttemptSummary
    position: Position


@router.get("/")
async def start(request: Request, find: str = "") -> Response:
    visit = Visit(request)
    query = find[:LONGEST_QUERY].strip()
    if query and len(found := games_matching(visit.site.games.values(), query)) == 1:
        return visit.redirect(f"/play/{found[0].id}", 302)
    return await to_thread(_start_page, visit, query)


def _start_page(visit: Visit, query: str) -> Response:
    site = visit.site
    visit.preferences = site.preferences.of(visit.browser)
    circles = site.circles.own_circles(visit.browser) if site.settings.circles else []
    games_of_circles = [game_id for circle, _ in circles for game_id in circle.games.split()]
    in_progress = _games_in_progress(site, visit.browser)
    today = site.daily_record.today(visit.browser, visit.today, also=games_of_circles)
    return visit.page(
        "pages/start.html",
        in_progress=in_progress,
        today=today,
        circles=circles,
        all_games=visit.renderer.chooser.markup(visit.preferences.deck, today.own_games, query),
    )


def _games_in_progress(site: Site, browser: str) -> list[GameInProgress]:
    games = []
    for attempt, stored in site.logbook.unfinished(browser, GAMES_TO_CONTINUE):
        game = site.games[attempt.game]
        key = SessionKey(browser, game, parse_start(game, attempt.deal))
        is_usable = stored and not has_unknown_places(key.deal)
        games.append(GameInProgress(attempt, Position.parse(game, stored) if is_usable else _position_of(site, key)))
    return games


def _position_of(site: Site, key: SessionKey) -> Position:
    """A made-up card must not be pictured, so a table that waits for its name is shown one step back."""
    history = site.sessions.load(key).session.history
    return history.at(history.cursor - bool(history.cards_to_name)).position
