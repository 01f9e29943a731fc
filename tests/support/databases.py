from contextlib import closing

from sqlalchemy import column, insert, select, table

from app.store import Database, GameRecord
from app.store.backends import backend_for
from app.store.migrate import migrate
from app.store.schema import deal_pars, deal_scores, installation, metadata
from app.store.urls import checked_url


def dump(database_url, with_scores=False):
    """Every row, as text, but for the database's own id. Deals' scores and pars are no player's, and come late."""
    left_out = [installation] if with_scores else [installation, deal_scores, deal_pars]
    tables = [each for each in metadata.sorted_tables if each not in left_out]
    with closing(Database(database_url)) as database, database.connect() as connection:
        return "\n".join(sorted(str(row) for each in tables for row in connection.execute(select(each))))


def write_old_database(database_url, browsers_and_records):
    """A database of format 0001, in which each browser has a player of the same name."""
    engine = backend_for(checked_url(database_url)).engine
    games = table("games", column("player"), *map(column, GameRecord._fields))
    with engine.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        migrate(connection, "0001")
        for browser, records in browsers_and_records:
            connection.exec_driver_sql(f"INSERT INTO players VALUES ('{browser}', 0, '{{}}')")
            connection.exec_driver_sql(f"INSERT INTO browsers VALUES ('{browser}', '{browser}')")
            connection.execute(insert(games), [{"player": browser, **record._asdict()} for record in records])
        connection.exec_driver_sql("COMMIT")
    engine.dispose()


def in_steps_of(monkeypatch, deals):
    """Long work on the database takes on exactly so many deals at a time."""
    monkeypatch.setattr("app.store.pacing.FEWEST_DEALS", deals)
    monkeypatch.setattr("app.store.pacing.MOST_DEALS", deals)
