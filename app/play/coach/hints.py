"""Finding the line behind a hint, for the coach who knows every card and for the fair one."""

from asyncio import to_thread

from ...rules import History, PileKind, Position, View
from ...rules.view import has_one_layout
from ...solver import Verdict
from ..search_pool import Urgency
from ..session.attempt import Attempt
from ..session.notes import AdviceKind, Detail, FairNotes, Notes, as_line, as_plan
from ..session.seen import cards_known
from .analyst import Analyst
from .guessing import guess, leads_back
from .layouts import odds_of, stand_in
from .plans import Plans, plan_guess, plan_line

_CERTAIN_ODDS = {Verdict.WINNABLE: 100, Verdict.UNWINNABLE: 0, Verdict.UNKNOWN: None}


async def with_verdict(analyst: Analyst, notes: Notes, position: Position, short: bool) -> Notes:
    """A known win is never given up for a longer one, so a player who follows hints always gets nearer to it."""
    is_winnable = notes.verdict is Verdict.WINNABLE
    if notes.verdict is Verdict.UNWINNABLE or (is_winnable and (notes.is_short or not short)):
        return notes
    solution = await analyst.solve(position, short)
    if is_winnable and not 0 < len(solution.moves) <= len(notes.plan.split()):
        return notes.but(is_short=True)
    return notes.but(verdict=solution.verdict, plan=as_plan(solution.moves) or notes.plan, is_short=short)


async def hint(analyst: Analyst, attempt: Attempt, notes: Notes) -> Notes:
    if notes.showing is AdviceKind.HINT and notes.goals:
        return notes.but(detail=Detail.MOVE)
    history = attempt.history
    notes = await with_verdict(analyst, notes.put_away(), history.position, short=True)
    if not notes.plan:
        guessed = await analyst.run(Urgency.QUICK, guess, _view_through_stock(history.position))
        notes = notes.but(plan=as_plan(guessed.line))
    plans = await to_thread(_first_plan, history, history.position, notes.plan, notes.verdict)
    return notes.but(plan=as_plan(plans.line), goals=plans.goals, showing=AdviceKind.HINT, detail=Detail.GOAL)


async def fair_hint(analyst: Analyst, attempt: Attempt, notes: Notes) -> Notes:
    view = View.of(attempt.history.position, await to_thread(cards_known, attempt))
    fair = notes.fair if notes.fair.plan else await _fair_plan(analyst, view)
    fair = fair._replace(odds=await _odds(analyst, view, fair.verdict))
    if notes.showing is AdviceKind.FAIR_HINT and notes.goals:
        return notes.but(fair=fair, detail=Detail.MOVE)

    plans = await to_thread(_first_plan, attempt.history, stand_in(view), fair.plan, fair.verdict)
    fair = fair._replace(plan=as_plan(plans.line))
    return notes.put_away().but(fair=fair, goals=plans.goals, showing=AdviceKind.FAIR_HINT, detail=Detail.GOAL)


async def _fair_plan(analyst: Analyst, view: View) -> FairNotes:
    verdict = Verdict.UNKNOWN
    if has_one_layout(view):
        solution = await analyst.solve(stand_in(view), short=True)
        if solution.moves:
            return FairNotes(as_plan(solution.moves), Verdict.WINNABLE)
        verdict = solution.verdict
    line, is_dead_end = await analyst.run(Urgency.QUICK, guess, view)
    return FairNotes(as_plan(line), Verdict.UNWINNABLE if is_dead_end else verdict)


async def _odds(analyst: Analyst, view: View, verdict: Verdict) -> int | None:
    if verdict is not Verdict.UNKNOWN or has_one_layout(view):
        return _CERTAIN_ODDS[verdict]
    return await analyst.run(Urgency.QUICK, odds_of, view)


def _view_through_stock(position: Position) -> View:
    """The fair player would begin by drawing a stock that cycles to see it, which this coach has no need of."""
    stocks = position.game.piles_of(PileKind.STOCK) if position.game.stock_rule.cycles else ()
    return View.of(position, [card for stock in stocks for card in position[stock.name]])


def _first_plan(history: History, position: Position, plan: str, verdict: Verdict) -> Plans:
    """`position` is the present one, as far as this coach knows it."""
    if verdict is Verdict.WINNABLE:
        return plan_line(position, as_line(plan), most_goals=1)
    plans = plan_guess(position, as_line(plan))
    # In a lost game, going back could only be the start of a circle.
    return Plans([], ()) if verdict is Verdict.UNWINNABLE and leads_back(history, plans.line) else plans
