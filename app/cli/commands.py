"""The commands and their arguments. Each imports what it alone needs, so that all start quickly."""

import sys
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..failure import Failure

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help="Solitaire in the browser.")


@cli.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        serve()


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Address to listen on.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Port to listen on.", show_default="8000")] = None,
    workers: Annotated[int, typer.Option(min=1, help="Number of server processes.")] = 1,
) -> None:
    """Serve the game and print its address."""
    from ..config import read_settings
    from ..web.http.server import run_server

    run_server(read_settings(host=host, port=port), workers)


GameArgument = Annotated[str, typer.Argument(help="A game's id, such as yukon.")]
_DEALS = typer.Argument(help="Deal numbers, or ranges such as 1..100.")
JsonOption = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each deal.")]


@cli.command()
def solve(
    game: GameArgument,
    deals: Annotated[list[str] | None, _DEALS] = None,
    seconds: Annotated[float, typer.Option(help="CPU seconds for each deal.")] = 1.0,
    as_json: JsonOption = False,
    short: Annotated[bool, typer.Option("--short", help="Spend the rest of the seconds on a shorter win.")] = False,
    board: Annotated[str | None, typer.Option(metavar="FILE", help="Solve a typed board. - is standard input.")] = None,
) -> None:
    """Say whether deals, or a board, can be won, and how."""
    if (board is None) == (not deals):
        raise typer.BadParameter("give either deal numbers or --board FILE")
    from .batch import read_batch
    from .solving import print_solutions

    batch = read_batch(game, deals or [], seconds, as_json)
    if board is not None:
        from .board_file import read_board_file

        batch = replace(batch, setup=read_board_file(batch.game, board))
    batch.run(partial(print_solutions, short=short))


@cli.command()
def simulate(
    game: GameArgument,
    deals: Annotated[list[str], _DEALS],
    seconds: Annotated[float, typer.Option(help="About how many CPU seconds to spend on each game.")] = 1.0,
    as_json: JsonOption = False,
) -> None:
    """Play each deal once, without seeing hidden cards and without undo."""
    from .batch import read_batch
    from .simulating import print_simulations

    read_batch(game, deals, seconds, as_json).run(print_simulations)


@cli.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to put the copy. An older one is replaced.")]) -> None:
    """Copy the SQLite database, also while the server runs."""
    from ..config import read_settings
    from ..store.upkeep import back_up

    back_up(read_settings().database_url, file)
    print(f"Backed up to {file}")


@cli.command()
def copy_to(url: Annotated[str, typer.Argument(help="postgresql://user:password@host/name")]) -> None:
    """Copy the SQLite database into an empty PostgreSQL one. Stop the server first."""
    from ..config import read_settings
    from ..store import Database
    from ..store.upkeep import copy_everything, existing_sqlite_file

    if not url.startswith(("postgres://", "postgresql://")):
        raise Failure("the target should be postgresql://user:password@host/name")
    source_url = read_settings().database_url
    existing_sqlite_file(source_url)
    with closing(Database(source_url)) as source, closing(Database(url)) as target:
        rows = copy_everything(source, target)
    print(f"Copied {rows['players']} players and {rows['played_deals']} games. Now point KABAL_DATABASE_URL there.")


@cli.command()
def prune(
    idle_days: Annotated[int, typer.Option(min=1, max=100_000, help="Days since a player last stored anything.")],
    yes: Annotated[bool, typer.Option("--yes", help="Remove them. Without this they are only counted.")] = False,
) -> None:
    """Remove players who have long been idle, with their games."""
    from ..config import read_settings
    from ..store import Database, upkeep

    with closing(Database(read_settings().database_url)) as database:
        count = upkeep.prune(database, int(time.time() - idle_days * 86_400) * 1000, really=yes)
    print(f"Players removed: {count}" if yes else f"Idle players: {count}. Add --yes to remove them.")


circles = typer.Typer(no_args_is_help=True, help="List and remove circles.")
cli.add_typer(circles, name="circles")


@circles.command("list")
def list_circles() -> None:
    """Print each circle's id, date, number of members and name."""
    from .circles import list_circles

    list_circles()


@circles.command("remove")
def remove_circle(circle: Annotated[str, typer.Argument(help="Its id, or any of its links.")]) -> None:
    """Remove a circle. Its members keep their games."""
    from .circles import remove_circle

    remove_circle(circle)


@cli.command()
def health() -> None:
    """Exit with 0 if the server at the configured port and prefix is well."""
    from ..config import read_settings
    from .health import check_health

    check_health(read_settings())


# Typer's own complaint about a stray argument would repeat it, and it may be half of a password.
@cli.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def doctor(
    context: typer.Context,
    public_address: Annotated[str, typer.Argument(help="The address that players open.", show_default=False)] = "",
) -> None:
    """Check the settings, the database and, given the public address, the proxy."""
    from .doctor import run_doctor

    if context.args:
        raise Failure("doctor takes only one address, such as https://kabal.example.org")
    if not run_doctor(public_address):
        raise typer.Exit(1)


def main() -> None:
    try:
        cli()
    except Failure as failure:
        sys.exit(f"kabal: {failure}")
