"""Bringing a database up to the newest schema."""

from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from .errors import StoreError

_FOLDER = Path(__file__).parent / "migrations"
_VERSION = table("alembic_version", column("version_num"))


def known_formats() -> list[str]:
    """Oldest first. Each migration's file name begins with its revision."""
    return sorted(file.name.partition("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))


def stored_format(connection: Connection) -> str | None:
    """It is None for an empty database. One from a newer release is refused."""
    stored: str | None = connection.scalar(select(_VERSION)) if inspect(connection).has_table(_VERSION.name) else None
    if stored is not None and stored not in known_formats():
        raise StoreError(f"it is from a newer release of Kabal (format {stored}); upgrade Kabal to use it")
    return stored


def migrate(connection: Connection, revision: str = "head") -> None:
    """Run the missing migrations. The caller holds a transaction that keeps other processes out."""
    if stored_format(connection) == known_formats()[-1]:
        return

    # Alembic takes several megabytes for as long as the server runs, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
