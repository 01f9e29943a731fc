"""Hearing of a stop at once. uvicorn waits for open requests before it tells the application."""

import signal
import threading
from collections.abc import Callable
from typing import Any


def before_stopping(prepare: Callable[[], None]) -> None:
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(stop := signal.getsignal(number)):

            def prepare_and_stop(*arguments: Any, stop: Callable[..., Any] = stop) -> None:
                prepare()
                stop(*arguments)

            signal.signal(number, prepare_and_stop)
