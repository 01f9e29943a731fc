"""Players that cost the machine as little as possible, so that the server gets the rest."""

import asyncio
import re
import secrets
from urllib.parse import urlsplit

from tests.support.wins import winning_line

DEAL, LINE = winning_line("yukon")


class LightPlayer:
    def __init__(self, address, deal=DEAL, revision=0, cookie=None):
        self.port = urlsplit(address).port
        self.cookies = f"kabal={cookie or secrets.token_urlsafe(32)}"
        self.deal = deal
        self.revision = revision
        self.writer = None

    async def post(self, path, body=""):
        return await self._send(f"POST {path} HTTP/1.1\r\nHX-Request: true", body)

    async def get(self, path, fragment=False):
        return await self._send(f"GET {path} HTTP/1.1" + ("\r\nHX-Request: true" if fragment else ""))

    async def _send(self, start, body=""):
        """The status, and the size of the body as it was sent."""
        if not self.writer or self.reader.at_eof():
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = f"{start}\r\nHost: kabal\r\nCookie: {self.cookies}\r\n"
        self.writer.write(f"{head}Accept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        answer = await self.reader.readuntil(b"\r\n\r\n")
        if ";" not in self.cookies and (own := re.search(rb"set-cookie: (kabal_[^;]+)", answer)):
            # Like a browser, it sends the database's own cookie as well from now on.
            self.cookies += f"; {own[1].decode()}"
        size = int(answer.partition(b"content-length: ")[2].partition(b"\r")[0])
        await self.reader.readexactly(size)
        return int(answer[9:12]), size

    async def ask(self, action, move=""):
        """An action that leaves the revision as it is."""
        return await self.post(f"/play/yukon/{self.deal}/{action}", f"revision={self.revision}&move={move}&spent=2000")

    async def do(self, action, move=""):
        size = await self.expect(200, self.ask(action, move))
        self.revision += 1
        return size

    async def expect(self, wanted, request):
        status, size = await request
        if status != wanted:
            raise ConnectionError(f"HTTP {status}")
        return size

    def close(self):
        if self.writer:
            self.writer.close()
