"""What hints cost, and what searches cost other players: uv run -m benchmarks.coach [GAME...]

If games are named, it measures only their hints.
"""

import asyncio
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count, takewhile

from app.config import Settings
from app.play.coach.analyst import Analyst
from app.play.coach.hints import fair_hint, hint
from app.play.search_pool import SearchPool
from app.play.session.state import Session
from app.rules import GAMES, deal, legal_moves
from app.solver import simple_line
from app.web.text.advice import advice_shown
from app.web.text.language import load_language
from app.web.text.names import Names
from tests.support.player import Player
from tests.support.servers import kabal_process
from tests.support.sessions import played

from .arguments import read_named_games
from .machine import machine

POSITIONS = 200
SHARE_OF_OPENINGS = 0.25
TARGET_SECONDS = 0.25
BURST = 60
ENGLISH = Names(load_language("en"))


def percentile(values, which):
    return statistics.quantiles(values, n=100)[which - 1]


def mid_game(game, number, chance):
    """The opening, or some way into the simple player's game and a random move on, as a person might be."""
    session = Session.fresh(game, number)
    if chance.random() < SHARE_OF_OPENINGS:
        return session
    session = played(session, map(str, simple_line(session.history.position)[: chance.randint(5, 40)]))
    moves = legal_moves(session.history.position)
    return played(session, [str(chance.choice(moves))]) if moves else session


async def hint_cost(pool, ask, session):
    """The CPU seconds of all threads, from the question to its words, with nothing remembered."""
    analyst = Analyst(pool, Settings().search_seconds, Settings().search_megabytes)
    began = time.process_time()
    notes = await ask(analyst, session.attempt, session.notes)
    advice_shown(ENGLISH, session._replace(notes=notes), always_check=False)
    return time.process_time() - began, notes


async def hint_costs(games):
    print("| Game | Hints within 250 ms | 95th percentile, ms | Fair hints | 95th percentile, ms | With odds |")
    print("|---|---|---|---|---|---|")
    with closing(SearchPool(threads=1, queue_length=1)) as pool:
        pool.start()
        for game in games:
            chance = random.Random(game.id)
            sessions = [mid_game(game, 9_000_001 + index, chance) for index in range(POSITIONS)]
            sessions = [session for session in sessions if not session.history.position.won]
            cells = []
            for ask in (hint, fair_hint):
                costs, notes = zip(*[await hint_cost(pool, ask, session) for session in sessions], strict=True)
                within = statistics.mean(cost <= TARGET_SECONDS for cost in costs)
                cells += [f"{100 * within:.1f} %", f"{percentile(costs, 95) * 1000:.0f}"]
            with_odds = statistics.mean(each.fair.odds is not None for each in notes)
            print(f"| `{game.id}` | {' | '.join(cells)} | {100 * with_odds:.0f} % |", flush=True)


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


def first_hint_waits(address, deals):
    with Player(address) as player:
        return [player.post(f"/play/yukon/{each}/hint", data={"revision": 0}).elapsed.total_seconds() for each in deals]


def read_reviews(address, stop, first_answers):
    """Four-suit Spider has the longest reviews."""
    with Player(address) as player:
        for number in takewhile(lambda _: not stop.is_set(), count(1)):
            player.open("spider", number)
            player.play(map(str, simple_line(deal(GAMES["spider"], number))))
            player.post(f"/review/spider/{number}")
            page = player.get(f"/review/spider/{number}")
            first_answers.append(page.elapsed.total_seconds())
            while "data-working" in page.text and not stop.is_set():
                page = player.get(f"/review/spider/{number}")


def hints_beside_reviews():
    with (
        tempfile.TemporaryDirectory() as folder,
        kabal_process(f"sqlite:///{folder}/k.db", rate_limit=0, search_threads=1) as server,
        ThreadPoolExecutor(BURST) as threads,
    ):
        time.sleep(20)  # until the stock of deals is full
        alone = first_hint_waits(server.address, range(1, 61))
        stop = threading.Event()
        first_answers = []
        reader = threads.submit(read_reviews, server.address, stop, first_answers)
        time.sleep(2)
        beside = first_hint_waits(server.address, range(61, 121))
        stop.set()
        reader.result()

        def ask(number):
            with Player(server.address) as player:
                return player.post(f"/play/yukon/{number}/hint", data={"revision": 0}).status_code

        burst = Counter(threads.map(ask, range(200, 200 + BURST)))
    ratio = statistics.median(beside) / statistics.median(alone)
    print(f"With one search thread, the median hint takes {ratio:.2f} times as long beside a review.")
    print(f"The review's first answer took at most {max(first_answers):.2f} s.")
    print(f"Of {BURST} hints asked for at once, {burst[303]} were answered.")


if __name__ == "__main__":
    named = read_named_games(__doc__)
    print(machine(), end="\n\n")
    asyncio.run(hint_costs(named or [game for game in GAMES.values() if game.decks == 1]))
    if not named:
        latency_under_search()
        hints_beside_reviews()
