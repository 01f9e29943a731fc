"""Bringing games into a player's own: from a file, or from another browser.

A merge is all or nothing, yet holds the database for only a moment at a time. Its source is always a player: the one
who joins, or a stand-in with no browser into whom a file is first copied. One short transaction decides the merge, by
marking its row in `merges`. Until then the target has nothing of it. After that its deals are handed over in steps,
and whoever is about to read the target's record finishes the steps first. So no half-merged record is ever shown, even
if the server that began the merge is killed.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, exists, insert, select, update

from .compiled import constant
from .database import Database
from .devices import Admission, DeviceStore, admit
from .errors import StoreError, StoreUnavailable
from .game_records import GameRecord, deals_from_records
from .pacing import Pacer
from .played_deals import delete_deals, first_deals, hand_over_deals, insert_deals, read_deals, replace_deals
from .players import THIS_PLAYER, add_player, ensure_player, locked_players, preferences_of, store_preferences
from .records import DealKey, PlayedDeal
from .removal import remove_in_steps
from .schema import merges, players
from .uniting import unite

CHARACTERS_IN_A_STEP = 500_000
# A stand-in that nothing has been copied into for this long belongs to an import that was cut off.
ABANDONED_AFTER = 3_600_000

_DECIDED = select(merges.c.source).where(merges.c.decided == constant(1))
_DECIDED_FOR_BROWSER = _DECIDED.where(merges.c.target == THIS_PLAYER)
_DECIDED_MERGE = select(merges.c.target, merges.c.from_file).filter_by(source=bindparam("source"), decided=1)
# A stand-in that was cut off, along with the player that it was for, is its own target.
_IS_WANTED = exists().where(merges.c.source == players.c.id, merges.c.target != players.c.id)
_TOUCH_STAND_IN = update(players).where(players.c.id == bindparam("stand_in"), _IS_WANTED)


class MergeRules(NamedTuple):
    """Each takes what the player has and what is coming in.

    `games` gives the one whose latest attempt is to be on the table, and `preferences` gives what to keep.
    """

    games: Callable[[GameRecord, GameRecord], GameRecord]
    preferences: Callable[[str, str], str]


class MergeStore:
    def __init__(self, database: Database, rules: MergeRules) -> None:
        self._database = database
        self._rules = rules
        # For each import that this process is finishing, by its stand-in, how many deals each step has changed.
        self._changed_by_steps: dict[str, list[int]] = {}

    def merge(self, browser: str, records: Iterable[GameRecord], preferences: str, now: int) -> int:
        """All or nothing. Returns how many games were added or changed."""
        return self.merge_deals(browser, deals_from_records(records), lambda: preferences, now)

    def merge_deals(self, browser: str, deals: Iterable[PlayedDeal], preferences: Callable[[], str], now: int) -> int:
        """Like `merge`. The deals may be read from a stream, so the preferences are asked for only after the last."""
        self._remove_abandoned(now)
        stand_in = None
        began = time.monotonic()
        pacer = Pacer(self._database)
        try:
            for batch in _batches(deals, pacer):
                stand_in = stand_in or self._add_stand_in(browser, now)
                self._copy_into(stand_in, batch, now + int((time.monotonic() - began) * 1000), pacer)
            changed = self._changed_by_steps.setdefault(stand_in, []) if stand_in else []
            self._decide_import(browser, stand_in, preferences(), now)
            # The player's other requests help to finish it, so their steps are counted too.
            self.finish(browser)
            return sum(changed)
        except Exception:
            if stand_in:
                with suppress(StoreUnavailable):
                    remove_in_steps(self._database, stand_in)
            raise
        finally:
            self._changed_by_steps.pop(stand_in or "", None)

    def offer_code(self, browser: str, code_hash: str, now: int, expires_at: int) -> None:
        """A player has one code at a time."""
        DeviceStore(self._database).offer_code(browser, code_hash, now, expires_at)

    def join(self, browser: str, code_hash: str, now: int) -> bool:
        """Use a code up, and make the browser its owner's, with all that the browser had. False if there is none."""
        return self.join_by(browser, code_hash, now) is not Admission.UNKNOWN

    def join_by(self, browser: str, secret_hash: str, now: int) -> Admission:
        """Like `join`, for a code or a recovery key."""
        with self._database.transaction() as connection:
            admission, owner, joiner = admit(self._database, connection, browser, secret_hash, now)
            if owner and joiner:
                self._merge_preferences(connection, owner, preferences_of(connection, joiner), now)
                connection.execute(update(merges).where(merges.c.target == joiner).values(target=owner))
                connection.execute(insert(merges).values(source=joiner, target=owner, decided=1, from_file=0))
        self.finish(browser)
        return admission

    def finish(self, browser: str) -> None:
        """Carry out every merge that is decided for this player."""
        self._finish(_DECIDED_FOR_BROWSER, {"browser": browser})

    def tidy_up(self, now: int) -> None:
        """Carry out every player's decided merges, and remove the stand-ins of imports that were cut off."""
        self._finish(_DECIDED, {})
        self._remove_abandoned(now)

    def _finish(self, sources: Select[Any], parameters: dict[str, str]) -> None:
        pacer = Pacer(self._database)
        while waiting := self._database.read_compiled(sources, parameters):
            with pacer.step() as connection:
                source = waiting[0][0]
                changed = self._hand_over_some(connection, source, most_deals=pacer.deals)
                self._changed_by_steps.get(source, []).append(changed)

    def _hand_over_some(self, connection: Connection, source: str, most_deals: int) -> int:
        this_merge = {"source": source}
        (target,) = locked_players(self._database, connection, lambda: [connection.scalar(_DECIDED_MERGE, this_merge)])
        if target is None:
            # Another request has finished this merge, or has deleted the player.
            return 0
        from_file = connection.execute(_DECIDED_MERGE, this_merge).one().from_file
        keys = first_deals(connection, source, most_deals)
        own = read_deals(connection, target, keys, lock=True)
        new_keys = [key for key in keys if key not in own]
        hand_over_deals(connection, source, new_keys, to=target)

        changed = []
        for key, other in read_deals(connection, source, own, lock=True).items():
            united = unite(own[key], other, self._rules.games, other_was_in_play=not from_file)
            if united.facts != own[key].facts or set(united.attempts) != set(own[key].attempts):
                changed.append(united)
        replace_deals(connection, target, changed)
        delete_deals(connection, source, own)

        if len(keys) < most_deals:
            connection.execute(delete(players).where(players.c.id == source))
        return len(new_keys) + len(changed)

    def _merge_preferences(self, connection: Connection, player: str, incoming: str, now: int) -> None:
        merged = self._rules.preferences(preferences_of(connection, player), incoming)
        store_preferences(connection, player, merged, now)

    # The stand-in for a file

    def _add_stand_in(self, browser: str, now: int) -> str:
        with self._database.transaction() as connection:
            target = ensure_player(self._database, connection, browser, now)
            stand_in = add_player(connection, now)
            connection.execute(insert(merges).values(source=stand_in, target=target, decided=0, from_file=1))
        return stand_in

    def _copy_into(self, stand_in: str, batch: list[PlayedDeal], now: int, pacer: Pacer) -> None:
        # No one else writes to a stand-in's deals, so they are read before the lock is taken.
        with self._database.connect() as connection:
            earlier = read_deals(connection, stand_in, [played.key for played in batch])
        deals: dict[DealKey, PlayedDeal] = dict(earlier)
        for played in batch:
            # A file may hold one deal in several entries.
            so_far = deals.get(played.key)
            deals[played.key] = unite(so_far, played, self._rules.games, False) if so_far else played
        with pacer.step() as connection:
            if not connection.execute(_TOUCH_STAND_IN, {"stand_in": stand_in, "active_at": now}).rowcount:
                raise MergeCancelled
            delete_deals(connection, stand_in, earlier)
            insert_deals(connection, stand_in, deals.values())

    def _decide_import(self, browser: str, stand_in: str | None, preferences: str, now: int) -> None:
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            decide = update(merges).where(merges.c.source == stand_in, merges.c.target == player).values(decided=1)
            if stand_in and not connection.execute(decide).rowcount:
                raise MergeCancelled
            self._merge_preferences(connection, player, preferences, now)

    def _remove_abandoned(self, now: int) -> None:
        abandoned = (
            select(merges.c.source)
            .join(players, players.c.id == merges.c.source)
            .where(merges.c.decided == 0, players.c.active_at < now - ABANDONED_AFTER)
        )
        with self._database.connect() as connection:
            stand_ins = connection.scalars(abandoned).all()
        for stand_in in stand_ins:
            remove_in_steps(self._database, stand_in)


class MergeCancelled(StoreError):
    """The player was deleted, or the browser was signed out, while a file was being copied in."""


def _batches(deals: Iterable[PlayedDeal], pacer: Pacer) -> Iterator[list[PlayedDeal]]:
    batch = []
    characters = 0
    for played in deals:
        batch.append(played)
        characters += sum(len(attempt.steps) + len(attempt.times) for attempt in played.attempts)
        if len(batch) >= pacer.deals or characters >= CHARACTERS_IN_A_STEP:
            yield batch
            batch = []
            characters = 0
    if batch:
        yield batch
