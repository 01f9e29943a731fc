"""The deal field, which opens whatever names a deal."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.session.storage import SessionKey
from ..addresses import table_path
from ..deal_field.reader import read_deal_field
from ..http.visit import Visit

router = APIRouter()


@router.get("/open")
async def open_deal(request: Request, game: str = "", deal: str = "") -> Response:
    visit = Visit(request)
    # A long text takes long enough to read that it would hold up other players' moves.
    destination = await visit.site.long_work.run(read_deal_field, visit.site.games, game, deal)
    if destination.attempt_id and destination.deal is not None:
        key = SessionKey(visit.browser, destination.game, destination.deal)
        _, attempt = await to_thread(visit.site.sessions.load_with_attempt, key, destination.attempt_id)
        if attempt is None:
            # Someone else's attempt cannot be shown, but its deal can be played.
            return visit.redirect(table_path(key.game, key.deal))
    return visit.redirect(destination.path)
