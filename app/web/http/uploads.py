"""Handing an uploaded file to a thread as it arrives, so that it is never held whole in memory or on disk."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import suppress

from starlette.requests import ClientDisconnect
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.http import parse_options_header
from werkzeug.sansio.multipart import Data, Epilogue, Event, File, MultipartDecoder, NeedData

from ..text.language import N_
from .errors import RequestError

# How long an upload may keep the server waiting in all, and how much longer for each megabyte that has arrived.
PATIENCE_SECONDS = 180
SECONDS_FOR_A_MEGABYTE = 3
SECONDS_TO_DISCARD = 20
_MOST_PARTS = 5
_LARGEST_BUFFER = 4 * 1024 * 1024


class Upload:
    """Make it on the event loop, and call `close` there once the thread has ended or is no longer awaited."""

    def __init__(self, content_type: str, body: AsyncIterator[bytes]) -> None:
        self._boundary = parse_options_header(content_type)[1].get("boundary", "")
        self._body = body
        self._loop = asyncio.get_running_loop()
        self._seconds_left = float(PATIENCE_SECONDS)
        self._awaited: Future[bytes | None] | None = None
        self._is_closed = False

    def chunks(self, field: str) -> Iterator[bytes]:
        """The content of the file in this field. It waits for the client, so call it on a thread."""
        events = self._events()
        for event in events:
            if isinstance(event, File) and event.name == field and event.filename:
                break
        else:
            raise _no_file()
        for event in events:
            if not isinstance(event, Data):
                break
            yield event.data
            if not event.more_data:
                break

    async def discard_rest(self) -> None:
        """A browser that is answered before it has sent everything may show a broken connection instead."""
        with suppress(TimeoutError, ClientDisconnect, ValueError, RuntimeError):
            async with asyncio.timeout(SECONDS_TO_DISCARD):
                async for _ in self._body:
                    pass

    def close(self) -> None:
        self._is_closed = True
        if self._awaited:
            self._awaited.cancel()

    def _events(self) -> Iterator[Event]:
        if not self._boundary:
            raise _no_file()
        decoder = MultipartDecoder(self._boundary.encode(), _LARGEST_BUFFER, max_parts=_MOST_PARTS)
        event: Event = NeedData()
        while not isinstance(event, Epilogue):
            chunk = self._next_chunk() if isinstance(event, NeedData) else b""
            try:
                decoder.receive_data(chunk)
                event = decoder.next_event()
            except (ValueError, RequestEntityTooLarge) as error:
                raise _no_file() from error
            if not isinstance(event, NeedData):
                yield event

    def _next_chunk(self) -> bytes | None:
        if self._is_closed:
            raise ClientDisconnect
        began = time.monotonic()
        self._awaited = asyncio.run_coroutine_threadsafe(self._receive(), self._loop)
        try:
            chunk = self._awaited.result(timeout=max(0, self._seconds_left))
        except TimeoutError as error:
            # A stalled upload would otherwise keep everyone else from importing.
            self._awaited.cancel()
            raise RequestError(408, N_("The file took too long to upload.")) from error
        self._seconds_left += len(chunk or b"") / 1e6 * SECONDS_FOR_A_MEGABYTE - (time.monotonic() - began)
        return chunk

    async def _receive(self) -> bytes | None:
        return await anext(self._body, None)


def _no_file() -> RequestError:
    return RequestError(422, N_("No file was uploaded. Choose a Kabal export and try again."))
