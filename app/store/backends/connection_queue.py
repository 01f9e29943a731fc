"""Sharing the connections that a database gives, when those are fewer than Kabal would open."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from ..errors import SERVER_IS_FULL, StoreUnavailable
from .base import WAIT_SECONDS, AnyConnection

SECONDS_BEFORE_ASKING_FOR_MORE = 10
SECONDS_BETWEEN_TRIES = 0.05


class ConnectionQueue:
    def __init__(self, most: int, failures: tuple[type[Exception], ...], on_full: Callable[[], None]) -> None:
        """`failures` are the errors that connecting may raise. `on_full` is told when the server has refused one."""
        self._most = most
        self._on_full = on_full
        self._failures = failures
        self._returned = threading.Condition()
        self._in_use = 0
        self._allowed = most
        self._ask_for_more_at = 0.0

    @contextmanager
    def checked_out(self, connect: Callable[[], AnyConnection]) -> Iterator[AnyConnection]:
        connection = self._connect(connect)
        try:
            with closing(connection):
                yield connection
        finally:
            self._give_place_back()

    def _connect(self, connect: Callable[[], AnyConnection]) -> AnyConnection:
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            self._take_place(deadline)
            try:
                return connect()
            except BaseException as error:
                self._give_place_back()
                is_full = isinstance(error, self._failures) and SERVER_IS_FULL.search(str(error))
                if not is_full or time.monotonic() > deadline:
                    raise
            self._make_do_with_fewer()
            self._on_full()
            time.sleep(SECONDS_BETWEEN_TRIES)

    def _take_place(self, deadline: float) -> None:
        with self._returned:
            if self._allowed < self._most and time.monotonic() > self._ask_for_more_at:
                self._allowed = self._most
            if not self._returned.wait_for(lambda: self._in_use < self._allowed, deadline - time.monotonic()):
                raise StoreUnavailable("every connection is in use")
            self._in_use += 1

    def _give_place_back(self) -> None:
        with self._returned:
            self._in_use -= 1
            self._returned.notify()

    def _make_do_with_fewer(self) -> None:
        with self._returned:
            self._allowed = max(1, min(self._allowed, self._in_use))
            self._ask_for_more_at = time.monotonic() + SECONDS_BEFORE_ASKING_FOR_MORE
