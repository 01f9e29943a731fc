"""Putting the server together."""

import asyncio
import sys
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from fastapi.telemetry import TelemetryConfig

from ..config import Settings
from ..play.circles.membership import Membership
from ..play.circles.viewing import CircleViewer
from ..play.coach.analyst import Analyst
from ..play.coach.questions import Coach
from ..play.deals.daily import DailyDeals
from ..play.deals.dealer import Dealer
from ..play.deals.par import Pars
from ..play.deals.stored_grades import StoredGrades
from ..play.player.daily_record import DailyRecord
from ..play.player.devices import Devices
from ..play.player.logbook import Logbook
from ..play.player.merge_rules import MERGE_RULES
from ..play.player.preferences import PlayerPreferences
from ..play.player.unwinnable import OpeningChecks
from ..play.player.win_report import WinReports
from ..play.puzzles.own import OwnPuzzles
from ..play.puzzles.supply import PuzzleSupply
from ..play.replays import Replays
from ..play.search_pool import SearchPool
from ..play.session.storage import SessionStorage
from ..play.transfer.data import PlayerData
from ..rules import GAMES, Game
from ..store import DailyStore, Database, MergeStore, PlayerStore, RecordStore, StoreUnavailable
from ..store.attempt_lists import AttemptLists
from ..store.circles.changing import CircleWriter
from ..store.circles.reading import CircleReader
from ..store.daily_record import DailyRecordStore
from ..store.devices import DeviceStore
from ..store.other_players import OtherPlayers
from ..store.pars import ParStore
from ..store.puzzles import PuzzleStore
from ..store.schema import daily_puzzles
from ..store.scores import ScoreStore
from ..store.sessions import SessionStore
from .games import advice_by_theme
from .http import cookies
from .http.assets import Assets
from .http.error_pages import add_error_pages
from .http.frames import add_frame_support
from .http.limit_middleware import LimitMiddleware
from .http.middleware import SiteMiddleware
from .http.proxies import add_proxy_support
from .http.rate_limits import RateLimits
from .http.signals import before_stopping
from .previews.painter import Painter
from .rendering import Renderer
from .routes import actions, routers_for
from .site import Site
from .text.language import LANGUAGE_NAMES, load_language

# This is more than asyncio would choose, so that requests waiting for a lock do not hold up the others.
REQUEST_THREADS = 40
# A move gives up Python's lock a dozen times, and a busy thread keeps it for this long each time. The default is 5 ms.
THREAD_SWITCH_SECONDS = 0.0002
# FastAPI would look for OpenTelemetry at every request, and tell it of addresses, some of which are invitations.
NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False}


def create_app(settings: Settings | None = None, games: Mapping[str, Game] = GAMES) -> FastAPI:
    settings = settings or Settings()
    pool = SearchPool(settings.search_threads, settings.search_queue)
    site = _make_site(settings, games, pool)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(REQUEST_THREADS))
        with suppress(StoreUnavailable):
            await asyncio.to_thread(site.player_data.tidy_up)
        pool.start()
        before_stopping(pool.refuse_work)
        yield
        site.grades.close()
        site.opening_checks.close()
        pool.close()
        site.painter.lane.close()
        site.database.close()

    app = FastAPI(
        lifespan=lifespan, openapi_url=None, redirect_slashes=False, routes=list(actions.ROUTES), telemetry=NO_TELEMETRY
    )
    app.state.site = site
    for router in routers_for(settings):
        app.include_router(router)
    add_error_pages(app)
    # The middleware that is added last sees a request first.
    app.add_middleware(LimitMiddleware, site=site)
    if settings.metrics:
        _add_metrics(app, site, pool)
    app.add_middleware(SiteMiddleware, settings=settings)
    add_frame_support(app, site)
    add_proxy_support(app, settings)
    return app


def _add_metrics(app: FastAPI, site: Site, pool: SearchPool) -> None:
    # Most servers have no use for Prometheus's client, which takes time and memory to import.
    from .http.metrics import Metrics, MetricsMiddleware

    metrics = Metrics(site.database, [*pool.lanes, site.painter.lane], app.routes)
    app.add_api_route("/metrics", metrics.page)
    app.add_middleware(MetricsMiddleware, metrics=metrics)


def _make_site(settings: Settings, games: Mapping[str, Game], pool: SearchPool) -> Site:
    database = Database(settings.database_url)
    players = PlayerStore(database)
    merges = MergeStore(database, MERGE_RULES)
    sessions = SessionStorage(SessionStore(database), merges)
    analyst = Analyst(pool, settings.search_seconds, settings.search_megabytes)
    puzzle_record = PuzzleStore(database)
    own_puzzles = OwnPuzzles(puzzle_record, sessions, analyst, advice_by_theme)
    pars = Pars(ParStore(database), pool)
    logbook = Logbook(database, merges, games)
    daily_record = DailyRecord(DailyRecordStore(database), merges, games)
    others = OtherPlayers(database) if settings.others_results else None
    assets = Assets(settings.root_path, games)
    return Site(
        settings=settings,
        games=games,
        database=database,
        cookie_name=cookies.name_for(database.id),
        players=players,
        sessions=sessions,
        long_work=pool.work,
        replays=Replays(pool.work),
        coach=Coach(sessions, analyst, own_puzzles),
        dealer=Dealer(pool),
        daily_deals=DailyDeals(DailyStore(database), pool),
        grades=StoredGrades(ScoreStore(database), pool),
        pars=pars,
        puzzles=PuzzleSupply(DailyStore(database, daily_puzzles), pool, advice_by_theme),
        own_puzzles=own_puzzles,
        puzzle_record=puzzle_record,
        preferences=PlayerPreferences(players, games),
        logbook=logbook,
        daily_record=daily_record,
        win_reports=WinReports(pars, logbook, daily_record, others),
        circles=CircleViewer(CircleReader(database), games),
        membership=Membership(CircleWriter(database)),
        opening_checks=OpeningChecks(RecordStore(database), games, pool),
        devices=Devices(DeviceStore(database), merges),
        player_data=PlayerData(players, AttemptLists(database), merges, games, pool.work),
        rate_limits=RateLimits(settings),
        assets=assets,
        painter=Painter(),
        renderers={code: Renderer(load_language(code), settings, assets, games) for code in LANGUAGE_NAMES},
    )
