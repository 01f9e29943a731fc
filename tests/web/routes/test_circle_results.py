"""What a circle's page shows, and in which order."""

import re

import pytest

from app.rules import GAMES
from app.rules.replays import decode_replay
from app.web import circle_pages
from tests.support.circles import found, join, order_in, replays_in, results_in, week_in
from tests.support.player import Board, figures, upload
from tests.support.wins import begin, daily_deal, line_to_a_dead_end, line_to_finish, win_at_once, winning_line

pytestmark = pytest.mark.usefixtures("clock")

DEAL, LINE = winning_line("russian")
THIS_DEAL = {"game": "russian", "deal": DEAL}


@pytest.fixture
def page(player):
    return found(player, games=["freecell", "castle"])


@pytest.fixture
def member(new_player, page):
    """Makes a member, with the table of the deal open."""

    def make(nickname):
        joined = join(new_player(), page, nickname)
        joined.open("russian", DEAL)
        return joined

    return make


def short_line(winner):
    """Par's own line."""
    par = winner.get(f"/par/russian/{DEAL}", headers={"HX-Request": "true"}).text
    code = re.search(r"/replay/russian/\d+/([\w-]+)", par)[1]
    return list(decode_replay(GAMES["russian"], DEAL, code).steps)


def test_first_attempts_without_help_rank_first_then_moves_then_time(player, page, member):
    member("Slow").play_at_once(LINE, spent=3000)
    quick = member("Quick")
    quick.play_at_once(LINE, spent=1000)
    short = short_line(quick)
    member("Short").play_at_once(short, spent=9000)
    helped = member("Helped")
    helped.do("hint")
    helped.play_at_once(short, spent=500)
    again = member("Again")
    again.play(line_to_a_dead_end("russian", DEAL))
    again.do("restart")
    again.play_at_once(short, spent=100)
    member("Unfinished").play(line_to_finish("russian")[1], spent=0)
    member("Stuck").play(line_to_a_dead_end("russian", DEAL))
    member("Playing").play(LINE[:2])
    member("Asking").do("hint")

    assert results_in(player, page, **THIS_DEAL) == [
        ("Short", "won", len(short)),
        ("Quick", "won", len(LINE)),
        ("Slow", "won", len(LINE)),
        # Its last moves have not been counted.
        ("Unfinished", "won", len(line_to_finish("russian")[1])),
        ("Again", "won", len(short)),
        ("Helped", "won", len(short)),
        ("Playing", "open", 2),
        ("Stuck", "lost", len(line_to_a_dead_end("russian", DEAL))),
    ]
    # A shorter win later on does not take the place of a first one.
    quick.do("restart")
    quick.play_at_once(short, spent=0)
    assert results_in(player, page, **THIS_DEAL)[1] == ("Quick", "won", len(LINE))


def test_imported_attempts_are_not_ranked_and_nor_is_what_is_borrowed_from_them(player, new_player, page, member):
    elsewhere = new_player()
    elsewhere.open("russian", DEAL)
    elsewhere.play(LINE)
    win_at_once(elsewhere, "freecell", daily_deal(elsewhere, "freecell"))
    importer = member("Importer")
    upload(importer, elsewhere.get("/me/export").content)
    importer.reload()
    importer.do("undo")
    assert importer.play(LINE[-1:])["status"] == "won"
    assert (results_in(player, page, **THIS_DEAL), week_in(player, page)) == ([], [])

    importer.do("restart")
    importer.play_at_once(LINE)
    assert order_in(player, page, **THIS_DEAL) == ["Importer"]
    assert "not the first attempt" in player.get(page, params=THIS_DEAL).text


@pytest.mark.both_databases
def test_nothing_is_shown_from_before_the_day_that_a_member_joined_where_they_live(player, new_player, page, clock):
    newcomer = new_player()
    newcomer.cookies.set("kabal_zone", "Asia/Tokyo")
    clock.set("2026-06-10T23:50+09:00")
    win_at_once(newcomer, "freecell", daily_deal(newcomer, "freecell"))
    begin(newcomer, "russian", DEAL)
    clock.set("2026-06-11T00:10+09:00")
    win_at_once(newcomer, "castle", daily_deal(newcomer, "castle"))
    clock.set("2026-06-11T20:00+09:00")
    join(newcomer, page, "Newcomer")

    assert order_in(player, page, game="freecell", day="2026-06-10") == order_in(player, page, **THIS_DEAL) == []
    assert order_in(player, page, game="castle") == ["Newcomer"]
    assert week_in(player, page) == [(1, "Newcomer", "○○○●○○○")]


@pytest.mark.both_databases
def test_results_go_by_the_deals_date_and_the_week_counts_days_won(player, page, member, clock):
    east, late = member("East"), member("Late")
    east.cookies.set("kabal_zone", "Pacific/Auckland")
    for game in ("freecell", "castle"):
        win_at_once(player, game, daily_deal(player, game))
    # It is Thursday there already.
    win_at_once(east, "castle", daily_deal(east, "castle"))
    assert (order_in(player, page, game="castle"), order_in(east, page, game="castle")) == (["Ada"], ["East"])

    clock.set("2026-06-15T12:00Z")
    for day in ("2026-06-08", "2026-06-14", "2026-06-15"):
        win_at_once(late, "freecell", daily_deal(late, "freecell", day))
    win_at_once(late, "yukon", daily_deal(late, "yukon", "2026-06-09"))
    assert week_in(player, page) == [(1, "Late", "●○○○○○○")]
    last_week = [(1, "Late", "●○○○○○●"), (2, "Ada", "○○●○○○○"), (2, "East", "○○○●○○○")]
    assert week_in(player, page, day="2026-06-10") == last_week


def test_a_replay_opens_once_the_viewer_has_finished_and_is_help_if_they_lost(player, new_player, page, member):
    winner = member("Winner")
    winner.play_at_once(LINE)
    (address,) = replays_in(winner, page, **THIS_DEAL)
    watched = winner.get(address).headers["location"]
    assert Board(winner.get(watched))["last"] == str(len(LINE))

    lost_line = line_to_a_dead_end("russian", DEAL)
    player.open("russian", DEAL)
    for moves in ([], lost_line[:-1]):
        player.play(moves)
        assert replays_in(player, page, **THIS_DEAL) == []
        assert [ask(address).status_code for ask in (player.get, player.post)] == [403, 403]
    player.play(lost_line[-1:])
    assert (replays_in(player, page, **THIS_DEAL), player.get(address).status_code) == ([address], 403)
    assert player.post(address).headers["location"] == watched
    player.reload()
    player.do("restart")
    player.play_at_once(LINE)
    assert figures(player, "russian")["Won without help"] == "0"

    outsider = new_player()
    outsider.open("russian", DEAL)
    outsider.play_at_once(LINE)
    assert (outsider.get(address).status_code, player.get(f"{address}x").status_code) == (404, 404)


@pytest.mark.both_databases
def test_any_member_proposes_a_deal_and_only_they_or_the_founder_withdraw_it(player, page, member, monkeypatch):
    def proposed():
        return re.findall(r"deal=(\d+)", player.get(page).text.partition('id="proposals"')[2])

    monkeypatch.setattr("app.play.circles.membership.PROPOSALS_KEPT", 3)
    proposer, other = member("Proposer"), member("Other")
    for text in ("1", "2", "#3", "3", f"cards.example/play/russian/{DEAL}?moves=9&seconds=9"):
        answer = proposer.post(f"{page}/propose", data={"game": "yukon", "deal": text})
    assert answer.headers["location"] == f"{page}?game=russian&deal={DEAL}"
    assert proposed() == [str(DEAL), "3", "2"]
    assert f"{page}?game=russian&amp;deal={DEAL}" in other.play_at_once(LINE).html

    refused = Board(proposer.post(f"{page}/propose", data={"game": "yukon", "deal": "12.5"}))
    assert (refused.code, 'value="12.5"' in refused.html, "12.5" in refused.text_of("problem")) == (422, True, True)
    for who, deal in ((other, 2), (proposer, 3)):
        who.post(f"{page}/withdraw", data={"game": "yukon", "deal": deal})
    assert proposed() == [str(DEAL), "2"]
    player.post(f"{page}/withdraw", data={"game": "yukon", "deal": 2})
    assert proposed() == [str(DEAL)]


def test_beside_the_week_come_the_first_results_and_ones_own(player, page, member, monkeypatch):
    monkeypatch.setattr(circle_pages, "ROWS_BESIDE_THE_WEEK", 1)
    number = daily_deal(player, "castle")
    for each in (member("Bo"), member("Cy"), last := member("Di")):
        begin(each, "castle", number)
    assert (order_in(last, page), "Show all results" in last.get(page).text) == (["Bo", "Di"], True)
    assert order_in(last, page, game="castle", deal=number) == ["Bo", "Cy", "Di"]


def test_equal_results_share_a_place_and_leaving_a_deal_finishes_it(player, page, member):
    for nickname, spent in (("Bo", 1001), ("Cy", 1000), ("Di", 2000)):
        member(nickname).play_at_once(LINE, spent=spent)
    shown = player.get(page, params=THIS_DEAL).text
    assert re.findall(r"<td>(\d)</td><th[^>]*><bdi>(\w+)", shown) == [("1", "Cy"), ("1", "Bo"), ("3", "Di")]
    begin(player, "russian", DEAL)
    begin(player, "russian", DEAL + 1)
    assert len(replays_in(player, page, **THIS_DEAL)) == 3


def test_a_past_days_link_can_be_proposed(player, page):
    answer = player.post(f"{page}/propose", data={"deal": "cards.example/daily/castle/2026-03-03"})
    assert answer.headers["location"] == f"{page}?game=castle&deal={daily_deal(player, 'castle', '2026-03-03')}"
    assert "has not begun" in player.post(f"{page}/propose", data={"deal": "x/daily/castle/2999-03-03"}).text
