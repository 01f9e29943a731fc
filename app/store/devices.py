"""The ways into a player's record: their browsers, a short-lived code for one more, and a lasting recovery key."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from .circles.following import hand_over_circles
from .database import Database
from .players import THIS_PLAYER, ensure_player, locked_player, locked_players, player_of
from .schema import browsers, join_codes, recovery_keys


class Admission(Enum):
    """What came of entering a code or a recovery key."""

    JOINED = auto()
    RECOVERED = auto()
    # The code is still unused, since the browser already belongs to the player who made it.
    OWN_CODE = auto()
    UNKNOWN = auto()


class Code(NamedTuple):
    hash: str
    expires_at: int


class Access(NamedTuple):
    """`browsers` is 0 if nothing is stored for this one. `key_made_at` is 0 without a recovery key."""

    browsers: int
    key_made_at: int


class DeviceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def access(self, browser: str) -> Access:
        with self._database.connect() as connection:
            return _access(connection, player_of(connection, browser))

    def unused_code(self, browser: str, now: int) -> Code | None:
        with self._database.connect() as connection:
            return _unused_code(connection, browser, now)

    def offer_code(
        self, browser: str, code_hash: str, now: int, expires_at: int, keep: Callable[[Code], bool] | None = None
    ) -> Code:
        """The player's one code: this one, unless they have an unused one that `keep` accepts."""
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            present = _unused_code(connection, browser, now)
            if present and keep and keep(present):
                return present
            own_or_expired = (join_codes.c.player == player) | (join_codes.c.expires_at < now)
            connection.execute(delete(join_codes).where(own_or_expired))
            connection.execute(insert(join_codes).values(player=player, code_hash=code_hash, expires_at=expires_at))
        return Code(code_hash, expires_at)

    def knows(self, secret_hash: str, now: int) -> bool:
        """Whether this is anyone's code or recovery key."""
        with self._database.connect() as connection:
            return _secret_owner(connection, secret_hash, now) is not None

    def has_key(self, browser: str, key_hash: str) -> bool:
        with self._database.connect() as connection:
            owner = _key_owner(connection, key_hash)
            return owner is not None and owner == player_of(connection, browser)

    def replace_key(self, browser: str, key_hash: str, replaces: int, now: int) -> bool:
        """Make this the only recovery key. False if the present one is neither this nor made at `replaces`."""
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            if _key_owner(connection, key_hash) == player:
                return True
            if _access(connection, player).key_made_at != replaces:
                return False
            connection.execute(delete(recovery_keys).where(recovery_keys.c.player == player))
            made_at = max(now, replaces + 1)
            connection.execute(insert(recovery_keys).values(key_hash=key_hash, player=player, made_at=made_at))
        return True

    def forget(self, browser: str) -> bool:
        """Part a browser from its player. It is refused if nothing else would lead to their record."""
        with self._database.transaction() as connection:
            access = _access(connection, locked_player(self._database, connection, browser))
            if access.browsers == 1 and not access.key_made_at:
                return False
            connection.execute(delete(browsers).where(browsers.c.cookie_hash == browser))
        return True

    def sign_out_others(self, browser: str) -> None:
        """Any code goes too, since one of the others may have made it."""
        with self._database.transaction() as connection:
            player = locked_player(self._database, connection, browser)
            connection.execute(delete(browsers).where(browsers.c.player == player, browsers.c.cookie_hash != browser))
            connection.execute(delete(join_codes).where(join_codes.c.player == player))


def admit(
    database: Database, connection: Connection, browser: str, secret_hash: str, now: int
) -> tuple[Admission, str | None, str | None]:
    """Give a browser to the owner of a code or key, along with its player's other browsers, keys and circles.

    Besides what came of it, this returns the owner and the browser's former player if their records are to be merged.
    """
    owner, joiner = locked_players(
        database, connection, lambda: [_secret_owner(connection, secret_hash, now), player_of(connection, browser)]
    )
    if owner is None:
        return Admission.UNKNOWN, None, None

    this_code = join_codes.c.code_hash == secret_hash
    code = connection.execute(select(join_codes.c.used_by).where(this_code)).first()
    if code and code.used_by:
        is_repeat = code.used_by == browser and joiner == owner
        return Admission.JOINED if is_repeat else Admission.UNKNOWN, None, None
    if joiner == owner:
        return Admission.OWN_CODE if code else Admission.RECOVERED, None, None

    connection.execute(update(join_codes).where(this_code).values(used_by=browser))
    # A browser with no player gets one first, in case its first move is being stored at this moment.
    joiner = joiner or ensure_player(database, connection, browser, now)
    connection.execute(update(browsers).where(browsers.c.player == joiner).values(player=owner))
    connection.execute(update(recovery_keys).where(recovery_keys.c.player == joiner).values(player=owner))
    connection.execute(delete(join_codes).where(join_codes.c.player == joiner))
    hand_over_circles(connection, joiner, to=owner)
    return Admission.JOINED if code else Admission.RECOVERED, owner, joiner


def _secret_owner(connection: Connection, secret_hash: str, now: int) -> str | None:
    live_code = (join_codes.c.code_hash == secret_hash) & (join_codes.c.expires_at >= now)
    return connection.scalar(select(join_codes.c.player).where(live_code)) or _key_owner(connection, secret_hash)


def _key_owner(connection: Connection, key_hash: str) -> str | None:
    owner: str | None = connection.scalar(select(recovery_keys.c.player).where(recovery_keys.c.key_hash == key_hash))
    return owner


def _unused_code(connection: Connection, browser: str, now: int) -> Code | None:
    query = select(join_codes.c.code_hash, join_codes.c.expires_at).where(
        join_codes.c.player == THIS_PLAYER, join_codes.c.expires_at >= now, join_codes.c.used_by.is_(None)
    )
    row = connection.execute(query, {"browser": browser}).first()
    return Code(*row) if row else None


def _access(connection: Connection, player: str | None) -> Access:
    count = connection.scalar(select(func.count()).where(browsers.c.player == player))
    made_at = connection.scalar(select(func.max(recovery_keys.c.made_at)).where(recovery_keys.c.player == player))
    return Access(count or 0, made_at or 0)
