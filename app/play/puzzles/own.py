"""A player's own losing moves, which come back later as puzzles."""

from asyncio import to_thread
from contextlib import suppress

from ...rules import Game, History, Move, Position
from ...rules.notation import moves_of
from ...rules.setup_codes import decode_setup, parse_start, setup_from
from ...rules.setups import Setup, Theme, puzzle_of
from ...solver import Cancellation
from ...store.puzzles import LostAttempt, PuzzleStore
from ..coach.analyst import Analyst
from ..coach.assessment import Assessment
from ..search_pool import Busy, Urgency
from ..session.actions import AcceptHelp, KeepForLater
from ..session.storage import SessionKey, SessionStorage
from ..wall_clock import now
from .examination import Trap, single_stride
from .labelling import Anatomy, label_for, solution_from
from .supply import ThemesOf

_HOUR = 3_600_000
# In milliseconds. A puzzle gives its deal's hidden cards away, so one who has had no help there first gets time to try
# that deal again. By then it is no longer anywhere's daily deal.
WAIT_AFTER_HELP = _HOUR
WAIT_WITHOUT_HELP = 50 * _HOUR
LOST_ATTEMPTS_LOOKED_AT = 5


class OwnPuzzles:
    """One that waits is stored as a table without moves, so it is exported, merged and deleted with the rest."""

    def __init__(self, store: PuzzleStore, sessions: SessionStorage, analyst: Analyst, themes_of: ThemesOf) -> None:
        self._store = store
        self._sessions = sessions
        self._analyst = analyst
        self._themes_of = themes_of

    async def keep(self, key: SessionKey, history: History, assessment: Assessment) -> Setup | None:
        """Keep the move that lost a game for later. Returns its puzzle, unless there is none or the player has it."""
        cursor = assessment.losing_step
        if cursor is None or history.made_up or puzzle_of(history.deal):
            return None
        position = (await to_thread(history.at, cursor)).position
        themes = frozenset({*self._themes_of(history.game), Theme.LOOK_AHEAD})
        puzzle = await self._analyst.run(
            Urgency.QUICK, _as_puzzle, position, moves_of(history.steps[cursor:])[0], themes
        )
        if puzzle is None:
            return None
        loaded = await to_thread(self._sessions.load, key._replace(deal=puzzle))
        if loaded.rows:
            return None
        await to_thread(self._sessions.perform_on, loaded, KeepForLater())
        return puzzle

    async def take_due(self, browser: str, game: Game) -> Setup | None:
        """One of this player's in this game, if its time has come. If they pass it over, it comes again later."""
        if code := await to_thread(self._store.longest_waiting, browser, game.id, now() - WAIT_AFTER_HELP):
            waiting = decode_setup(game, code)
            await to_thread(self._sessions.perform, SessionKey(browser, game, waiting), KeepForLater())
            return waiting
        limits = (now() - WAIT_WITHOUT_HELP, now() - WAIT_AFTER_HELP, LOST_ATTEMPTS_LOOKED_AT)
        with suppress(Busy):
            for lost in await to_thread(self._store.lost_attempts, browser, game.id, *limits):
                if puzzle := await self._from_lost_attempt(
                    SessionKey(browser, game, parse_start(game, lost.deal)), lost
                ):
                    return puzzle
        return None

    async def _from_lost_attempt(self, key: SessionKey, lost: LostAttempt) -> Setup | None:
        loaded, attempt = await to_thread(self._sessions.load_with_attempt, key, lost.id)
        if attempt is None or attempt.history.made_up:
            return None
        puzzle = await self.keep(key, attempt.history, await self._analyst.assess_quickly(attempt.history))
        if puzzle and not await to_thread(self._sessions.has_won, key):
            await to_thread(self._sessions.perform_on, loaded, AcceptHelp())
        return puzzle


def _as_puzzle(position: Position, slip: Move, themes: frozenset[Theme], cancellation: Cancellation) -> Setup | None:
    solution = solution_from(position, cancellation)
    if not solution:
        return None
    label = label_for(Anatomy(position, solution, [Trap(single_stride(position, slip), proof=0)]), themes)
    return setup_from(position, label)
