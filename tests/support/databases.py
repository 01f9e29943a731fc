from contextlib import closing

from sqlalchemy import select

from app.store import Database
from app.store.schema import installation, metadata


def dump(database_url):
    """Every row of every table, as text, but for the database's own id."""
    tables = [table for table in metadata.sorted_tables if table is not installation]
    with closing(Database(database_url)) as database, database.connect() as connection:
        return "\n".join(sorted(str(row) for table in tables for row in connection.execute(select(table))))
