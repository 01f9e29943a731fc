"""A player's attempts, and going back to one."""

import re
from asyncio import to_thread
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ...play.deals.grades import DealKind
from ...play.deals.stored_grades import Deal
from ...play.session.actions import Action, PlayAgain, Resume
from ...play.session.attempt import Attempt
from ...store.attempt_lists import Bookmark, ListFilter, PastDeal
from ..addresses import local_path, no_such_attempt, read_attempt_id, read_game, table_path, whole_number
from ..grades import grades_to_show
from ..http.errors import RequestError
from ..http.visit import Visit
from ..result_names import RESULT_NAMES, RESULTS_BY_NAME
from ..text.language import N_
from ..text.quoting import excerpt

router = APIRouter()

DEALS_ON_A_PAGE = 20


@router.get("/me/games")
async def past_games(
    request: Request, game: str = "", result: str = "", starred: str = "", before: str = ""
) -> Response:
    visit = await Visit.with_preferences(request)
    game_id = read_game(visit.site.games, game).id if game else ""
    if result and result not in RESULTS_BY_NAME:
        message = N_("There is no result called “%(text)s”. Choose from %(results)s.")
        raise RequestError(404, message, text=excerpt(result), results=", ".join(RESULTS_BY_NAME))
    wanted = ListFilter(game_id, RESULTS_BY_NAME.get(result, ()), only_starred=bool(starred))
    bookmark = _read_bookmark(before)
    # One more than a page is asked for, to learn whether there is another page.
    deals = await to_thread(visit.site.logbook.past_deals, visit.browser, wanted, DEALS_ON_A_PAGE + 1, bookmark)
    shown = deals[:DEALS_ON_A_PAGE]

    chosen = {"game": game_id, "result": result, "starred": "yes" if starred else ""}
    filters = {name: value for name, value in chosen.items() if value}
    older = urlencode({"before": _written(shown[-1].bookmark), **filters}) if len(deals) > len(shown) else ""
    return visit.page(
        "pages/past_games.html",
        deals=shown,
        grades=await _grades_of(visit, shown),
        result_names=RESULT_NAMES,
        filters=filters,
        older=older,
        is_newest=bookmark is None,
    )


async def _grades_of(visit: Visit, past_deals: list[PastDeal]) -> dict[tuple[str, str], DealKind]:
    """By the game's id and the deal's number, as an attempt has them."""
    games = visit.site.games
    latest = [each.attempts[0] for each in past_deals if each.attempts]
    numbered = [attempt for attempt in latest if attempt.deal.isdigit()]
    deals = [Deal(games[attempt.game], int(attempt.deal)) for attempt in numbered if attempt.game in games]
    grades = await grades_to_show(visit, deals)
    return {(deal.game.id, str(deal.number)): grade for deal, grade in grades.items()}


def _written(bookmark: Bookmark) -> str:
    return "_".join(map(str, bookmark))


def _read_bookmark(text: str) -> Bookmark | None:
    parts = re.fullmatch(r"(?P<played_at>[0-9]{1,15})_(?P<game>[\w-]+)_(?P<deal>[0-9A-Za-z]+)", text, re.ASCII)
    if parts is None:
        return None
    return int(parts["played_at"]), parts["game"], parts["deal"]


@router.post("/me/games/{game}/{deal}/star")
async def star(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    key = visit.session_key(game, deal)
    await to_thread(visit.site.logbook.set_starred, visit.browser, key.deal_key, form.get("starred") != "no")
    back = local_path(form.get("back", "/me/games"))
    return visit.redirect(f"{back}#{key.game.id}-{key.deal}")


@router.post("/me/games/{game}/{deal}/resume")
async def resume(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    cursor = whole_number(form.get("cursor", ""))
    return await _go_back_to(visit, game, deal, form, partial(Resume, cursor=cursor))


@router.post("/me/games/{game}/{deal}/again")
async def play_again(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    return await _go_back_to(visit, game, deal, await visit.form(), PlayAgain)


async def _go_back_to(
    visit: Visit, game: str, deal: str, form: dict[str, str], action_for: Callable[[Attempt], Action]
) -> Response:
    key = visit.session_key(game, deal)
    attempt_id = read_attempt_id(form.get("attempt", ""))
    if await to_thread(visit.site.sessions.perform_with, key, attempt_id, action_for) is None:
        raise no_such_attempt()
    return visit.redirect(table_path(key.game, key.deal))
