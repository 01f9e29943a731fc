"""Bringing a database up to the newest schema."""

from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from .errors import StoreError

_FOLDER = Path(__file__).parent / "migrations"
_VERSION = table("alembic_version", column("version_num"))


def migrate(connection: Connection, revision: str = "head") -> None:
    """Run the missing migrations. The caller holds a transaction that keeps other processes out."""
    # Each migration's file name begins with its revision.
    known = sorted(file.name.partition("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))
    current = connection.scalar(select(_VERSION)) if inspect(connection).has_table(_VERSION.name) else None
    if current is not None and current not in known:
        raise StoreError(f"it is from a newer release of Kabal (format {current}); upgrade Kabal to use it")
    if current == known[-1]:
        return

    # Alembic takes several megabytes for as long as the server runs, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
