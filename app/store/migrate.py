"""Bringing a database up to the newest schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from .errors import StoreError


def migrate(connection: Connection, revision: str = "head") -> None:
    """Run the missing migrations. The caller holds a transaction that keeps other processes out."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise StoreError(f"it is from a newer release of Kabal (format {current}); upgrade Kabal to use it")
    command.upgrade(config, revision)
