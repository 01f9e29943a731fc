"""What a player does at the table."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.session.actions import Action, Finish, PlayMove, Redo, Restart, Seek, Undo, is_repeat
from ...play.session.notes import AdviceKind
from ..addresses import table_path, whole_number
from ..board.table_response import table_response
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.quoting import excerpt

router = APIRouter()

# These need a search before there is anything to do to the session, so they go to the coach.
_QUESTIONS = {
    "check": AdviceKind.CHECK,
    "hint": AdviceKind.HINT,
    "rewind": AdviceKind.REWIND,
    "show": AdviceKind.SHOW,
    "dismiss": AdviceKind.NONE,
}


async def perform_action(request: Request) -> Response:
    path = request.path_params
    visit = Visit(request)
    form = await visit.form()
    key = visit.session_key(path["game"], path["deal"])
    revision = whole_number(form.get("revision", ""))
    if revision == 0:
        await visit.count_if_new()

    if path["action"] in _QUESTIONS:
        visit.count_search()
        outcome = await visit.site.coach.advise(key, revision, _QUESTIONS[path["action"]])
    else:
        action = _read_action(path["action"], form, revision)
        outcome = await to_thread(visit.site.sessions.perform, key, action)
        if outcome.refusal and not visit.wants_fragment and is_repeat(outcome.session, action):
            # A form was sent twice, and the page that the browser shows is the answer to the second.
            return visit.redirect(table_path(key.game, key.deal))

    if outcome.refusal is None and not visit.wants_fragment:
        return visit.redirect(table_path(key.game, key.deal))
    return await table_response(visit, outcome)


# This is the busiest route, so it is a plain Starlette one, which skips FastAPI's work on declared arguments.
router.add_route("/play/{game}/{deal}/{action}", perform_action, methods=["POST"])


def _read_action(name: str, form: dict[str, str], revision: int | None) -> Action:
    spent = whole_number(form.get("spent", ""))
    match name:
        case "move":
            return PlayMove(form.get("move", ""), revision=revision, spent=spent)
        case "undo":
            return Undo(revision=revision, spent=spent)
        case "redo":
            return Redo(revision=revision, spent=spent)
        case "restart":
            return Restart(revision=revision, spent=spent)
        case "finish":
            return Finish(revision=revision, spent=spent)
        case "seek":
            return Seek(whole_number(form.get("cursor", "")), revision=revision, spent=spent)
        case _:
            raise RequestError(404, N_("There is no action called “%(text)s”."), text=excerpt(name))
