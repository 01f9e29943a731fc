"""A browser with its cookies and connections, and the site that it visits.

It asks for no static files and has no service worker.
"""

import asyncio
import re
import time
from collections import defaultdict
from itertools import count
from urllib.parse import urlencode, urlsplit

from .answer import Answer
from .connection import Connection
from .tally import Tally

# These addresses are set aside for documentation. They are only ever named in a header.
NETWORK = "203.0.113"
SCHOOL_ADDRESS = f"{NETWORK}.7"

PATIENCE = 60
PATIENCE_FOR_A_FILE = 1800

_FRAGMENT = "HX-Request: true\r\n"
_FORM = "Content-Type: application/x-www-form-urlencoded\r\n"
_BOUNDARY = "kabal-crowd-boundary"
_COOKIE = re.compile(rb"set-cookie: ([^=]+)=([^;]*)")


class Site:
    """The servers, which each browser asks in turn, and the tally of their answers."""

    def __init__(self, *addresses):
        self.tally = Tally()
        self.connections = set()
        self.browser_numbers = count()
        self.move_to(*addresses)

    def move_to(self, *addresses):
        self.ports = [urlsplit(address).port for address in addresses]

    def new_tally(self):
        self.tally = Tally()
        return self.tally

    def run(self, coroutine):
        """Connections cannot outlive their event loop, so they are closed with it."""

        async def run_and_hang_up():
            try:
                return await coroutine
            finally:
                while self.connections:
                    self.connections.pop().close()

        return asyncio.run(run_and_hang_up())


class Browser:
    """Each request is tallied under its `kind`. Its wait counts from `due`, so falling behind hides nothing."""

    def __init__(self, site, address=SCHOOL_ADDRESS, token=None):
        self._site = site
        self._address = address
        self._cookies = {b"kabal": token.encode()} if token else {}
        self._idle = defaultdict(list)
        self._turns = count(next(site.browser_numbers))

    async def get(self, kind, path, *, is_fragment=False, **options):
        return await self._send(kind, f"GET {path}", _FRAGMENT if is_fragment else "", b"", **options)

    async def act(self, kind, path, fields, **options):
        """An action, as the table's scripts send it."""
        return await self._send(kind, f"POST {path}", _FRAGMENT + _FORM, urlencode(fields).encode(), **options)

    async def submit(self, kind, path, fields, expected=(303,)):
        return await self._send(kind, f"POST {path}", _FORM, urlencode(fields).encode(), expected=expected)

    async def import_file(self, file, kind="import"):
        headers = f"Content-Type: multipart/form-data; boundary={_BOUNDARY}\r\n"
        opening = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="kabal.json"\r\n\r\n'
        body = b"".join([opening.encode(), file, f"\r\n--{_BOUNDARY}--\r\n".encode()])
        return await self._send(kind, "POST /me/import", headers, body, expected=(303,), patience=PATIENCE_FOR_A_FILE)

    async def export_file(self, kind="export"):
        return await self.get(kind, "/me/export", patience=PATIENCE_FOR_A_FILE)

    async def fetch_grade(self, page):
        """A table that came without its deal's grade asks for it at once."""
        if path := page.find(rb'hx-get="(/grade/[^"]*)"'):
            await self.get("grade", path, is_fragment=True)

    async def _send(self, kind, start, headers, body, *, expected=(200,), due=None, patience=PATIENCE):
        due = due or time.monotonic()
        try:
            async with asyncio.timeout(patience):
                head, content = await self._exchange(self._head(start, headers, len(body)) + body)
        except (OSError, EOFError) as error:
            answer = Answer(type(error).__name__, is_good=False)
        else:
            self._cookies.update(_COOKIE.findall(head))
            status = int(head[9:12])
            answer = Answer(status, status in expected, head, content)
        self._site.tally.add(kind, answer, time.monotonic() - due)
        return answer

    def _head(self, start, headers, size):
        cookies = b"; ".join(name + b"=" + value for name, value in self._cookies.items() if value).decode()
        return (
            f"{start} HTTP/1.1\r\nHost: kabal\r\nX-Forwarded-For: {self._address}\r\nSec-Fetch-Site: same-origin\r\n"
            f"Accept-Encoding: gzip\r\nAccept-Language: en\r\nCookie: {cookies}\r\n"
            f"{headers}Content-Length: {size}\r\n\r\n"
        ).encode()

    async def _exchange(self, request):
        port = self._site.ports[next(self._turns) % len(self._site.ports)]
        connection = await self._connection_to(port)
        try:
            parts = await connection.exchange(request)
        except BaseException:
            self._drop(connection)
            raise
        self._idle[port].append(connection)
        return parts

    async def _connection_to(self, port):
        while self._idle[port]:
            connection = self._idle[port].pop()
            if connection.is_usable:
                return connection
            self._drop(connection)
        connection = await Connection.open(port)
        self._site.connections.add(connection)
        return connection

    def _drop(self, connection):
        connection.close()
        self._site.connections.discard(connection)
