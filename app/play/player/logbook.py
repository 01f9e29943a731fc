"""Looking back over a player's games: statistics and past games."""

from collections.abc import Mapping
from typing import NamedTuple

from ...rules import Game
from ...store import Database, MergeStore, Tally
from ...store.attempt_lists import AttemptLists, AttemptSummary, Bookmark, ListFilter, PastDeal
from ...store.records import UNAIDED_WINS, AttemptRow, DealKey, Result, has_own_figures
from ...store.tallies import Adjustments, BestField, TallyStore
from ..session.attempt import Attempt
from .statistics import Statistics, statistics, streaks_in


class StreakAtStake(NamedTuple):
    length: int
    # The deals in progress that would be left, oldest first. There can be several after a merge.
    deals: list[str]


class Best(NamedTuple):
    """A player's best in a game, as it stands with one win counted."""

    value: int
    # The best that this win has beaten, if it has.
    beaten: int | None = None
    # No other win has set one.
    is_first: bool = False


class OwnFigures(NamedTuple):
    clock: Best | None
    moves: Best | None
    streak: int


def _best(of_others: int | None, of_win: int | None) -> Best | None:
    if of_win is not None and (of_others is None or of_win < of_others):
        return Best(of_win, beaten=of_others, is_first=of_others is None)
    return None if of_others is None else Best(of_others)


class Logbook:
    """Every method waits for the database, so call it on a thread. None shows a record that is half merged."""

    def __init__(self, database: Database, merges: MergeStore, games: Mapping[str, Game]) -> None:
        self._lists = AttemptLists(database)
        self._tallies = TallyStore(database)
        self._merges = merges
        self._games = games

    def statistics(self, browser: str) -> dict[Game, Statistics]:
        """The games that were played most come first."""
        self._merges.finish(browser)
        tallies = {name: Tally(name, results="", best_clock=None, best_moves=None) for name in self._games}
        for tally in self._tallies.tallies(browser):
            tallies[tally.game] = tally
        figures = [(game, statistics(tallies[name])) for name, game in self._games.items()]
        return dict(sorted(figures, key=lambda pair: -pair[1].played))

    def streak_at_stake(self, browser: str, key: DealKey) -> StreakAtStake | None:
        """The streak that would end if this deal were taken up, and the others of its game left."""
        if not self._tallies.has_other_open_deal(browser, key.game, key.deal):
            return None
        results = self._tallies.results_by_deal(browser, key.game)
        to_leave = [deal for deal, result in results.items() if result == Result.OPEN and deal != key.deal]
        streak = streaks_in("".join(results.values()))[-1]
        after = results | dict.fromkeys(to_leave, Result.STUCK)
        streak_after = streaks_in("".join(after.values()))[-1]
        return StreakAtStake(streak, to_leave) if streak_after < streak else None

    def own_figures(self, browser: str, key: DealKey, win: Attempt) -> OwnFigures:
        """How a win stands among the player's others."""
        best_clock, best_moves = self._tallies.bests_without(browser, key.game, key.deal, win.started_at)
        results = self._tallies.results_by_deal(browser, key.game)
        return OwnFigures(
            clock=_best(best_clock, win.best_clock if win.counted else None),
            moves=_best(best_moves, win.best_moves if win.counted else None),
            streak=streaks_in("".join(results.values()))[-1],
        )

    def is_first_attempt(self, browser: str, key: DealKey, attempt: Attempt) -> bool:
        return all(row.started_at >= attempt.started_at for row in self._attempts_at(browser, key) if row.result)

    def best_win(self, browser: str, key: DealKey) -> str:
        """The id of the player's best win of a deal, or nothing."""
        wins = [row for row in self._attempts_at(browser, key) if row.steps and has_own_figures(row.result, row.origin)]
        return min(wins, key=lambda row: (row.result not in UNAIDED_WINS, row.move_count, row.clock)).id if wins else ""

    def _attempts_at(self, browser: str, key: DealKey) -> list[AttemptRow]:
        return [row for played in self._lists.whole_deals(browser, [key]) for row in played.attempts]

    def past_deals(self, browser: str, wanted: ListFilter, limit: int, before: Bookmark | None) -> list[PastDeal]:
        """Newest first. `before` is the bookmark of the last one on the previous page."""
        self._merges.finish(browser)
        return self._lists.past_deals(browser, wanted, limit, before)

    def has_played(self, browser: str, game: Game) -> bool:
        self._merges.finish(browser)
        return self._lists.has_played(browser, game.id)

    def unfinished(self, browser: str, limit: int) -> list[tuple[AttemptSummary, str]]:
        self._merges.finish(browser)
        return [table for table in self._lists.unfinished(browser, limit) if table[0].game in self._games]

    def set_starred(self, browser: str, key: DealKey, starred: bool) -> None:
        self._merges.finish(browser)
        self._lists.set_starred(browser, key, starred)

    def adjustments(self, browser: str, game: Game) -> Adjustments:
        self._merges.finish(browser)
        return self._tallies.adjustments(browser, game.id)

    def set_counted(self, browser: str, game: Game, counted: bool) -> None:
        self._merges.finish(browser)
        self._tallies.set_counted(browser, game.id, counted)

    def clear_old_best(self, browser: str, game: Game, field: BestField, value: int) -> None:
        self._merges.finish(browser)
        self._tallies.clear_old_best(browser, game.id, field, value)
