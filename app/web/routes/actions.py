"""What a player does at the table."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.notes import Advice
from ...play.sessions import Change
from ...rules import History
from ..addresses import read_deal, read_game, table_path, whole_number
from ..language import N_
from ..problems import Problem, excerpt
from ..tables import answer_with_board
from ..viewer import read_cursor
from ..visit import Visit

router = APIRouter()

_CHANGES: dict[str, Change] = {
    "undo": History.undo,
    "redo": History.redo,
    "restart": History.restart,
    "finish": History.finish,
}
_ADVICE = {advice.value or "dismiss": advice for advice in Advice}


@router.post("/play/{game}/{deal}/{action}")
async def act(request: Request) -> Response:
    visit, path = Visit(request), request.path_params
    form = await visit.form()
    game, deal = read_game(visit.site.games, path["game"]), read_deal(path["deal"])
    revision, spent = whole_number(form.get("revision", "")), whole_number(form.get("spent", ""))
    if revision == 0:
        await visit.count_if_new()
    if path["action"] in _ADVICE:
        visit.count_search()
        outcome = await visit.site.coach.advise(visit.browser, game, deal, revision, _ADVICE[path["action"]])
    else:
        change = _change(path["action"], form)
        outcome = await to_thread(visit.site.sessions.act, visit.browser, game, deal, revision, change, spent)
    if outcome.fault is None and not visit.wants_fragment:
        return visit.redirect(table_path(game, deal))
    return answer_with_board(visit, outcome)


def _change(action: str, form: dict[str, str]) -> Change | str:
    if action == "move":
        return form.get("move", "")
    if action == "seek":
        return lambda history: history.at(read_cursor(form.get("cursor", ""), history, default=history.cursor))
    if action not in _CHANGES:
        raise Problem(404, N_("There is no action called “%(text)s”."), text=excerpt(action))
    return _CHANGES[action]
