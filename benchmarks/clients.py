"""Players that cost the machine as little as possible, so that the server gets the rest."""

import asyncio
import re
import secrets
from itertools import count
from urllib.parse import urlsplit

from tests.support.wins import winning_line

DEAL, LINE = winning_line("yukon")


class LightPlayer:
    def __init__(self, address, deal=DEAL, revision=0, cookie=None):
        self.port = urlsplit(address).port
        self.cookies = f"kabal={cookie or secrets.token_urlsafe(32)}"
        self.deal = deal
        self.revisions = count(revision)
        self.writer = None

    async def post(self, path, body=""):
        return await self._send(f"POST {path} HTTP/1.1\r\nHX-Request: true", body)

    async def get(self, path):
        return await self._send(f"GET {path} HTTP/1.1")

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

    async def do(self, action, move=""):
        body = f"revision={next(self.revisions)}&move={move}&spent=2000"
        status, size = await self.post(f"/play/yukon/{self.deal}/{action}", body)
        if status != 200:
            raise ConnectionError(f"HTTP {status}")
        return size

    def close(self):
        if self.writer:
            self.writer.close()
