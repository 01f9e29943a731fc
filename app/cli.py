"""The `kabal` command."""

import sys
from typing import Annotated

import typer
from pydantic import ValidationError

from .config import Settings
from .store import StoreError
from .web.server import CannotListen, run_server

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
    flags = {name: value for name, value in {"host": host, "port": port}.items() if value is not None}
    run_server(Settings(**flags), workers)  # type: ignore[arg-type]


def main() -> None:
    try:
        cli()
    except ValidationError as error:
        first = error.errors()[0]
        sys.exit(f"kabal: KABAL_{str(first['loc'][0]).upper()}: {first['msg'].removeprefix('Value error, ')}")
    except (StoreError, CannotListen) as error:
        sys.exit(f"kabal: {error}")
