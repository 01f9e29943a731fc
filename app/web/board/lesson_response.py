"""Answering with a place in a lesson: the board alone for the lesson's script, and in its page otherwise."""

from dataclasses import replace

from fastapi import Response

from ...rules import History, legal_moves
from ..games import presentation_of
from ..games.lesson import Progress, progress_in
from ..http.visit import Visit
from ..lesson_address import LessonAddress
from ..text.names import Names
from ..text.refusals import explain
from .changes import announcement, moved_cards
from .lesson_panel import ending_panel, panel_for


def lesson_response(visit: Visit, address: LessonAddress, moves: list[str], shows_move: bool) -> Response:
    """`moves` are those that the player has tried since the start of the step."""
    renderer = visit.renderer
    names = renderer.names
    game = address.game
    steps = presentation_of(game).lesson
    if address.step is None:
        # The ending leaves the cards as the last step does.
        progress = progress_in(game, steps[-1], [task.move for task in steps[-1].tasks])
        panel = ending_panel(names)
        refusal = names.language.gettext("The lesson is over. The next move belongs in a real deal.") if moves else ""
    else:
        progress = progress_in(game, steps[address.step - 1], moves)
        panel = panel_for(names, progress, shows_move)
        refusal = _refusal(names, progress)
        address = replace(address, moves=progress.history.steps)

    history = progress.history
    before = _before_last_move(progress)
    has_just_moved = bool(moves) and not (refusal or progress.wrong_move or shows_move)
    context = {
        "game": game,
        "history": history,
        "address": address,
        "step_count": len(steps),
        "panel": panel,
        "piles": renderer.board.piles(history, visit.preferences.deck),
        "cards": renderer.board.cards(history, moved_cards(before.position, history.position), visit.preferences.deck),
        "refusal": refusal,
        "announcement": announcement(names, before, history) if has_just_moved else "",
    }
    status = 422 if refusal else 200
    if visit.wants_fragment:
        return visit.fragment("fragments/lesson_board.html", status, **context)
    moves_on_offer = legal_moves(history.position) if progress.task else []
    return visit.page("pages/lesson.html", status, legal_moves=moves_on_offer, here=address.path, **context)


def _refusal(names: Names, progress: Progress) -> str:
    if progress.refusal:
        return explain(names, progress.history.game, progress.refusal)
    if progress.wrong_move and progress.task is None:
        return names.language.gettext("This step is done. Choose Next to go on.")
    return ""


def _before_last_move(progress: Progress) -> History:
    """A history goes back by replaying its deal, which a lesson's position does not come from."""
    history = progress.history
    return progress_in(history.game, progress.step, history.steps[:-1]).history
