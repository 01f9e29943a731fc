"""The rules pages."""

from fastapi import APIRouter, Request, Response

from ...rules import deal
from ..addresses import local_path, read_game
from ..examples import judged
from ..shares import WON_AND_LOST
from ..showcase import relatives
from ..visit import Visit

router = APIRouter()


@router.get("/rules/{name}")
@router.get("/rules/{name}/")
async def rules(request: Request, name: str, back: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    game = read_game(visit.site.games, name)
    if request.scope["path"] != f"/rules/{game.id}":
        return visit.redirect(f"/rules/{game.id}", 301)
    return visit.page(
        "pages/rules.html",
        game=game,
        opening=deal(game, 1),
        examples=judged(visit.views.names, game),
        relatives=relatives(visit.site.games, game),
        won_and_lost=WON_AND_LOST.get(game.id),
        back=back and local_path(back),
    )
