"""What each day's pages cost beside a move, and what previews cost one (Linux): uv run -m benchmarks.daily [pages]"""

import asyncio
import random
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from itertools import count

from sqlalchemy import update

from app.play.circles.links import link_to, read_link
from app.play.circles.membership import MOST_MEMBERS, PROPOSALS_KEPT, Membership
from app.play.session.rows import rows_from_session
from app.play.session.state import Session
from app.play.wall_clock import today
from app.rules import GAMES
from app.store import DailyStore, Database
from app.store.circles.changing import CircleWriter
from app.store.played_deals import insert_deals
from app.store.players import ensure_player
from app.store.records import DealFacts, DealKey, PlayedDeal
from app.store.schema import circle_members
from app.web.http.cookies import stored_form
from app.web.routes.start import GAMES_TO_CONTINUE
from tests.support.servers import kabal_process
from tests.support.sessions import played
from tests.support.wins import winning_line

from .clients import DEAL, LINE, LightPlayer
from .machine import machine
from .server import compare, cost, wait_until_idle, whole_games

YUKON = GAMES["yukon"]
TARGET = 5
FLOODERS = 24
# The last Sunday has the fullest week behind it.
SUNDAY = today() - timedelta(days=(today().weekday() + 1) % 7)
DAYS = [today() - timedelta(days=back) for back in range(365)]


def deal_of(day):
    return str(day.toordinal())


def a_year_of_wins(win, chance):
    """Every day's deal is won, one in four after an attempt that was lost."""
    for day in DAYS:
        noon = int(datetime(day.year, day.month, day.day, 12, tzinfo=UTC).timestamp()) * 1000
        moment = min(noon, time.time_ns() // 1_000_000 - 60_000)
        figures = {"move_count": chance.randint(80, 160), "clock": chance.randint(200_000, 900_000)}
        attempts = [win._replace(started_at=moment, played_at=moment, **figures)]
        if chance.random() < 0.25:
            attempts.append(win._replace(id="0" * 16, role=None, result="L", started_at=moment - 1, played_at=moment))
        yield PlayedDeal(DealKey(YUKON.id, deal_of(day)), DealFacts(daily=str(day), won_on=str(day)), tuple(attempts))


def games_in_progress():
    for game in list(GAMES.values())[:GAMES_TO_CONTINUE]:
        number, line = winning_line(game.id)
        session = played(Session.fresh(game, number), line[:20])
        attempt = session.attempt._replace(played_at=time.time_ns() // 1_000_000)
        yield rows_from_session(DealKey(game.id, str(number)), session._replace(attempt=attempt))


def fill(url, cookies):
    """A full circle with all the proposals that it keeps. Its founder has as many games in progress as are shown."""
    (win,) = rows_from_session(DealKey("", ""), played(Session.fresh(YUKON, DEAL), LINE)).attempts
    chance = random.Random(1)
    founder, *others = map(stored_form, cookies)
    with closing(Database(url)) as database:
        for day in DAYS:
            DailyStore(database).propose(YUKON.id, str(day), deal_of(day))
        membership = Membership(CircleWriter(database))
        link = link_to(membership.found(founder, "The office", [YUKON], "Founder", UTC))
        for browser in others:
            membership.join(browser, read_link(link), f"Member {browser[:10]}", UTC)
        for number in range(PROPOSALS_KEPT):
            membership.propose(others[number], read_link(link), DealKey(YUKON.id, str(number + 1)), UTC)
        with database.transaction() as connection:
            connection.execute(update(circle_members).values(shown_from=0))
            for browser in (founder, *others):
                insert_deals(connection, ensure_player(database, connection, browser, 0), a_year_of_wins(win, chance))
            insert_deals(connection, ensure_player(database, connection, founder, 0), games_in_progress())
    return f"/circles/{link}"


async def fetch(player, path):
    status, _ = await player.get(path)
    assert status == 200, (path, status)


async def page_cost(process, cookie, path):
    with closing(LightPlayer(process.address, cookie=cookie)) as player:
        return await cost(process, (fetch(player, path) for _ in range(200)))


async def waits_for_moves(process):
    """The milliseconds that each move of a game takes, with a pause before it."""
    waits = []
    with closing(LightPlayer(process.address)) as player:
        for move in LINE:
            await asyncio.sleep(0.03)
            began = time.perf_counter()
            await player.do("move", move)
            waits.append((time.perf_counter() - began) * 1000)
    return waits


async def waits_in_a_flood(process, numbers):
    """The same, while crawlers ask without a pause for previews that have not been drawn."""
    is_over = False

    async def crawl(crawler):
        while not is_over:
            await crawler.get(f"/preview/yukon/{next(numbers)}.png")

    with ExitStack() as stack:
        crawlers = [stack.enter_context(closing(LightPlayer(process.address))) for _ in range(FLOODERS)]
        flood = asyncio.gather(*map(crawl, crawlers))
        waits = await waits_for_moves(process)
        is_over = True
        await flood
    return waits


async def previews(process):
    numbers = count(1)
    flooded = []
    quiet = []
    for _ in range(3):
        flooded += await waits_in_a_flood(process, numbers)
        quiet += await waits_for_moves(process)
    print("\n| A move, ms | In a flood of previews | Without one | Ratio |\n|---|---|---|---|")
    for name, percentile in (("median", 49), ("95th percentile", 94)):
        first, second = (statistics.quantiles(waits, n=100)[percentile] for waits in (flooded, quiet))
        print(f"| {name} | {first:.2f} | {second:.2f} | {first / second:.2f} |")


async def main():
    cookies = [secrets.token_urlsafe(32) for _ in range(MOST_MEMBERS)]
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/k.db"
        circle = fill(url, cookies)
        pages = {
            "the start page": "/",
            "the circle’s page, today": circle,
            "the circle’s page, on a Sunday": f"{circle}?day={SUNDAY}",
            "all 200 results of a deal": f"{circle}?game={YUKON.id}&deal={deal_of(SUNDAY)}",
        }
        with kabal_process(url) as process:
            wait_until_idle(process)
            print(f"{machine()}\n\n| Server CPU | The page, µs | A move, µs | Ratio | Target |\n|---|---|---|---|---|")
            for name, path in pages.items():
                await compare(
                    name, TARGET, lambda path=path: page_cost(process, cookies[0], path), lambda: whole_games(process)
                )
            if "pages" not in sys.argv:
                await previews(process)


if __name__ == "__main__":
    asyncio.run(main())
