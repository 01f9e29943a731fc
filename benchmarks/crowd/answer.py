"""An answer from the server, which is unpacked and searched only as far as it is asked about."""

import gzip
import re
from functools import cached_property


class Answer:
    def __init__(self, status, is_good, head=b"", body=b""):
        # If no whole answer came, this is the name of the exception.
        self.status = status
        self.is_good = is_good
        self._head = head
        self._body = body

    @property
    def is_cut_off(self):
        return not self._head

    @cached_property
    def content(self):
        return gzip.decompress(self._body) if b"content-encoding: gzip" in self._head else self._body

    @property
    def location(self):
        return re.search(rb"\r\nlocation: ([^\r]*)", self._head)[1].decode()

    def find(self, pattern):
        """The pattern's first group, or None."""
        found = re.search(pattern, self.content)
        return found[1].decode() if found else None

    @cached_property
    def board(self):
        """The `data-` attributes of the board, without that prefix. It is empty if the answer holds no board."""
        tag = self.find(rb'<div id="board"([^>]*)>') or ""
        return dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag))

    @property
    def legal_moves(self):
        offers = re.findall(rb'data-moves="([^"]*)"', self.content)
        return sorted(set(b" ".join(offers).decode().split()))
