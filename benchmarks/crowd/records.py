"""Records of real games, each at a deal of its own, as the simple player plays them."""

import json
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate, count

from app.play.player.preferences import DEFAULTS
from app.play.session.attempt import status_of
from app.play.session.results import result_at
from app.play.session.rows import rows_from_session
from app.play.session.state import Session
from app.play.session.step_times import StepTimes
from app.play.transfer.exporting import write_export
from app.rules import GAMES, History, deal, play
from app.solver import VERSION
from app.solver.simple_player import simple_line
from app.store.records import DealFacts, DealKey, Result

from .lines import any_game

# The simple player soon gives some deals up, and such short games would make a record cheap.
FEWEST_MOVES = 30
# Every attempt's id begins with this, so that a file can be given new ids in one pass.
_ID_PREFIX = "c0ffee"
_DEALS_TO_CHOOSE_FROM = 1000


def played_deals(seed, indexes, game=None):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(_played_deal, seed, game), indexes, chunksize=50))


def _played_deal(seed, game_id, index):
    chance = random.Random(f"{seed} record {index}")
    history = _long_enough_game(GAMES[game_id or any_game(chance)], index)
    status = status_of(history)
    result = result_at(history, status, False)
    times = list(accumulate(chance.randint(500, 6000) for _ in history.steps))
    started_at = 1_700_000_000_000 + index * 600_000
    attempt_id = f"{_ID_PREFIX}{index:010x}"
    attempt = Session.fresh(history.game, history.deal).attempt._replace(
        id=attempt_id,
        lineage=attempt_id,
        history=history,
        status=status,
        result=Result.LEFT if result is Result.OPEN else result,
        seen=None,
        times=StepTimes.of(times),
        clock=times[-1],
        started_at=started_at,
        played_at=started_at + times[-1],
    )
    if result is Result.WON:
        attempt = attempt._replace(best_clock=attempt.clock, best_moves=history.move_count)
    session = Session(attempt, revision=history.cursor, facts=DealFacts(checked_by=VERSION))
    return rows_from_session(DealKey(history.game.id, str(history.deal)), session)


def _long_enough_game(game, index):
    for number in count(index * _DEALS_TO_CHOOSE_FROM + 1):
        position = deal(game, number)
        moves = simple_line(position)
        if len(moves) >= FEWEST_MOVES:
            break
    for move in moves:
        position = play(position, move)
    return History(number, position, tuple(map(str, moves)), len(moves))


def mean_moves(deals):
    return sum(played.on_table.move_count for played in deals) / len(deals)


def file_of(deals):
    return b"".join(write_export(DEFAULTS, deals))


def with_new_ids(file, number):
    """The same games as other attempts, so that importing them adds every one again."""
    return file.replace(f'"{_ID_PREFIX}'.encode(), f'"{number:06x}'.encode())


def attempts_in(file):
    """The game, deal and steps of each attempt, in order. Raises `ValueError` unless the file is whole."""
    return sorted(
        (entry["game"], entry["deal"], attempt.get("steps", entry["steps"]))
        for entry in json.loads(file)["games"]
        for attempt in entry["attempts"]
    )
