"""Looking back over one's own attempt."""

from asyncio import to_thread
from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ...play.coach.review.story import Story
from ...play.coach.trials import another_try
from ...play.session.actions import AcceptVerdicts
from ...play.session.attempt import Attempt
from ...play.session.storage import Outcome
from ...rules import History
from ..addresses import no_such_attempt, read_attempt_id, table_path, whole_number
from ..board.step_response import read_cursor, step_response
from ..http.errors import RequestError
from ..http.visit import Visit
from ..share_links import path_to_replay
from ..text.language import N_
from ..text.prose import Writer
from ..text.story import KINDS, NO_COMMENT, comment_on, summary

router = APIRouter()


@router.get("/review/{game}/{deal}")
async def review(request: Request, game: str, deal: str, attempt: str = "", at: str = "", better: str = "") -> Response:
    visit = Visit(request)
    loaded, shown = await visit.load_attempt(game, deal, attempt)
    history = shown.history
    if not history.steps and shown.is_win:
        raise RequestError(404, N_("This deal was won, but the winning moves are not available."))
    if not history.steps:
        return visit.redirect(table_path(history.game, history.deal) + "?unplayed")

    # A search is made only for someone who will read it, and never among made-up cards.
    may_be_told = visit.is_person and not history.made_up
    is_told = may_be_told and (shown.is_win or await _is_told_verdicts(visit, loaded, shown))
    story = await _story_so_far(visit, history) if is_told else None
    cursor = read_cursor(at, history, default=_first_shown(story, shown))
    respond = partial(_review_response, visit, shown, story, cursor, shows_better=bool(better))
    # The whole page sums up every step, and has a link to the solver's line.
    return await (to_thread(respond) if visit.wants_fragment else visit.site.long_work.run(respond))


async def _is_told_verdicts(visit: Visit, loaded: Outcome, attempt: Attempt) -> bool:
    """Verdicts are help, except on an attempt that has been set aside in a deal that is won."""
    if loaded.session.facts.reviewed:
        return True
    return attempt is not loaded.session.latest and await to_thread(visit.site.sessions.has_won, loaded.key)


async def _story_so_far(visit: Visit, history: History) -> Story:
    # A step is answered at once, with what is known. Only the whole page, which tells the story, waits for more.
    return await visit.site.coach.reviewer.story(history, waits=not visit.wants_fragment)


def _first_shown(story: Story | None, attempt: Attempt) -> int:
    """A win opens at its start, and any other game where it could last be won."""
    if attempt.is_win:
        return 0
    if story is None or story.assessment is None:
        return attempt.history.cursor
    return max(0, story.assessment.last_winnable)


def _review_response(visit: Visit, attempt: Attempt, story: Story | None, cursor: int, shows_better: bool) -> Response:
    writer = Writer(visit.renderer.names)
    history = attempt.history
    step = history.at(cursor)
    comment = comment_on(writer, story, step, shows_better) if story else NO_COMMENT
    context: dict[str, object] = {"attempt": attempt, "story": story}
    if story and not visit.wants_fragment:
        context["summary"] = summary(writer, story, history.at(len(history.steps)))
        context["moment_names"] = {kind: writer.gettext(name) for kind, name in KINDS.items()}
        context["short_line"] = path_to_replay(history.game, history.deal, story.short_line)
    return step_response(visit, "pages/review.html", step, comment, **context)


@router.post("/review/{game}/{deal}")
async def accept_verdicts(request: Request, game: str, deal: str) -> Response:
    """The help is stored before any search, so that it counts whatever is played meanwhile."""
    visit = Visit(request)
    form = await visit.form()
    loaded, shown = await visit.load_attempt(game, deal, form.get("attempt", ""))
    if shown.history.steps and not shown.is_win:
        await to_thread(visit.site.sessions.perform_on, loaded, AcceptVerdicts())
    query = f"?{urlencode({'attempt': shown.id})}" if shown.id else ""
    return visit.redirect(f"/review/{loaded.key.game.id}/{loaded.key.deal}{query}")


@router.post("/review/{game}/{deal}/again")
async def try_again(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    key = visit.session_key(game, deal)
    cursor = whole_number(form.get("cursor", ""))
    if cursor is None:
        raise RequestError(422, N_("The field “cursor” must give the step to try again."))
    attempt_id = read_attempt_id(form.get("attempt", ""))
    if await to_thread(visit.site.sessions.perform_with, key, attempt_id, partial(another_try, cursor=cursor)) is None:
        raise no_such_attempt()
    return visit.redirect(table_path(key.game, key.deal))
