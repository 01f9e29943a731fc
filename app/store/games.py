"""Loading and saving a deal as one `GameRecord`, for programs that use the store. The server uses `sessions.py`."""

from .database import Database
from .game_records import GameRecord, deal_from_record, record_from_deal
from .played_deals import day_as_daily_deal, read_deals, replace_deals
from .players import ensure_player, player_of, preferences_of
from .records import FINISHED_WINS, AttemptRow, DealKey, PlayedDeal, Role


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, browser: str, game: str, deal: str) -> tuple[str | None, GameRecord | None]:
        """The player's preferences, and their game of this deal."""
        key = DealKey(game, deal)
        with self._database.connect() as connection:
            player = player_of(connection, browser)
            if player is None:
                return None, None
            played = read_deals(connection, player, [key]).get(key)
            return preferences_of(connection, player), record_from_deal(played) if played else None

    def save(self, browser: str, record: GameRecord, over: GameRecord | None, now: int) -> bool:
        """Store a record over the one that was loaded, or over None if there was none.

        It takes the place of the latest attempt, unless that one was won. Returns False, and stores nothing, if the
        game has moved on since it was loaded.
        """
        key = DealKey(record.game, record.deal)
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            stored = read_deals(connection, player, [key], lock=True).get(key)
            # A deal at revision 0 holds only advice that was asked for before the first move.
            stored_revision = stored.on_table.revision if stored else 0
            if stored_revision != (over.revision if over else 0) or (over and not stored):
                return False
            if over is None:
                record = record._replace(daily=day_as_daily_deal(connection, key))
            played = deal_from_record(record)
            replace_deals(connection, player, [_laid_over(played, stored, over) if stored else played])
        return True


def _laid_over(played: PlayedDeal, stored: PlayedDeal, over: GameRecord | None) -> PlayedDeal:
    # Help that was marked since the record was loaded is not lost.
    was_helped_meanwhile = stored.facts.helped and not (over and over.helped)
    facts = played.facts._replace(
        helped=int(played.facts.helped or was_helped_meanwhile),
        reviewed=stored.facts.reviewed,
        starred=stored.facts.starred,
        won_on=stored.facts.won_on,
        solved=stored.facts.solved,
    )
    wins = {attempt.steps: attempt for attempt in stored.attempts if attempt.result in FINISHED_WINS}
    latest = stored.in_role(Role.LATEST)
    replaced = latest if latest and latest.result not in FINISHED_WINS else None

    attempts = {row.id: row._replace(role=None) for row in stored.attempts if row.role != Role.DRAFT}
    for row in played.attempts:
        if row.result in FINISHED_WINS and row.steps in wins:
            row = _in_place_of(wins[row.steps], row)
        elif not row.steps and row.result in FINISHED_WINS and wins:
            # The record's result only tells of a win that is stored already.
            continue
        elif replaced and row.role == Role.LATEST:
            row = row._replace(id=replaced.id)
        attempts[row.id] = row
    return PlayedDeal(played.key, facts, tuple(attempts.values()))


def _in_place_of(win: AttemptRow, row: AttemptRow) -> AttemptRow:
    return win._replace(role=row.role, revision=row.revision, notes=row.notes)
