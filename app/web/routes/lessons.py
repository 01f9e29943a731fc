"""The lessons."""

from fastapi import APIRouter, Request, Response

from ..addresses import read_game
from ..board.lesson_response import lesson_response
from ..games import presentation_of
from ..http.errors import RequestError
from ..http.visit import Visit
from ..lesson_address import LessonAddress
from ..lesson_offer import remember_offer
from ..text.language import N_

router = APIRouter()


@router.get("/learn/{game}")
@router.get("/learn/{game}/")
async def learn(request: Request, game: str, step: str = "1", back: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    chosen = read_game(visit.site.games, game)
    if not presentation_of(chosen).lesson:
        message = N_("%(game)s has no lesson. Its rules page explains how to play.")
        raise RequestError(404, message, game=visit.renderer.names.game(chosen))

    address = LessonAddress.read(chosen, step, back)
    query = request.query_params
    response = lesson_response(visit, address, query.getlist("move"), shows_move="show" in query)
    # Someone who has found the lesson need not be offered it.
    if visit.is_person and not visit.wants_fragment:
        remember_offer(visit, response, chosen)
    return response
