"""Killing the server in the middle of its work, again and again."""

import asyncio
import random
import time
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from itertools import cycle, islice
from typing import NamedTuple

from tests.support.postgres import Postgres

from .browser import PATIENCE, Site
from .kill_load import KillLoad
from .launching import new_sqlite, starting_server
from .lines import random_line
from .promises import ABSENT, KEPT, THERE
from .records import played_deals
from .report import listed


class Aim(NamedTuple):
    """When to kill, in shares of the time that the last such request took. Over 1 is just after the answer."""

    kind: str
    earliest: float
    latest: float


# Few kills would find a join by chance, or the end of an import, which is where its deals are handed over.
AIMS = (Aim("join", 0, 1.1), Aim("import", 0, 1.1), Aim("import", 0.8, 1.1), Aim("move", 0, 1))
MOVES_IN_A_GAME = 100
_LINES = 20


@contextmanager
def _new_postgres():
    with closing(Postgres()) as postgres:
        yield postgres.new_database()


def measure(options, report):
    report.begin(
        "kills",
        f"A server on {'PostgreSQL' if options.postgres else 'SQLite'}, with its limits off, gets SIGKILL "
        f"{options.kills} times during moves, and imports and joins of {options.deals} deals. A quarter of the kills "
        "come at a random moment of a join, half at one of an import, and the rest in the load’s first second. "
        "What was touched is checked after each restart, and everything again after the last.",
    )
    chance = random.Random(options.seed)
    lines = [random_line(f"{options.seed} line {number}", MOVES_IN_A_GAME) for number in range(_LINES)]
    site = Site()
    load = KillLoad(site, played_deals(options.seed, range(options.deals)), lines)
    findings = defaultdict(Counter)
    kills_that_cut = Counter()
    began = time.monotonic()
    with _new_postgres() if options.postgres else new_sqlite() as url:
        for aim in [*islice(cycle(AIMS), options.kills), None]:
            with starting_server(options.checkout, url, rate_limit=0) as server:
                site.move_to(server.address)
                site.run(_check(load.unchecked, findings))
                load.unchecked.clear()
                if aim is None:
                    site.run(_check(load.promises, findings))
                    break
                site.run(_load_and_kill(load, server, aim, chance))
                kills_that_cut.update({promise.kind for promise in load.unchecked if promise.is_in_doubt})

    report.figure("seconds for each kill", f"{(time.monotonic() - began) / options.kills:.1f}")
    report.figure("acknowledged", ", ".join(f"{site.tally.successes(kind):,} {kind}s" for kind in findings))
    for kind in ("move", "import", "join"):
        found = findings[kind]
        figure = f"{kills_that_cut[kind]}; found {THERE} {found[THERE]} times, and {ABSENT} {found[ABSENT]} times"
        report.target(f"kills that cut off a request to {kind}", figure, "at least 1", kills_that_cut[kind] > 0)
    faults = Counter(
        {
            f"{kind} {finding}": times
            for kind, found in findings.items()
            for finding, times in found.items()
            if finding not in (KEPT, THERE, ABSENT)
        }
    )
    checks = sum(found.total() for found in findings.values())
    report.target(f"lost or half merged, in {checks:,} checks", listed(faults), "none", not faults)
    report.target("errors that no kill explains", listed(Counter(load.errors)), "none", not load.errors)


async def _check(promises, findings):
    for promise in promises:
        findings[promise.kind][await promise.check()] += 1


async def _wait_for_moment(load, aim, chance):
    share = chance.uniform(aim.earliest, aim.latest)
    if aim.kind == "move":
        # Moves never pause, so any moment of the first second will do.
        await asyncio.sleep(share)
        return
    await asyncio.wait_for(load.wait_for_next(aim.kind), PATIENCE)
    await asyncio.sleep(share * load.seconds[aim.kind])


async def _load_and_kill(load, server, aim, chance):
    async with asyncio.TaskGroup() as tasks:
        load.start(tasks)
        try:
            await _wait_for_moment(load, aim, chance)
        except TimeoutError:
            load.errors.append(f"no {aim.kind} began")
        load.is_killed = True
        server.kill()
