"""How the record's pages and an import grow with a player's games: uv run -m benchmarks.record"""

import json
import statistics
import tempfile
import time

from app.rules import GAMES, deal
from app.solver import VERSION, Budget, solve
from tests.support.player import Player, upload
from tests.support.servers import kabal_process

from .machine import machine


def export_file(count):
    """FreeCell games, two of three won and the rest left half way."""
    games = []
    for number in range(1, count + 1):
        line = solve(deal(GAMES["freecell"], number), Budget(None, 20_000)).moves
        line = line if number % 3 else line[:40]
        at = 1_700_000_000_000 + number * 600_000
        games.append(
            {"game": "freecell", "deal": str(number), "steps": " ".join(map(str, line)), "cursor": len(line)}
            | {"restarted_from": 0, "clock": 300_000, "clock_before_restart": 0, "started_at": at, "played_at": at}
            | {
                "helped": False,
                "result": "open",
                "best_clock": None,
                "best_moves": None,
                "checked_by": VERSION,
                "daily": None,
            }
        )
    return lambda size: json.dumps({"format": "kabal", "version": 1, "settings": {}, "games": games[:size]}).encode()


def seconds(request, *arguments):
    began = time.perf_counter()
    assert request(*arguments).status_code < 400
    return time.perf_counter() - began


file_of = export_file(10_000)
with tempfile.TemporaryDirectory() as folder, kabal_process(f"sqlite:///{folder}/k.db", rate_limit=0) as server:
    time.sleep(10)  # until the stock of deals is full
    with Player(server.address) as few, Player(server.address) as many:
        print(f"{machine()}\n\n| | 1,000 games | 10,000 games | Ratio |\n|---|---|---|---|")
        files = file_of(1000), file_of(10_000)
        rows = {"file, MB": [len(file) / 1e6 for file in files]}
        rows["import, s"] = [seconds(upload, player, file) for player, file in zip((few, many), files, strict=True)]
        for path in ("/me", "/me/games"):
            pairs = [[seconds(player.get, path) * 1000 for player in (few, many)] for _ in range(100)]
            rows[f"`{path}`, ms"] = [statistics.median(side) for side in zip(*pairs, strict=True)]
        for name, (small, large) in rows.items():
            print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.2f} |")
