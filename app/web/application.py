"""Putting the server together."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI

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
from .site import Site
from .views import Views


def create_app(settings: Settings | None = None, games: Mapping[str, Game] = GAMES) -> FastAPI:
    settings = settings or Settings()
    database = Database(settings.database_url)
    pool = SearchPool(settings.search_threads, settings.search_queue)
    analyst = Analyst(pool, settings.search_seconds, settings.search_megabytes)
    sessions = Sessions(GameStore(database))
    players, records = PlayerStore(database), RecordStore(database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        pool.start()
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
        limits=Limits(settings),
        assets=assets,
        views={code: Views(load_language(code), settings.root_path, assets, games) for code in LANGUAGE_NAMES},
    )
    for router in ROUTERS:
        app.include_router(router)
    handle_errors(app)
    app.add_middleware(Frame, root=settings.root_path)
    return app
