"""Long work on the database goes in steps, so that it holds the write lock for only a moment at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, sleep

from sqlalchemy import Connection

from ..precedence import give_way
from .database import Database

FEWEST_DEALS = 10
MOST_DEALS = 200
# How long a step should take, and how many times as long the pause after it is, while others play and while none does.
SECONDS_AMONG_MOVES, PAUSE_AMONG_MOVES = 0.003, 4
SECONDS_ALONE, PAUSE_ALONE = 0.05, 0.5


class Pacer:
    """It learns from each step how many deals the next should take on."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.deals = FEWEST_DEALS

    @contextmanager
    def step(self) -> Iterator[Connection]:
        give_way()
        with self._database.transaction() as connection:
            began = monotonic()
            yield connection
        seconds = monotonic() - began
        is_among_moves = self._database.holds_up_moves
        wanted = SECONDS_AMONG_MOVES if is_among_moves else SECONDS_ALONE
        deals = self.deals * 2 if seconds < wanted / 2 else round(self.deals * wanted / seconds)
        self.deals = min(max(deals, FEWEST_DEALS), MOST_DEALS)
        sleep(seconds * (PAUSE_AMONG_MOVES if is_among_moves else PAUSE_ALONE))
