"""Today, past days, the calendar and runs of days, under a clock that the tests set."""

import re

import pytest

from tests.support.player import Board, code_of, elements_with, upload
from tests.support.wins import begin, daily_deal, solved_line, win_at_once

GAME = "freecell"
pytestmark = pytest.mark.usefixtures("clock")


def living_in(player, zone):
    player.cookies.set("kabal_zone", zone)
    return player


def win_daily(player, day="today", game=GAME):
    assert win_at_once(player, game, daily_deal(player, game, day))["status"] == "won"


def run_of(player):
    (run,) = elements_with("data-days", player.get("/").text)
    return int(run["data-days"])


def todays_deals(player):
    """Each link under Today, and whether it is done."""
    return {each["href"]: "data-done" in each for each in elements_with("data-daily", player.get("/").text)}


def marks_of(player, path):
    return dict(
        pair[::-1]
        for pair in re.findall(r'<td[^>]* data-mark="(\w+)"[^>]*><a href="[^"]*/([\d-]+)"', player.get(path).text)
    )


def test_today_follows_the_game_in_progress_and_has_the_players_own_games(player):
    assert todays_deals(player) == {"/daily/yukon/2026-06-10": False}
    begin(player, "klondike", 2)
    begin(player, "castle", 2)
    win_daily(player)
    assert todays_deals(player) == {
        "/daily/castle/2026-06-10": False,
        "/daily/klondike/2026-06-10": False,
        "/daily/freecell/2026-06-10": True,
    }
    page = player.get("/").text
    assert page.index('id="in-progress"') < page.index('id="today"') < page.index("Also in progress")


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("Pacific/Kiritimati", "2026-06-11"),
        ("Pacific/Pago_Pago", "2026-06-09"),
        ("Asia/Kathmandu", "2026-06-10"),
        ("Mars/Olympus", "2026-06-10"),
        ("Europe", "2026-06-10"),
        ("/etc/passwd", "2026-06-10"),
    ],
)
def test_the_day_is_the_players_own_date_but_the_released_address_keeps_utc(player, clock, zone, day):
    clock.set("2026-06-10T10:30Z")
    living_in(player, zone)
    assert list(todays_deals(player)) == [f"/daily/yukon/{day}"]
    assert daily_deal(player, GAME) == daily_deal(player, GAME, day)
    assert player.open(GAME, daily_deal(player, GAME)).text_of("daily") == "Today’s deal"
    assert player.get(f"/daily/{GAME}").headers["location"] == f"/play/{GAME}/{daily_deal(player, GAME, '2026-06-10')}"


def test_a_day_has_a_deal_from_2026_and_from_when_it_begins_anywhere(player, clock):
    def answer(day):
        return Board(player.get(f"/daily/{GAME}/{day}"))

    clock.set("2026-06-10T09:59Z")
    assert [answer(day).code for day in ("2026-01-01", "2026-06-10", "2026-06-10/")] == [302] * 3
    assert "began on 1 January 2026" in answer("2025-12-31").text_of("problem")
    assert "has not begun anywhere" in answer("2026-06-11").text_of("problem")
    for day in ("2026-02-30", "20260601", "2026-W10-1", "soon", "0000-01-01"):
        assert (answer(day).code, "is not a date" in answer(day).text_of("problem")) == (404, True)
    clock.set("2026-06-10T10:00Z")
    assert answer("2026-06-11").code == 302
    assert player.open(GAME, daily_deal(player, GAME, "2026-01-01")).text_of("daily") == "Daily deal of Jan 1, 2026"


@pytest.mark.both_databases
def test_a_run_grows_at_the_players_own_midnight_and_ends_with_a_missed_day(player, clock):
    living_in(player, "America/Los_Angeles")
    clock.set("2026-06-10T23:58-07:00")
    win_daily(player)
    clock.set("2026-06-11T00:01-07:00")
    assert (run_of(player), "to keep it going" in player.get("/").text) == (1, True)
    win_daily(player, game="castle")
    assert (run_of(player), "to keep it going" in player.get("/").text) == (2, False)
    clock.set("2026-06-12T23:59-07:00")
    assert run_of(player) == 2
    clock.set("2026-06-13T00:00-07:00")
    assert run_of(player) == 0

    # Playing the missed day now fills the calendar, but does not mend the run.
    win_daily(player, "2026-06-12")
    begin(player, GAME, daily_deal(player, GAME, "2026-06-01"))
    assert run_of(player) == 1
    in_one_game = {"2026-06-01": "tried", "2026-06-10": "on_the_day", "2026-06-12": "later"}
    assert marks_of(player, f"/daily?game={GAME}") == in_one_game
    assert marks_of(player, "/me") == in_one_game | {"2026-06-11": "on_the_day"}


def test_a_game_that_goes_on_past_midnight_is_won_on_the_new_day(player, clock):
    clock.set("2026-06-10T23:59Z")
    number = daily_deal(player, GAME)
    player.open(GAME, number)
    player.play(solved_line(GAME, number)[:10])
    clock.set("2026-06-11T00:01Z")
    player.play(solved_line(GAME, number)[10:])
    assert (run_of(player), marks_of(player, "/daily")) == (1, {"2026-06-10": "later"})


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        # The middle day has 23 hours, and then 25. Each is won in the hour that a fixed offset would give to another.
        ("Europe/Oslo", ["2026-03-28T23:30+01:00", "2026-03-29T00:30+01:00", "2026-03-30T00:30+02:00"]),
        ("Europe/Oslo", ["2026-10-24T00:30+02:00", "2026-10-25T23:30+01:00", "2026-10-26T23:30+01:00"]),
        # Here the clocks skip midnight itself.
        ("America/Santiago", ["2026-09-05T23:30-04:00", "2026-09-06T01:00-03:00", "2026-09-07T00:30-03:00"]),
    ],
)
def test_a_run_goes_on_across_daylight_saving(player, clock, zone, moments):
    living_in(player, zone)
    for days, moment in enumerate(moments, 1):
        clock.set(moment)
        win_daily(player)
        assert run_of(player) == days
    assert marks_of(player, "/daily") == {moment[:10]: "on_the_day" for moment in moments}


def test_travel_changes_no_day_that_was_won(player, clock):
    living_in(player, "Pacific/Auckland")
    for moment in ("2026-06-10T08:00+12:00", "2026-06-11T08:00+12:00"):
        clock.set(moment)
        win_daily(player)
    # It is still the tenth there.
    living_in(player, "Pacific/Honolulu")
    assert run_of(player) == 2
    clock.set("2026-06-12T20:00-10:00")
    win_daily(player)
    assert run_of(player) == 3
    assert set(marks_of(player, "/daily").values()) == {"on_the_day"}


def test_a_deal_that_is_won_a_day_early_counts_for_its_own_day_too(player, clock):
    win_daily(player, "2026-06-11")
    assert run_of(player) == 1
    clock.set("2026-06-11T12:00Z")
    assert (run_of(player), marks_of(player, "/daily")) == (2, {"2026-06-11": "on_the_day"})


def test_days_won_go_through_an_export_and_a_join(player, new_player, clock):
    clock.set("2026-06-10T23:00-07:00")
    win_daily(living_in(player, "America/Los_Angeles"))
    elsewhere = new_player()
    upload(elsewhere, player.get("/me/export").content)
    assert marks_of(elsewhere, "/daily") == {"2026-06-10": "on_the_day"}

    phone = new_player()
    win_daily(phone, "2026-06-10")
    assert marks_of(phone, "/daily") == {"2026-06-10": "later"}
    player.post("/join", data={"code": code_of(phone)})
    assert marks_of(phone, "/daily") == {"2026-06-10": "on_the_day"}


def test_the_calendar_runs_from_january_2026_to_the_present_month(player):
    def months_linked(month):
        return re.findall(r"month=([\d-]+)#daily", player.get(f"/daily?month={month}").text)

    assert months_linked("2026-03") == ["2026-02", "2026-04"]
    assert months_linked("2001-01") == ["2026-02"]
    assert months_linked("2999-12") == months_linked("nonsense") == ["2026-05"]
    assert re.findall(r"/daily/yukon/2026-06-(\d+)", player.get("/daily").text) == [f"{day:02}" for day in range(1, 11)]


def test_hidden_statistics_hide_the_run(player):
    player.post("/settings", data={"whole_form": "yes", "hide_statistics": "on"})
    assert ["data-days" in player.get(path).text for path in ("/", "/daily")] == [False, False]
