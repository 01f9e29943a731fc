"""The picture that a link to a deal is shown with."""

from fastapi import APIRouter, Request, Response

from ..addresses import read_game, read_start
from ..http.visit import Visit

router = APIRouter()

# A deal never changes, but a later release may draw it better.
CACHE_FOR_A_MONTH = "public, max-age=2592000"


@router.get("/preview/{game}/{deal}.png")
async def preview(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    site = visit.site
    chosen = read_game(site.games, game)
    number = read_start(chosen, deal)
    png = site.painter.remembered(chosen, number)
    if png is None:
        site.rate_limits.previews.take(visit.asker)
        png = await site.painter.draw(chosen, number)
    return Response(png, headers={"cache-control": CACHE_FOR_A_MONTH}, media_type="image/png")
