"""What a player does at the table."""

from asyncio import to_thread
from contextlib import suppress

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.routing import Route

from ...play.coach.trials import awaits_judgement
from ...play.puzzles.rulings import awaits_ruling
from ...play.search_pool import Busy
from ...play.session.actions import Action, Finish, NameCard, PlayMove, Redo, Restart, Seek, SendHome, Undo, is_repeat
from ...play.session.delivery import deliver
from ...play.session.notes import AdviceKind
from ...play.session.outbox import Outbox
from ...play.session.storage import Outcome
from ...rules.boards.words import card_codes
from ...store import StoreUnavailable
from ..addresses import table_path, whole_number
from ..board.table_response import table_response
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.quoting import excerpt

# This holds the longest game that can be played, and thousands of waiting steps.
LARGEST_OUTBOX = 1_000_000
SHORT_OUTBOX = 4000

# These need a search before there is anything to do to the session, so they go to the coach.
_QUESTIONS = {
    "check": AdviceKind.CHECK,
    "hint": AdviceKind.HINT,
    "fair-hint": AdviceKind.FAIR_HINT,
    "rewind": AdviceKind.REWIND,
    "show": AdviceKind.SHOW,
    "dismiss": AdviceKind.NONE,
}


async def perform_action(request: Request) -> Response:
    path = request.path_params
    visit = Visit(request)
    form = await visit.form()
    # A button that the table's scripts send can carry a field only in its address.
    if request.scope["query_string"]:
        form = dict(request.query_params) | form
    key = visit.session_key(path["game"], path["deal"])
    revision = whole_number(form.get("revision", ""))
    if revision == 0:
        await visit.admit_if_new()

    if path["action"] in _QUESTIONS:
        outcome = await visit.site.coach.advise(key, revision, _QUESTIONS[path["action"]])
    else:
        sessions = visit.site.sessions
        action = _read_action(path["action"], form, revision)
        outcome = await sessions.perform_promptly(await sessions.load_promptly(key), action)
        if outcome.refusal and not visit.wants_fragment and is_repeat(outcome.session, action):
            # A form was sent twice, and the page that the browser shows is the answer to the second.
            return visit.redirect(table_path(key.game, key.deal))
        outcome = await _judged(visit, outcome)

    if outcome.refusal is None and not visit.wants_fragment:
        return visit.redirect(table_path(key.game, key.deal))
    return await table_response(visit, outcome, with_trail=_needs_trail(outcome))


async def _judged(visit: Visit, outcome: Outcome) -> Outcome:
    """A move in a puzzle, or another try at one in a review, is answered with the coach's judgement of it."""
    if outcome.refusal:
        return outcome
    # The move is stored, so its board must be shown even if there is no judgement to be had now.
    with suppress(Busy, StoreUnavailable):
        if awaits_ruling(outcome.session):
            outcome = await visit.site.coach.rule_on_puzzle(outcome)
        if awaits_judgement(outcome.session):
            outcome = await visit.site.coach.judge_trial(outcome)
    return outcome


def _needs_trail(outcome: Outcome) -> bool:
    """The page adds one new step to its trail by itself, which spares an ordinary move the cost of a whole one."""
    history = outcome.session.history
    if outcome.before is None:
        return outcome.refusal is not None
    return history.cursor != outcome.before.cursor + 1 or history.can_redo


async def deliver_outbox(request: Request) -> Response:
    visit = Visit(request)
    key = visit.session_key(request.path_params["game"], request.path_params["deal"])
    body = await visit.posted(LARGEST_OUTBOX)
    try:
        outbox = await to_thread(Outbox.model_validate_json, body)
    except ValidationError as error:
        message = N_("Your unsaved moves could not be read: %(cause)s.")
        raise RequestError(422, message, cause=error.errors()[0]["msg"]) from error
    if outbox.revision == 0:
        await visit.admit_if_new()
    # A game that cannot go on at its table is replayed whole, to be kept beside it.
    run = visit.site.long_work.run if len(body) > SHORT_OUTBOX else to_thread
    outcome = await run(deliver, visit.site.sessions, key, outbox)
    return await table_response(visit, await _judged(visit, outcome))


# These are the busiest routes, so they are plain Starlette ones, which skips FastAPI's work on routers and arguments.
ROUTES = (
    Route("/play/{game}/{deal}/outbox", deliver_outbox, methods=["POST"]),
    Route("/play/{game}/{deal}/{action}", perform_action, methods=["POST"]),
)


def _read_action(name: str, form: dict[str, str], revision: int | None) -> Action:
    spent = whole_number(form.get("spent", ""))
    match name:
        case "move":
            return PlayMove(form.get("move", ""), revision=revision, spent=spent)
        case "home":
            return SendHome(form.get("only") == "safe", revision=revision, spent=spent)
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
        case "name":
            return NameCard(card_codes(form.get("card", "")), revision=revision)
        case "unname":
            return NameCard(None, revision=revision)
        case _:
            raise RequestError(404, N_("There is no action called “%(text)s”."), text=excerpt(name))
