"""Three very large records are exported at once from a server with little memory, and imported again."""

import asyncio
import random
import resource
from contextlib import closing

from app.store import Database
from app.store.played_deals import insert_deals
from app.store.players import ensure_player
from app.web.http.cookies import stored_form

from .browser import Browser, Site
from .launching import idle_server, new_sqlite
from .lines import MIX_IN_WORDS
from .records import attempts_in, mean_moves, played_deals
from .usage import peak_megabytes

PLAYERS = 3
_DEALS_IN_AN_INSERT = 1000
# The cap is on address space, of which each of glibc's arenas would take 64 MB unused.
_ONE_ARENA = ["MALLOC_ARENA_MAX=1"]


def measure(options, report):
    deals = played_deals(options.seed, range(options.attempts + PLAYERS - 1))
    report.begin(
        "exports",
        f"{PLAYERS} players each have {options.attempts:,} attempts at as many deals ({MIX_IN_WORDS}), of "
        f"{mean_moves(deals):.0f} moves on average. The server's memory is capped at {options.memory} MB throughout.",
    )
    chance = random.Random(options.seed)
    # The records differ at their ends, so that one cannot pass for another.
    records = {chance.randbytes(22).hex()[:43]: deals[first : first + options.attempts] for first in range(PLAYERS)}
    with new_sqlite() as url:
        _fill(url, records)
        with idle_server(options.checkout, url, _ONE_ARENA) as server:
            resource.prlimit(server.pid, resource.RLIMIT_DATA, (options.memory << 20,) * 2)
            site = Site(server.address)
            exports = site.run(_export_at_once(site, records))
            report.figure("peak resident memory after the exports", f"{peak_megabytes(server):.0f} MB")
            whole = [
                export.content
                for export, record in zip(exports, records.values(), strict=True)
                if _is_whole(export, record)
            ]
            report.figure("their sizes", ", ".join(f"{len(export.content) / 1e6:.1f} MB" for export in exports))
            report.target("whole exports", len(whole), PLAYERS, len(whole) == PLAYERS)

            same = sum(site.run(_comes_back_the_same(site, file)) for file in whole)
            report.figure("peak resident memory after the imports", f"{peak_megabytes(server):.0f} MB")
            report.target("the same once imported by a new player", same, PLAYERS, same == PLAYERS)
    report.answers(site.tally)
    report.no_errors(site.tally)


def _fill(url, records):
    with closing(Database(url)) as database, database.transaction() as connection:
        for token, deals in records.items():
            player = ensure_player(database, connection, stored_form(token), now=0)
            for first in range(0, len(deals), _DEALS_IN_AN_INSERT):
                insert_deals(connection, player, deals[first : first + _DEALS_IN_AN_INSERT])


async def _export_at_once(site, tokens):
    return await asyncio.gather(*(Browser(site, token=token).export_file() for token in tokens))


def _is_whole(export, deals):
    stored = sorted((*played.key, played.on_table.steps) for played in deals)
    try:
        return export.is_good and attempts_in(export.content) == stored
    except ValueError:
        return False


async def _comes_back_the_same(site, file):
    newcomer = Browser(site)
    await newcomer.import_file(file)
    again = await newcomer.export_file("export of the import")
    return again.is_good and again.content == file
