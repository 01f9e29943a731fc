"""Where a figure about a deal is kept. No such row belongs to a player, and any of them can be worked out again.

A hash of the deal chooses one of a fixed number of slots, and a new figure replaces whatever is in its slot. So a
table cannot grow without bound, and needs neither pruning nor a record of when a deal was opened. A row holds
that hash in place of the deal's name, so that deleting a player leaves no list of the deals they opened.
"""

import hashlib

SLOTS = 1_000_000


def digest_of(name: str) -> str:
    return hashlib.blake2b(name.encode(), digest_size=12).hexdigest()


def slot_of(digest: str) -> int:
    return int(digest, 16) % SLOTS
