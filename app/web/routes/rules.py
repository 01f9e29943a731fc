"""The rules pages."""

from fastapi import APIRouter, Request, Response

from ...measurements import verdicts_for
from ...rules import Game, deal
from ..addresses import local_path, read_game
from ..games import relatives
from ..http.visit import Visit
from ..text.examples import judged_examples

router = APIRouter()


@router.get("/rules/{game}")
@router.get("/rules/{game}/")
async def rules(request: Request, game: str, back: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    chosen = read_game(visit.site.games, game)
    plain_address = f"/rules/{chosen.id}"
    if request.scope["path"] != plain_address:
        return visit.redirect(plain_address, 301)
    return visit.page(
        "pages/rules.html",
        game=chosen,
        opening=deal(chosen, 1),
        examples=judged_examples(visit.renderer.names, chosen),
        relatives=relatives(visit.site.games, chosen),
        percent=_percent_won_and_lost(chosen),
        back=local_path(back) if back else "",
    )


def _percent_won_and_lost(game: Game) -> dict[str, float] | None:
    verdicts = verdicts_for(game)
    if verdicts is None:
        return None
    deals = verdicts["won"] + verdicts["lost"] + verdicts["undecided"]
    return {"won": round(100 * verdicts["won"] / deals, 1), "lost": round(100 * verdicts["lost"] / deals, 1)}
