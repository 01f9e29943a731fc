"""Putting the server together."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ..config import Settings
from ..play import merging
from ..play.analyst import Analyst
from ..play.coach import Coach
from ..play.daily import Daily
from ..play.deals import Dealer
from ..play.pool import SearchPool
from ..play.preferences import PlayerPreferences
from ..play.record import Record
from ..play.sessions import Sessions
from ..play.transfers import Transfers
from ..rules import GAMES, Game
from ..store import DailyStore, Database, GameStore, MergeStore, PlayerStore, RecordStore
from .assets import Assets
from .errors import handle_errors
from .language import LANGUAGE_NAMES, load_language
from .limits import Limits
from .middleware import Frame
from .routes import ROUTERS
from .signals import before_stopping
from .site import Site
from .views import Views

REQUEST_THREADS = 40


def create_app(settings: Settings | None = None, games: Mapping[str, Game] = GAMES) -> FastAPI:
    settings = settings or Settings()
    database = Database(settings.database_url)
    pool = SearchPool(settings.search_threads, settings.search_queue)
    analyst = Analyst(pool, settings.search_seconds, settings.search_megabytes)
    sessions = Sessions(GameStore(database))
    limits = Limits(settings)
    players, records = PlayerStore(database), RecordStore(database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # More than asyncio would choose, so that requests waiting for a lock do not hold up the others.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(REQUEST_THREADS))
        pool.start()
        before_stopping(pool.refuse_work)
        yield
        pool.close()
        database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    assets = Assets(settings.root_path, games)
    app.state.site = Site(
        settings=settings,
        games=games,
        database=database,
        sessions=sessions,
        coach=Coach(sessions, analyst),
        dealer=Dealer(pool, games.values()),
        daily=Daily(DailyStore(database), pool),
        preferences=PlayerPreferences(players),
        record=Record(records, games, pool),
        transfers=Transfers(players, records, MergeStore(database, merging.RULES), games),
        limits=limits,
        assets=assets,
        views={code: Views(load_language(code), settings.root_path, assets, games) for code in LANGUAGE_NAMES},
    )
    for router in ROUTERS:
        app.include_router(router)
    handle_errors(app)
    app.add_middleware(Frame, root=settings.root_path, requests=limits.requests)
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=settings.trusted_proxies)
    return app
