"""What `/metrics` tells Prometheus. No label holds anything of a request but its route's pattern and its status."""

import os
import time
from collections.abc import Iterable
from functools import partial

from fastapi import Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...play.lane import Lane
from ...store import Database

MOVE_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3)
_MOVES = ("/move", "/outbox", "/home", "/undo", "/redo", "/restart", "/finish")
_REFUSAL_REASONS = ("requests", "new_players", "previews", "wrong_codes", "imports", "queue", "database", "other")


class Metrics:
    def __init__(self, database: Database, lanes: Iterable[Lane], routes: Iterable[BaseRoute]) -> None:
        # Only FastAPI's own routes leave themselves in a request's scope. A plain one is known by its function.
        self._plain_routes: dict[object, str] = {each.endpoint: each.path for each in routes if isinstance(each, Route)}
        self._registry = registry = CollectorRegistry()
        self._requests = Counter("kabal_requests", "Requests answered.", ["route", "status"], registry=registry)
        self._moves = Histogram("kabal_move_seconds", "Time to answer a move.", buckets=MOVE_SECONDS, registry=registry)
        self._refusals = Counter("kabal_refusals", "Answers of 429 or 503.", ["reason"], registry=registry)
        self._jobs = Gauge(
            "kabal_search_queue", "Jobs that wait or run.", ["lane"], registry=registry, multiprocess_mode="livesum"
        )
        self._work = Counter("kabal_search_seconds", "Time spent on jobs.", ["lane"], registry=registry)
        errors = Counter("kabal_database_errors", "Statements that the database failed.", registry=registry)

        database.on_failure = errors.inc
        # A series that exists from the start has a rate from its first event on.
        for reason in _REFUSAL_REASONS:
            self._refusals.labels(reason)
        for lane in lanes:
            lane.on_change = partial(self._note_lane, lane.name)
            lane.on_change(0, 0)

    def _note_lane(self, name: str, jobs: int, seconds: float) -> None:
        self._jobs.labels(name).set(jobs)
        self._work.labels(name).inc(seconds)

    def note_answer(self, scope: Scope, status: int, seconds: float) -> None:
        route = self._pattern_of(scope)
        self._requests.labels(route, status).inc()
        if status in (429, 503):
            self._refusals.labels(scope.get("refused_for", "other")).inc()
        elif scope["method"] == "POST" and route.startswith("/play/") and scope["path"].endswith(_MOVES):
            self._moves.observe(seconds)

    def _pattern_of(self, scope: Scope) -> str:
        return str(scope["route"].path) if "route" in scope else self._plain_routes.get(scope.get("endpoint"), "none")

    def page(self, _: Request) -> Response:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            # Each worker writes its figures to that folder, so whichever is asked can tell the sums.
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return Response(generate_latest(registry), 200, {"cache-control": "no-store"}, CONTENT_TYPE_PLAIN_0_0_4)


class MetricsMiddleware:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began = time.monotonic()
        is_answered = False

        async def send_and_note(message: Message) -> None:
            nonlocal is_answered
            if message["type"] == "http.response.start":
                is_answered = True
                self._metrics.note_answer(scope, message["status"], time.monotonic() - began)
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except Exception:
            # The page for an unexpected error is sent from further out.
            if not is_answered:
                self._metrics.note_answer(scope, 500, time.monotonic() - began)
            raise
