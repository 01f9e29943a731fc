"""How the record's pages, an import and an export grow with a player's attempts: uv run -m benchmarks.record"""

import statistics
import tempfile
import threading
import time

from app.play.player.preferences import DEFAULTS
from app.play.session.rows import rows_from_session
from app.play.session.state import Session
from app.play.transfer.exporting import write_export
from app.rules import GAMES, deal
from app.solver import VERSION, Budget, solve
from app.store.records import DealFacts, DealKey, Result
from tests.support.player import Player, upload
from tests.support.servers import kabal_process
from tests.support.sessions import played

from .machine import machine
from .server import wait_until_idle

SIZES = (1000, 10_000)
PAGES = ("/me", "/me/games", "/me/games?result=lost", "/")


def played_deal(number):
    """A FreeCell deal with one attempt, which is the most work for the statistics. Two in three are won."""
    game = GAMES["freecell"]
    line = [str(move) for move in solve(deal(game, number), Budget(None, 20_000)).moves] or ["t1-c1"]
    session = played(Session.fresh(game, number), line if number % 3 else line[:20], spent=3000)
    moment = 1_700_000_000_000 + number * 600_000
    result = session.attempt.result if session.attempt.is_win else Result.LEFT
    attempt = session.attempt._replace(result=result, started_at=moment, played_at=moment)
    return rows_from_session(DealKey(game.id, str(number)), Session(attempt, facts=DealFacts(checked_by=VERSION)))


def seconds(request, *arguments):
    began = time.perf_counter()
    assert request(*arguments).status_code < 400
    return time.perf_counter() - began


def import_beside_a_player(importer, file, other):
    """The import's seconds, and the longest that another player waited for a move meanwhile, in milliseconds."""
    waits = []
    done = threading.Event()

    def draw_cards():
        while not done.wait(0.05):
            waits.append(seconds(lambda: other.do("move", move="deal").response) * 1000)

    drawing = threading.Thread(target=draw_cards)
    drawing.start()
    took = seconds(upload, importer, file)
    done.set()
    drawing.join()
    return took, max(waits)


def measure(server, files):
    """Each row of the table, with a figure for each size."""
    with Player(server.address) as few, Player(server.address) as many, Player(server.address) as other:
        other.open("klondike", 1)
        rows = {"file, MB": [len(file) / 1e6 for file in files]}
        imports = [import_beside_a_player(*pair, other) for pair in zip((few, many), files, strict=True)]
        rows["import, s"], rows["another player’s slowest move meanwhile, ms"] = zip(*imports, strict=True)
        rows["export, s"] = [seconds(player.get, "/me/export") for player in (few, many)]
        for path in PAGES:
            pairs = [[seconds(player.get, path) * 1000 for player in (few, many)] for _ in range(100)]
            rows[f"`{path}`, ms"] = [statistics.median(side) for side in zip(*pairs, strict=True)]
    return rows


def main():
    deals = [played_deal(number) for number in range(1, max(SIZES) + 1)]
    files = [b"".join(write_export(DEFAULTS, deals[:size])) for size in SIZES]
    with tempfile.TemporaryDirectory() as folder, kabal_process(f"sqlite:///{folder}/k.db", rate_limit=0) as server:
        wait_until_idle(server)
        rows = measure(server, files)
    print(f"{machine()}\n\n| | 1,000 attempts | 10,000 attempts | Ratio |\n|---|---|---|---|")
    for name, (small, large) in rows.items():
        print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.2f} |")


if __name__ == "__main__":
    main()
