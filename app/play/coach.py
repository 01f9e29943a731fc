"""Answering a player's questions about their game."""

from asyncio import to_thread
from dataclasses import replace

from ..rules import Game, History, Move, Reason, Refused, legal_moves
from ..solver import Verdict, simple_line
from .analyst import Analyst
from .assessment import Assessment
from .notes import Advice, Notes
from .session import Session
from .sessions import NoWinKnown, Outcome, Sessions, StaleRevision


class Coach:
    def __init__(self, sessions: Sessions, analyst: Analyst) -> None:
        self._sessions, self._analyst = sessions, analyst

    async def advise(self, browser: str, game: Game, deal: int, revision: int | None, advice: Advice) -> Outcome:
        """No transaction is open during the search. If the game moves on meanwhile, the answer is dropped."""
        outcome = await to_thread(self._sessions.open, browser, game, deal)
        session = outcome.session
        if revision != session.revision:
            return replace(outcome, fault=StaleRevision())
        if advice is Advice.NONE:
            return (
                await self._note(browser, outcome, session.notes._replace(showing=advice))
                if session.helped
                else outcome
            )
        if session.history.position.won:
            return outcome if advice is Advice.CHECK else replace(outcome, fault=Refused(Reason.GAME_WON))
        notes = await self._look_at(session)
        if advice is Advice.REWIND and notes.verdict is not Verdict.WINNABLE:
            return await self._rewind(browser, outcome, notes)
        if advice is Advice.HINT and not notes.plan:
            notes = notes._replace(plan=_text(await to_thread(_guess, session.history)))
        if advice is Advice.REWIND or (advice is Advice.SHOW and notes.verdict is not Verdict.WINNABLE):
            advice = Advice.CHECK
        return await self._note(browser, outcome, notes._replace(showing=advice))

    async def review(self, browser: str, outcome: Outcome) -> Assessment:
        """Of every step of the game, undone ones too. A review before the win counts as help."""
        history = outcome.session.history
        whole = history.at(len(history.steps))
        if whole.position.won:
            return Assessment(whole.cursor, -1, ())
        assessment = await self._analyst.assess(whole)
        if not outcome.session.helped:
            await self._note(browser, outcome, outcome.session.notes)
        return assessment

    async def _look_at(self, session: Session) -> Notes:
        if session.notes.verdict is Verdict.WINNABLE:
            return Notes(Verdict.WINNABLE, session.notes.plan)
        solution = await self._analyst.solve(session.history.position)
        return Notes(solution.verdict, _text(solution.moves) or session.notes.plan)

    async def _rewind(self, browser: str, outcome: Outcome, present: Notes) -> Outcome:
        history = outcome.session.history
        found = await self._analyst.assess(history)
        if found.last_winnable < 0:
            noted = await self._note(browser, outcome, present._replace(showing=Advice.CHECK))
            return replace(noted, fault=noted.fault or NoWinKnown(lost_from_start=found.first_lost == 0))
        first_lost = (
            history.cursor if found.first_lost < 0 and present.verdict is Verdict.UNWINNABLE else found.first_lost
        )
        notes = Notes(Verdict.WINNABLE, _text(found.line), Advice.REWIND, max(first_lost, 0))
        return await to_thread(self._sessions.advance, browser, outcome, history.at(found.last_winnable), None, notes)

    async def _note(self, browser: str, outcome: Outcome, notes: Notes) -> Outcome:
        return await to_thread(self._sessions.annotate, browser, outcome, notes)


def _guess(history: History) -> list[Move]:
    """The simple player's line, unless all it has to offer is to take back the last move."""
    position = history.position
    previous = history.at(history.cursor - 1).position if history.cursor else None
    lines = [simple_line(position), *([move] for move in legal_moves(position))]
    onward = (line for line in lines if line and history.play(line[0]).position != previous)
    return next(onward, lines[-1])


def _text(moves: tuple[Move, ...] | list[Move]) -> str:
    return " ".join(map(str, moves))
