"""How a deal has gone for everyone else on this server."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import bindparam, select

from .database import Database
from .players import THIS_PLAYER
from .records import DealKey
from .schema import HAS_ENDED, attempts

# Players' ids are random, so the first attempts in their order are a fair sample of a deal that very many have played.
MOST_ATTEMPTS_READ = 1000


class EndedAttempt(NamedTuple):
    result: str
    origin: str
    move_count: int
    clock: int


_ENDED_ATTEMPTS = (
    select(attempts.c.player, *(attempts.c[name] for name in EndedAttempt._fields))
    .where(attempts.c.game == bindparam("game"), attempts.c.deal == bindparam("deal"), HAS_ENDED)
    .where(attempts.c.imported == 0, attempts.c.player != THIS_PLAYER)
    .order_by(attempts.c.player)
    .limit(MOST_ATTEMPTS_READ)
)


class OtherPlayers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ended_attempts(self, browser: str, key: DealKey) -> list[list[EndedAttempt]]:
        """A list for each other player who has won or lost this deal here. It does not say who they are."""
        with self._database.connect() as connection:
            rows = connection.execute(_ENDED_ATTEMPTS, {"browser": browser, **key._asdict()}).all()
        return [[EndedAttempt._make(row[1:]) for row in own] for _, own in groupby(rows, key=itemgetter(0))]
