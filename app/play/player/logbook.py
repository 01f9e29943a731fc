"""Looking back over a player's games: statistics, past games, and daily deals won."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ...rules import Game
from ...store import Database, MergeStore, RecordStore, Tally
from ...store.attempt_lists import AttemptLists, AttemptSummary, Bookmark, ListFilter, PastDeal
from ...store.records import WINS, DealKey, Result
from ...store.tallies import Adjustments, BestField, TallyStore
from .statistics import Statistics, statistics, streaks_in


class StreakAtStake(NamedTuple):
    length: int
    # The deals in progress that would be left, oldest first. There can be several after a merge.
    deals: list[str]


class Logbook:
    """Every method waits for the database, so call it on a thread. None shows a record that is half merged."""

    def __init__(self, database: Database, merges: MergeStore, games: Mapping[str, Game]) -> None:
        self._records = RecordStore(database)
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

    def dailies_won(self, browser: str, first: date, last: date) -> dict[date, list[Game]]:
        won: dict[date, list[Game]] = {}
        for day, game, result in self._records.daily_results(browser, first.isoformat(), last.isoformat()):
            if result in WINS and game in self._games:
                won.setdefault(date.fromisoformat(day), []).append(self._games[game])
        return won

    def past_deals(self, browser: str, wanted: ListFilter, limit: int, before: Bookmark | None) -> list[PastDeal]:
        """Newest first. `before` is the bookmark of the last one on the previous page."""
        self._merges.finish(browser)
        return self._lists.past_deals(browser, wanted, limit, before)

    def unfinished(self, browser: str, limit: int) -> list[AttemptSummary]:
        self._merges.finish(browser)
        return [attempt for attempt in self._lists.unfinished(browser, limit) if attempt.game in self._games]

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
