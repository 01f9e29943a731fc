"""Putting the server together."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI

from ..config import Settings
from ..play.sessions import Sessions
from ..rules import GAMES, Game
from ..store import Database, GameStore
from .assets import Assets
from .errors import handle_errors
from .language import ENGLISH
from .middleware import Frame
from .routes import actions, service, start, table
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
    views = Views(ENGLISH, settings.root_path, assets, games)
    app.state.site = Site(settings, games, database, Sessions(GameStore(database), games), assets, views)
    for part in (actions, table, start, service):
        app.include_router(part.router)
    handle_errors(app)
    app.add_middleware(Frame, root=settings.root_path)
    return app
