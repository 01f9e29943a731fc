"""What every request shares."""

from collections.abc import Mapping
from dataclasses import dataclass

from fastapi import Request

from ..config import Settings
from ..play.coach import Coach
from ..play.daily import Daily
from ..play.deals import Dealer
from ..play.preferences import PlayerPreferences
from ..play.record import Record
from ..play.sessions import Sessions
from ..play.transfers import Transfers
from ..rules import Game
from ..store import Database
from .assets import Assets
from .limits import Limits
from .views import Views


@dataclass(frozen=True)
class Site:
    settings: Settings
    games: Mapping[str, Game]
    database: Database
    sessions: Sessions
    coach: Coach
    dealer: Dealer
    daily: Daily
    preferences: PlayerPreferences
    record: Record
    transfers: Transfers
    limits: Limits
    assets: Assets
    views: Mapping[str, Views]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site
