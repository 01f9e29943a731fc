"""Hearing of a stop at once. uvicorn waits for open requests before it tells the application."""

import signal
import threading
from collections.abc import Callable
from functools import partial
from typing import Any


def before_stopping(prepare: Callable[[], None]) -> None:
    """Have `prepare` called on a signal to stop, ahead of the handler that uvicorn has installed."""
    # Only the main thread may install handlers, and a server on another thread gets no signals.
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        stop = signal.getsignal(number)
        if callable(stop):
            signal.signal(number, partial(_prepare_and_stop, prepare, stop))


def _prepare_and_stop(prepare: Callable[[], None], stop: Callable[..., Any], *signal_arguments: Any) -> None:
    prepare()
    stop(*signal_arguments)
