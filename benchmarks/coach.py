"""What hints cost, and what searches cost other players: uv run -m benchmarks.coach"""

import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from itertools import count

from app.config import Settings
from app.rules import GAMES, History, legal_moves
from app.solver import Budget, simple_line, solve
from tests.support.player import Player
from tests.support.servers import kabal_process

from .machine import machine


def percentile(values, which):
    return statistics.quantiles(values, n=100)[which - 1]


def mid_game(game, number, chance):
    """Some way into the simple player's game and a random move on, as a person who asks for a hint might be."""
    history = History.start(game, number)
    line = simple_line(history.position)[: chance.randint(5, 40)]
    history = history.play(*line) if line else history
    moves = legal_moves(history.position)
    return (history.play(chance.choice(moves)) if moves else history).position


def hint_costs():
    budget = Budget(Settings().search_seconds, megabytes=Settings().search_megabytes)
    print("| Game | Hints within 250 ms | 95th percentile, ms |\n|---|---|---|")
    for game in (game for game in GAMES.values() if game.decks == 1):
        chance = random.Random(game.id)
        costs = [solve(mid_game(game, 9_000_000 + index, chance), budget).cpu_seconds for index in range(1, 301)]
        print(f"| `{game.id}` | {sum(cost <= 0.25 for cost in costs) / 3:.1f} % | {percentile(costs, 95) * 1000:.0f} |")


def move_latency(player):
    waits = []
    for turn in range(800):
        form = {"revision": next(player.revisions), "move": "t4-f"}
        began = time.perf_counter()
        answer = player.post(
            f"/play/yukon/2/{'undo' if turn % 2 else 'move'}", data=form, headers={"HX-Request": "true"}
        )
        waits.append(time.perf_counter() - began)
        assert answer.status_code == 200
        time.sleep(0.005)
    return percentile(waits[::2], 95) * 1000


def ask_for_hints(address, deals, stop, answers):
    with Player(address) as player:
        while not stop.is_set():
            answers[player.post(f"/play/spider/{next(deals)}/check", data={"revision": 0}).status_code] += 1
            stop.wait(0.25)


def latency_under_search():
    with (
        tempfile.TemporaryDirectory() as folder,
        kabal_process(f"sqlite:///{folder}/k.db", rate_limit=0) as server,
        Player(server.address) as player,
    ):
        player.revisions = count()
        time.sleep(20)  # until the stock of deals is full
        idle = move_latency(player)
        stop = threading.Event()
        answers = Counter()
        deals = count(1)
        askers = [
            threading.Thread(target=ask_for_hints, args=(server.address, deals, stop, answers)) for _ in range(14)
        ]
        for asker in askers:
            asker.start()
        time.sleep(1)
        busy = move_latency(player)
        stop.set()
        for asker in askers:
            asker.join()
    print(f"\nA move's 95th percentile: {idle:.2f} ms idle, {busy:.2f} ms with the pool full: {busy / idle:.2f} times.")
    print(f"Meanwhile {answers[303]} searches ran and {answers[503]} were told to try again.")


if __name__ == "__main__":
    print(machine(), end="\n\n")
    hint_costs()
    latency_under_search()
