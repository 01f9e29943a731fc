"""Putting the server together."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI

from ..config import Settings
from ..play.preferences import PlayerPreferences
from ..play.sessions import Sessions
from ..rules import GAMES, Game
from ..store import Database, GameStore, PlayerStore
from .assets import Assets
from .errors import handle_errors
from .language import LANGUAGE_NAMES, load_language
from .middleware import Frame
from .routes import ROUTERS
from .site import Site
from .views import Views


def create_app(settings: Settings | None = None, games: Mapping[str, Game] = GAMES) -> FastAPI:
    settings = settings or Settings()
    database = Database(settings.database_url)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    assets = Assets(settings.root_path, games)
    app.state.site = Site(
        settings=settings,
        games=games,
        database=database,
        sessions=Sessions(GameStore(database), games),
        preferences=PlayerPreferences(PlayerStore(database)),
        assets=assets,
        views={code: Views(load_language(code), settings.root_path, assets, games) for code in LANGUAGE_NAMES},
    )
    for router in ROUTERS:
        app.include_router(router)
    handle_errors(app)
    app.add_middleware(Frame, root=settings.root_path)
    return app
