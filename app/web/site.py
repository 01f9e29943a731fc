"""The services that every request shares. `application.py` makes them."""

from collections.abc import Mapping
from dataclasses import dataclass

from fastapi import Request

from ..config import Settings
from ..play.circles.membership import Membership
from ..play.circles.viewing import CircleViewer
from ..play.coach.questions import Coach
from ..play.deals.daily import DailyDeals
from ..play.deals.dealer import Dealer
from ..play.deals.par import Pars
from ..play.deals.stored_grades import StoredGrades
from ..play.long_work import LongWork
from ..play.player.daily_record import DailyRecord
from ..play.player.devices import Devices
from ..play.player.logbook import Logbook
from ..play.player.preferences import PlayerPreferences
from ..play.player.unwinnable import OpeningChecks
from ..play.player.win_report import WinReports
from ..play.puzzles.own import OwnPuzzles
from ..play.puzzles.supply import PuzzleSupply
from ..play.replays import Replays
from ..play.session.storage import SessionStorage
from ..play.transfer.data import PlayerData
from ..rules import Game
from ..store import Database, PlayerStore
from ..store.puzzles import PuzzleStore
from .http.assets import Assets
from .http.rate_limits import RateLimits
from .previews.painter import Painter
from .rendering import Renderer


@dataclass(frozen=True, kw_only=True)
class Site:
    settings: Settings
    games: Mapping[str, Game]
    database: Database
    cookie_name: str
    players: PlayerStore
    sessions: SessionStorage
    long_work: LongWork
    replays: Replays
    coach: Coach
    dealer: Dealer
    daily_deals: DailyDeals
    grades: StoredGrades
    pars: Pars
    puzzles: PuzzleSupply
    own_puzzles: OwnPuzzles
    puzzle_record: PuzzleStore
    preferences: PlayerPreferences
    logbook: Logbook
    daily_record: DailyRecord
    win_reports: WinReports
    circles: CircleViewer
    membership: Membership
    opening_checks: OpeningChecks
    devices: Devices
    player_data: PlayerData
    rate_limits: RateLimits
    assets: Assets
    painter: Painter
    # There is one for each language, by its code.
    renderers: Mapping[str, Renderer]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site
