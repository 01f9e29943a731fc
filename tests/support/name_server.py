"""A stand-in for Docker's name server, which gives every name the same addresses."""

import socket
import struct
import threading
from contextlib import contextmanager
from socketserver import BaseRequestHandler, UDPServer


@contextmanager
def name_server(addresses):
    """Yields its own address. It reads the list anew for each question."""

    class Handler(BaseRequestHandler):
        def handle(self):
            query, connection = self.request
            header = query[:2] + struct.pack("!5H", 0x8180, 1, len(addresses), 0, 0)
            # A record points at the question's name, and has a type, a class, a life and a length.
            records = [struct.pack("!3HIH", 0xC00C, 1, 1, 1, 4) + socket.inet_aton(each) for each in addresses]
            connection.sendto(header + query[12:] + b"".join(records), self.client_address)

    with UDPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
