"""As little of HTTP/1.1 as will do, so that the server gets the machine."""

import asyncio
import time

# The server closes a connection that has been idle for five seconds, and a request must not cross that.
LONGEST_IDLE = 4.5


class Connection:
    def __init__(self, reader, writer):
        self._reader = reader
        self._writer = writer
        self._used_at = time.monotonic()

    @classmethod
    async def open(cls, port):
        return cls(*await asyncio.open_connection("127.0.0.1", port, limit=1 << 20))

    @property
    def is_usable(self):
        is_closed = self._writer.is_closing() or self._reader.at_eof()
        return not is_closed and time.monotonic() - self._used_at < LONGEST_IDLE

    async def exchange(self, request):
        """The answer's head and body. It does not wait for the request to drain, since a refusal may come first."""
        self._writer.write(request)
        head = await self._reader.readuntil(b"\r\n\r\n")
        if b"transfer-encoding: chunked" in head:
            body = await self._read_chunks()
        else:
            size = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
            body = await self._reader.readexactly(size)
        self._used_at = time.monotonic()
        # The server hangs up after a fault of its own, and does not always say so.
        if self._writer.transport.get_write_buffer_size() or b"connection: close" in head or head[9:12] == b"500":
            self.close()
        return head, body

    async def _read_chunks(self):
        body = bytearray()
        while True:
            size = int(await self._reader.readuntil(b"\r\n"), 16)
            body += await self._reader.readexactly(size)
            await self._reader.readexactly(2)
            if not size:
                return body

    def close(self):
        self._writer.transport.abort()
