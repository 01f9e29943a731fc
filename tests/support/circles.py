"""Using circles over HTTP."""

import html
import re

from tests.support.player import elements_with


def found(player, name="The family", nickname="Ada", games=()):
    """Returns the circle's page."""
    ticked = {f"game.{game}": "on" for game in games}
    answer = player.post("/circles", data={"name": name, "nickname": nickname, **ticked})
    assert answer.status_code == 303
    return answer.headers["location"]


def join(player, page, nickname):
    answer = player.post(f"{page}/join", data={"nickname": nickname})
    assert (answer.status_code, answer.headers.get("location")) == (303, page)
    return player


def results_in(player, page, **query):
    """Each row's nickname, result and move count, in their order."""
    answer = player.get(page, params=query)
    assert answer.status_code == 200
    rows = elements_with("data-nickname", answer.text)
    return [(row["data-nickname"], row["data-result"], int(row["data-move-count"])) for row in rows]


def order_in(player, page, **query):
    return [nickname for nickname, _, _ in results_in(player, page, **query)]


def week_in(player, page, **query):
    """Each row's place, nickname and days, as in (1, "Ada", "●○●○○○○")."""
    week = player.get(page, params=query).text.partition('id="week"')[2]
    rows = re.findall(r"<td>(\d+)</td><th[^>]*><bdi>(.*?)</bdi>.*?([●○]{7})", week)
    return [(int(place), html.unescape(nickname), days) for place, nickname, days in rows]


def members_in(player, page):
    """The founder comes first."""
    listed = player.get(f"{page}/members").text.partition('<ol class="members">')[2]
    return [html.unescape(nickname) for nickname in re.findall("<strong><bdi>(.*?)</bdi>", listed)]


def remove(founder, page, nickname):
    """Returns the circle's new page."""
    listed = founder.get(f"{page}/members").text.partition(f"<strong><bdi>{nickname}</bdi>")[2]
    member = re.search(r'name="member" value="(\w+)"', listed)[1]
    return founder.post(f"{page}/remove", data={"member": member}).headers["location"].removesuffix("/members")


def replays_in(player, page, **query):
    return re.findall(r'"(/circles/\w+/replay/[^"]+)"', player.get(page, params=query).text)
