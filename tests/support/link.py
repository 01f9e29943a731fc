"""A real link between a browser and a server, which can be slowed, cut or hung, and counts what it carries."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Link:
    """`state` is "up", "cut", "hung" (nothing is passed on) or "deaf" (requests arrive, and their answers are lost)."""

    def __init__(self, server):
        self.server_port = urlsplit(server).port
        self.state = "up"
        # Seconds there and back.
        self.latency = 0
        self.bytes_to_browser = 0
        self.loop = asyncio.new_event_loop()
        self.writers = set()

    def set(self, state):
        """Connections that were open across a break are of no more use."""
        self.state = state
        if state != "hung":
            asyncio.run_coroutine_threadsafe(self.close_connections(), self.loop).result()

    async def close_connections(self):
        for writer in list(self.writers):
            writer.transport.abort()

    async def serve(self, from_browser, to_browser):
        if self.state == "cut":
            to_browser.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
        self.writers |= {to_browser, to_server}
        pumps = [
            self.pump(from_browser, to_server, is_answer=False),
            self.pump(from_server, to_browser, is_answer=True),
        ]
        await asyncio.gather(*pumps)
        self.writers -= {to_browser, to_server}

    async def pump(self, reader, writer, is_answer):
        """A chunk is delayed from when it arrived, so a long answer is no later than a short one."""
        chunks = asyncio.Queue()

        async def read():
            with suppress(OSError):
                while data := await reader.read(65536):
                    chunks.put_nowait((self.loop.time() + self.latency / 2, data))
            chunks.put_nowait((0, b""))

        reading = asyncio.create_task(read())
        while (chunk := await chunks.get())[1]:
            due, data = chunk
            await asyncio.sleep(due - self.loop.time())
            if writer.is_closing() or self.state == "cut" or (is_answer and self.state == "deaf"):
                break
            if self.state != "hung":
                self.bytes_to_browser += len(data) if is_answer else 0
                writer.write(data)
        writer.close()
        await reading


@contextmanager
def link_to(server):
    """Yields a link, with the address that browsers use as `.address`."""
    link = Link(server)
    thread = threading.Thread(target=link.loop.run_forever)
    thread.start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(link.serve, "127.0.0.1", 0), link.loop).result()
    link.address = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"

    async def close():
        link.state = "cut"
        # asyncio leaks a connection that is accepted just as its listener closes, so accepting is stopped first.
        link.loop.remove_reader(listener.sockets[0].fileno())
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await link.close_connections()
            await asyncio.wait(others, timeout=0.1)
        listener.close()

    try:
        yield link
    finally:
        asyncio.run_coroutine_threadsafe(close(), link.loop).result()
        link.loop.call_soon_threadsafe(link.loop.stop)
        thread.join()
        link.loop.close()
