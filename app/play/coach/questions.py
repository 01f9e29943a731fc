"""Answering a player's questions about their game. Each answer is found by a search, and then kept by an action."""

from asyncio import to_thread
from contextlib import suppress
from dataclasses import replace

from ...rules import Reason, Refused
from ...solver import Verdict
from ..puzzles.own import OwnPuzzles
from ..puzzles.rulings import rule_on
from ..search_pool import Busy
from ..session.actions import KeepAdvice, Rewind, revision_fault
from ..session.notes import HINTS, AdviceKind, Notes, as_line, as_plan
from ..session.refusals import CardNotNamed, CardsUnknown, NoWinKnown
from ..session.storage import Outcome, SessionKey, SessionStorage
from .analyst import Analyst
from .hints import fair_hint, hint, with_verdict
from .plans import plan_line
from .review.reviewer import Reviewer
from .trials import judge


class Coach:
    def __init__(self, sessions: SessionStorage, analyst: Analyst, own_puzzles: OwnPuzzles) -> None:
        self._sessions = sessions
        self._analyst = analyst
        self._own_puzzles = own_puzzles
        self.reviewer = Reviewer(analyst)

    async def advise(self, key: SessionKey, revision: int | None, asked: AdviceKind) -> Outcome:
        """No transaction is open during the search. If the game moves on meanwhile, the answer is dropped."""
        loaded = await self._sessions.load_promptly(key)
        session = loaded.session
        position = session.history.position
        if fault := revision_fault(session, revision):
            return replace(loaded, refusal=fault)
        if asked is AdviceKind.NONE:
            return await self._dismiss(loaded)
        if position.won:
            return loaded if asked is AdviceKind.CHECK else replace(loaded, refusal=Refused(Reason.GAME_WON))
        if session.history.made_up:
            return await self._advise_with_unknown_cards(loaded, asked)
        if asked is AdviceKind.HINT:
            return await self._keep(loaded, await hint(self._analyst, session.attempt, session.notes))
        if asked is AdviceKind.FAIR_HINT:
            return await self._keep(loaded, await fair_hint(self._analyst, session.attempt, session.notes))

        notes = await with_verdict(self._analyst, session.notes.put_away(), position, short=asked is AdviceKind.SHOW)
        can_win = notes.verdict is Verdict.WINNABLE
        if asked is AdviceKind.REWIND and not can_win:
            return await self._rewind(loaded, notes)
        if asked is AdviceKind.SHOW and can_win:
            plans = await to_thread(plan_line, position, as_line(notes.plan))
            # The coach's own moves are not for judging.
            shown = notes.but(plan=as_plan(plans.line), goals=plans.goals, showing=asked, trial=None)
            return await self._keep(loaded, shown)
        # With nothing to rewind or no win to show, the verdict is the whole answer.
        return await self._keep(loaded, notes.but(showing=AdviceKind.CHECK))

    async def judge_trial(self, played: Outcome) -> Outcome:
        """The outcome of a move that awaits judgement, with that judgement kept."""
        notes = played.session.notes
        assert notes.trial
        judgement = await judge(self._analyst, played.session.history, notes.trial)
        kept = await self._keep(played, notes.judged(judgement))
        return played if kept.refusal else replace(kept, before=played.before)

    async def rule_on_puzzle(self, played: Outcome) -> Outcome:
        """The outcome of a move in a puzzle, with the ruling on it kept."""
        kept = await to_thread(self._sessions.perform_on, played, await rule_on(self._analyst, played.session))
        return played if kept.refusal else replace(kept, before=played.before)

    async def _advise_with_unknown_cards(self, loaded: Outcome, asked: AdviceKind) -> Outcome:
        """Only the fair coach can answer, since the other would go by the made-up cards."""
        session = loaded.session
        if session.history.cards_to_name:
            return replace(loaded, refusal=CardNotNamed())
        if asked in HINTS:
            return await self._keep(loaded, await fair_hint(self._analyst, session.attempt, session.notes))
        return replace(loaded, refusal=CardsUnknown())

    async def _dismiss(self, loaded: Outcome) -> Outcome:
        if not loaded.session.facts.helped:
            # There is no advice to clear, and saving would mark the game as helped.
            return loaded
        return await self._keep(loaded, loaded.session.notes.put_away().but(trial=None))

    async def _rewind(self, loaded: Outcome, present: Notes) -> Outcome:
        history = loaded.session.history
        assessment = await self._analyst.assess(history)
        if assessment.last_winnable < 0:
            kept = await self._keep(loaded, present.but(showing=AdviceKind.CHECK, has_no_way_back=True))
            no_win = NoWinKnown(lost_from_start=assessment.first_lost == 0)
            return replace(kept, refusal=kept.refusal or no_win)

        # The player is about to play over the losing move, so this is the last chance to keep it.
        with suppress(Busy):
            await self._own_puzzles.keep(loaded.key, history, assessment)
        first_lost = assessment.first_lost
        if first_lost < 0:
            # The assessment's searches are shorter than the one that looked at the present position.
            first_lost = history.cursor if present.verdict is Verdict.UNWINNABLE else 0
        rewound = await to_thread(history.at, assessment.last_winnable)
        position = rewound.position
        trial = present.trial.after(history, rewound) if present.trial else None
        notes = Notes(verdict=Verdict.WINNABLE, plan=as_plan(assessment.line), trial=trial)
        notes = await with_verdict(self._analyst, notes, position, short=True)
        plans = await to_thread(plan_line, position, as_line(notes.plan), most_goals=1)
        notes = notes.but(plan=as_plan(plans.line), showing=AdviceKind.REWIND, first_lost=first_lost)
        # A question reports no time, and the time since the last move may have been spent away from the table.
        action = Rewind(assessment.last_winnable, notes, revision=loaded.session.revision, spent=0)
        return await to_thread(self._sessions.perform_on, loaded, action)

    async def _keep(self, loaded: Outcome, notes: Notes) -> Outcome:
        action = KeepAdvice(notes, revision=loaded.session.revision)
        return await self._sessions.perform_promptly(loaded, action)
