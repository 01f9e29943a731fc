"""Answering a player's questions about their game. Each answer is found by a search, and then kept by an action."""

from asyncio import to_thread
from dataclasses import replace

from ...rules import History, Move, Reason, Refused, can_finish, legal_moves
from ...solver import Verdict, simple_line
from ..session.actions import KeepAdvice, Rewind, revision_fault
from ..session.attempt import Attempt
from ..session.notes import AdviceKind, Notes, as_plan
from ..session.refusals import NoWinKnown
from ..session.state import Session
from ..session.storage import Outcome, SessionKey, SessionStorage
from .analyst import Analyst
from .assessment import Assessment


class Coach:
    def __init__(self, sessions: SessionStorage, analyst: Analyst) -> None:
        self._sessions = sessions
        self._analyst = analyst

    async def advise(self, key: SessionKey, revision: int | None, asked: AdviceKind) -> Outcome:
        """No transaction is open during the search. If the game moves on meanwhile, the answer is dropped."""
        loaded = await to_thread(self._sessions.load, key)
        session = loaded.session
        if fault := revision_fault(session, revision):
            return replace(loaded, refusal=fault)
        if asked is AdviceKind.NONE:
            return await self._dismiss(loaded)
        if session.history.position.won:
            return loaded if asked is AdviceKind.CHECK else replace(loaded, refusal=Refused(Reason.GAME_WON))

        notes = await self._look_at(session)
        can_win = notes.verdict is Verdict.WINNABLE
        if asked is AdviceKind.REWIND and not can_win:
            return await self._rewind(loaded, notes)
        if asked is AdviceKind.HINT and not notes.plan:
            guess = await to_thread(_guess, session.history)
            notes = notes._replace(plan=as_plan(guess))
        # With nothing to rewind or no win to show, the verdict is the whole answer.
        only_verdict = asked is AdviceKind.REWIND or (asked is AdviceKind.SHOW and not can_win)
        showing = AdviceKind.CHECK if only_verdict else asked
        return await self._keep(loaded, notes._replace(showing=showing))

    async def review(self, attempt: Attempt) -> Assessment:
        """An assessment of every step of an attempt, undone ones too. It stores nothing."""
        whole_game = attempt.history.at(len(attempt.history.steps))
        if whole_game.position.won or can_finish(whole_game.position):
            return Assessment(last_winnable=whole_game.cursor, first_lost=-1, line=())
        return await self._analyst.assess(whole_game)

    async def _dismiss(self, loaded: Outcome) -> Outcome:
        if not loaded.session.facts.helped:
            # There is no advice to clear, and saving would mark the game as helped.
            return loaded
        return await self._keep(loaded, loaded.session.notes._replace(showing=AdviceKind.NONE))

    async def _look_at(self, session: Session) -> Notes:
        if session.notes.verdict is Verdict.WINNABLE:
            return Notes(Verdict.WINNABLE, session.notes.plan)
        solution = await self._analyst.solve(session.history.position)
        return Notes(solution.verdict, as_plan(solution.moves) or session.notes.plan)

    async def _rewind(self, loaded: Outcome, present: Notes) -> Outcome:
        history = loaded.session.history
        assessment = await self._analyst.assess(history)
        if assessment.last_winnable < 0:
            kept = await self._keep(loaded, present._replace(showing=AdviceKind.CHECK))
            no_win = NoWinKnown(lost_from_start=assessment.first_lost == 0)
            return replace(kept, refusal=kept.refusal or no_win)

        first_lost = assessment.first_lost
        if first_lost < 0:
            # The assessment's searches are shorter than the one that looked at the present position.
            first_lost = history.cursor if present.verdict is Verdict.UNWINNABLE else 0
        notes = Notes(Verdict.WINNABLE, as_plan(assessment.line), AdviceKind.REWIND, first_lost)
        # A question reports no time, and the time since the last move may have been spent away from the table.
        action = Rewind(assessment.last_winnable, notes, revision=loaded.session.revision, spent=0)
        return await to_thread(self._sessions.perform_on, loaded, action)

    async def _keep(self, loaded: Outcome, notes: Notes) -> Outcome:
        action = KeepAdvice(notes, revision=loaded.session.revision)
        return await to_thread(self._sessions.perform_on, loaded, action)


def _guess(history: History) -> list[Move]:
    """The simple player's line, or else any legal move. One that only takes back the last move is the last resort."""
    position = history.position
    previous = history.at(history.cursor - 1).position if history.cursor else None
    lines = [simple_line(position), *([move] for move in legal_moves(position))]
    for line in lines:
        if line and history.play(line[0]).position != previous:
            return line
    return lines[-1]
