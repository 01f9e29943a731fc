"""What a visitor may see of a circle."""

from collections.abc import Mapping
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ...rules import Game
from ...rules.setups import Start
from ...store.circles.reading import DAYS_IN_A_WEEK, CircleListing, CircleReader, Glance
from ...store.circles.records import Circle, Member, Proposal
from ...store.records import LOSSES, WINS, DealKey
from ..session.attempt import Attempt
from ..session.rows import attempt_from_row
from .faults import CircleError, Fault
from .links import Link
from .ranking import Standing, WeekRow, standings, week_table


class Progress(Enum):
    """How far the viewer has come with a deal, which decides whether the others' replays open."""

    UNTRIED = auto()
    UNFINISHED = auto()
    # They are stuck, or have left it for another. They could still go on, so a replay counts as help.
    LOST = auto()
    WON = auto()


class Results(NamedTuple):
    standings: list[Standing]
    own_progress: Progress


class Week(NamedTuple):
    # From Monday to Sunday.
    days: list[date]
    rows: list[WeekRow]


class ProposedDeal(NamedTuple):
    game: Game
    proposal: Proposal
    nickname: str
    day: date


class CircleViewer:
    """Every method waits for the database, so call it on a thread. A `Glance` must come from `as_member`."""

    def __init__(self, store: CircleReader, games: Mapping[str, Game]) -> None:
        self._store = store
        self._games = games

    def as_member(self, browser: str, link: Link) -> Glance | None:
        """It is None for one who is invited but has not joined. To anyone else the circle does not exist."""
        glance = self._store.glance(link.circle_id, browser)
        if glance and glance.own_member_id:
            return glance
        if glance and glance.size and link.invites_to(glance.circle):
            return None
        raise CircleError(Fault.NOT_FOUND)

    def own_circles(self, browser: str) -> list[CircleListing]:
        return self._store.own_circles(browser)

    def circles_that_play(self, browser: str, key: DealKey, is_daily: bool) -> list[Circle]:
        """The player's circles whose page has this deal."""
        own = [listing.circle for listing in self._store.own_circles(browser)]
        proposed_in = self._store.own_circles_with(browser, key) if own else set()
        return [each for each in own if each.id in proposed_in or (is_daily and key.game in each.games.split())]

    def games_of(self, circle: Circle) -> list[Game]:
        """A server that has none of a circle's games shows its own first."""
        games = [self._games[game_id] for game_id in circle.games.split() if game_id in self._games]
        return games or [next(iter(self._games.values()))]

    def members(self, glance: Glance) -> list[Member]:
        return self._store.members(glance.circle.id)

    def proposals(self, glance: Glance) -> list[ProposedDeal]:
        return [
            ProposedDeal(self._games[proposal.game], proposal, nickname, date.fromisoformat(proposal.day))
            for proposal, nickname in self._store.proposals(glance.circle.id)
            if proposal.game in self._games
        ]

    def results(self, glance: Glance, game: Game, deal: Start | None) -> Results:
        attempts = self._store.attempts_at(glance.circle.id, DealKey(game.id, str(deal))) if deal else []
        own_results = {attempt.result for attempt in attempts if attempt.member == glance.own_member_id}
        return Results(standings(attempts), _progress_with(own_results))

    def week(self, glance: Glance, day: date) -> Week:
        """A win counts for the date of its deal, whenever and wherever it was played."""
        monday = day - timedelta(days=day.weekday())
        days = [monday + timedelta(days=offset) for offset in range(DAYS_IN_A_WEEK)]
        games = [game.id for game in self.games_of(glance.circle)]
        days_won = self._store.days_won(glance.circle.id, games, [each.isoformat() for each in days])
        return Week(days, week_table(days_won))

    def attempt_of(self, results: Results, member_id: str, game: Game, deal: Start) -> Attempt | None:
        """The attempt that stands for a member in these results, once it has ended."""
        for standing in results.standings:
            if standing.attempt.member == member_id and standing.has_ended:
                row = self._store.whole_attempt(standing.attempt, DealKey(game.id, str(deal)))
                return attempt_from_row(game, deal, row) if row else None
        return None


def _progress_with(results: set[str]) -> Progress:
    if not results.isdisjoint(WINS):
        return Progress.WON
    if not results.isdisjoint(LOSSES):
        return Progress.LOST
    return Progress.UNFINISHED if results else Progress.UNTRIED
