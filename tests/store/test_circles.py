from contextlib import closing
from datetime import UTC

import pytest

from app.play.circles.links import link_to, read_link
from app.play.circles.membership import Membership
from app.play.wall_clock import now
from app.rules import GAMES
from app.store import Database
from app.store.circles.changing import CircleWriter
from app.store.circles.reading import CircleReader
from app.store.upkeep import prune


@pytest.mark.both_databases
def test_pruning_takes_idle_players_out_of_circles_and_removes_the_empty_ones(database_url, clock):
    with closing(Database(database_url)) as database:
        membership = Membership(CircleWriter(database))
        shared, _ = (membership.found("idle", name, [GAMES["yukon"]], "Idle", UTC) for name in ("Shared", "Alone"))
        clock.set("2026-12-01T12:00Z")
        idle_since = now()
        membership.join("active", read_link(link_to(shared)), "Active", UTC)

        assert prune(database, idle_since, really=True) == 1
        reader = CircleReader(database)
        assert reader.all_circles() == [(shared, 1)]
        assert reader.glance(shared.id, "active").is_founder
