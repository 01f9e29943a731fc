"""The host's commands for circles."""

from contextlib import closing
from datetime import UTC, datetime

from ..config import read_settings
from ..failure import Failure
from ..play.circles.links import read_link
from ..store import Database
from ..store.circles.changing import CircleWriter
from ..store.circles.reading import CircleReader


def list_circles() -> None:
    """No invitation is printed, since it would let whoever reads the list join."""
    with closing(Database(read_settings().database_url)) as database:
        listings = CircleReader(database).all_circles()
    print(f"{'ID':12}  {'MADE':10}  MEMBERS  NAME" if listings else "There are no circles.")
    for circle, size in listings:
        made = datetime.fromtimestamp(circle.made_at // 1000, UTC).date()
        print(f"{circle.id}  {made}  {size:7}  {circle.name}")


def remove_circle(id_or_link: str) -> None:
    link = read_link(id_or_link.rpartition("/circles/")[2].partition("?")[0].partition("/")[0])
    with closing(Database(read_settings().database_url)) as database:
        if not CircleWriter(database).remove(link.circle_id):
            raise Failure(f"there is no circle {id_or_link!r}; `kabal circles list` gives their ids")
    print(f"Removed circle {link.circle_id}. Its members keep their games.")
