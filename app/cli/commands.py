"""The commands and their arguments. Each imports what it alone needs, so that all start quickly."""

import sys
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
    from ..web.server import run_server

    run_server(read_settings(host=host, port=port), workers)


@cli.command()
def solve(
    game: Annotated[str, typer.Argument(help="A game's id, such as yukon.")],
    deals: Annotated[list[str], typer.Argument(help="Deal numbers, or ranges such as 1..100.")],
    seconds: Annotated[float, typer.Option(help="CPU seconds for each deal.")] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each deal.")] = False,
) -> None:
    """Say whether deals can be won, and how."""
    from ..rules import GAMES
    from ..solver import Budget
    from .solving import print_solutions, read_deals

    if game.lower() not in GAMES:
        raise Failure(f"there is no game {game!r}; the games are {', '.join(GAMES)}")
    if not seconds > 0:
        raise Failure("--seconds should be above zero")
    try:
        ranges = read_deals(deals)
    except ValueError as error:
        raise Failure(str(error)) from error
    print_solutions(GAMES[game.lower()], ranges, Budget(seconds), as_json)


def main() -> None:
    try:
        cli()
    except Failure as failure:
        sys.exit(f"kabal: {failure}")
