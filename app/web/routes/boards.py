"""Beginning a game from a position that is typed, pasted or laid out by hand."""

from asyncio import to_thread
from contextlib import suppress
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from ...rules import Game
from ...rules.boards import LONGEST_BOARD, BadBoard, Problem, Reading, read_board, write_board
from ...rules.setup_checks import any_opening
from ...rules.setup_codes import setup_from
from ...rules.setups import Setup
from ..addresses import read_game, read_start, table_path
from ..board.editor import edited_piles
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.board_faults import TOO_LONG, explain_board, likelier_games
from ..text.language import N_
from ..text.notices import notice_of_reading

router = APIRouter()

# In a form, a character takes at most twelve bytes.
LARGEST_BOARD_FORM = 12 * LONGEST_BOARD + 1000


class Offer(NamedTuple):
    reading: Reading
    setup: Setup
    text: str


@router.get("/boards")
async def board_form(request: Request, game: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    return _form_page(visit, await _chosen_game(visit, game), text="")


@router.post("/boards")
async def open_board(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    form = await visit.form(LARGEST_BOARD_FORM, RequestError(413, TOO_LONG, limit=LONGEST_BOARD))
    text = form.get("board", "")
    # The editor's text is its own, so there is nothing to say about how it was written or read.
    is_typed = not form.get("by_hand")
    try:
        game = read_game(visit.site.games, form.get("game", ""))
    except RequestError as error:
        cause = visit.language.gettext(error.message, **error.values)
        return _form_page(visit, await _chosen_game(visit, ""), text, 422, problems=[cause])
    work = visit.site.long_work
    if form.get("editor"):
        return visit.redirect(await work.run(_editor_path, game, text))
    try:
        reading = await work.run(read_board, game, text)
    except BadBoard as error:
        return await work.run(_refusal, visit, game, text, error, is_typed)
    notice = notice_of_reading(reading) if is_typed else None
    return visit.redirect(table_path(game, setup_from(reading.view)), notice=notice)


def _editor_path(game: Game, text: str) -> str:
    """The editor begins with the text's cards, if they are a whole board."""
    with suppress(BadBoard):
        return f"/boards/editor?game={game.id}&start={setup_from(read_board(game, text).view)}"
    return f"/boards/editor?game={game.id}"


def _refusal(visit: Visit, game: Game, text: str, error: BadBoard, is_typed: bool) -> Response:
    offers = [Offer(reading, setup_from(reading.view), write_board(reading.view)) for reading in error.offers]
    problems = explain_board(visit.renderer.names, game, error, is_typed)
    if is_typed:
        problems += likelier_games(visit.renderer.names, visit.site.games.values(), text)
    status = 413 if error.faults[0][0] is Problem.TOO_LONG else 422
    return _form_page(visit, game, text, status, problems=problems, offers=offers)


def _form_page(visit: Visit, game: Game, text: str, status: int = 200, **found: object) -> Response:
    context = {"problems": [], "offers": [], "here": f"/boards?game={game.id}"} | found
    example = write_board(any_opening(game))
    return visit.page(
        "pages/boards.html", status, game=game, text=text, example=example, limit=LONGEST_BOARD, **context
    )


@router.get("/boards/editor")
async def editor(request: Request, game: str = "", start: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    chosen = await _chosen_game(visit, game)
    setup = read_start(chosen, start) if start else None
    if setup is not None and (not isinstance(setup, Setup) or setup.puzzle):
        raise RequestError(404, N_("To change a deal or a puzzle, choose “Share this position” at its table."))
    view = setup.given if setup else None
    piles = edited_piles(chosen, view)
    redeals = view.redeals if view else 0
    return visit.page("pages/editor.html", game=chosen, piles=piles, opening=any_opening(chosen), redeals=redeals)


async def _chosen_game(visit: Visit, game_id: str) -> Game:
    if game_id:
        return read_game(visit.site.games, game_id)
    return await to_thread(visit.site.daily_record.favourite_game, visit.browser)
