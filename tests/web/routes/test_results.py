"""The panel of a win, the result to paste, and challenges."""

import html
import re
from contextlib import closing

import pytest

from app.play.deals import par
from app.play.search_pool import SearchPool
from app.rules import GAMES
from app.rules.replays import decode_replay
from app.solver import VERSION
from app.store import Database
from app.store.pars import Par, ParStore
from app.store.records import DealKey
from tests.support.player import Board, attempts_of, figures, upload
from tests.support.servers import ONLY_YUKON, serving
from tests.support.wins import begin, daily_deal, line_to_a_dead_end, solved_line, win_at_once, winning_line

FRAGMENT = {"HX-Request": "true"}
DEAL, LINE = winning_line("russian")


def win_russian(player, **fields):
    player.open("russian", DEAL)
    return player.play_at_once(LINE, **fields)


def pasted(player):
    page = player.get(player.table.replace("/play/", "/share/")).text
    found = re.search('<textarea id="result"[^>]*>(.*?)</textarea>', page, re.DOTALL)
    return html.unescape(found[1]).splitlines() if found else []


def par_asked_for(player):
    address = re.search(r'id="par" hx-get="(.*?)"', player.board.html)[1]
    return Board(player.get(address, headers=FRAGMENT))


def cells_of(board):
    """The rows of the two results."""
    body = re.search('id="duel".*?<tbody>(.*?)</tbody>', board.html, re.DOTALL)[1]
    return [re.findall("<t[hd][^>]*>(.*?)</t[hd]>", row) for row in body.split("</tr>")[:2]]


def follow(player, link):
    player.table = link.partition("?")[0]
    player.board = Board(player.get(link))
    return player.board


@pytest.mark.both_databases
def test_par_is_worked_out_after_the_winning_move_and_stored_with_its_version(database_url, new_player, monkeypatch):
    with serving(database_url, ONLY_YUKON) as address, closing(Database(database_url)) as database:
        player = new_player(address)
        player.open("yukon", 2)
        assert player.get("/par/yukon/2").status_code == 404
        with monkeypatch.context() as patch:
            patch.setattr(SearchPool, "run", lambda *_: pytest.fail("a move started a search"))
            moves = len(solved_line("yukon", 2))
            assert player.play(solved_line("yukon", 2)).text_of("par") == "Par Work it out"

        shown = par_asked_for(player).text_of("par")
        stored = ParStore(database).par(DealKey("yukon", "2"))
        assert shown == f"Par {stored.moves} {moves - stored.moves} over par" == player.reload().text_of("par")
        line = decode_replay(GAMES["yukon"], 2, stored.line)
        assert (stored.version, line.position.won, line.move_count) == (VERSION, True, stored.moves)

        ParStore(database).save(DealKey("yukon", "2"), Par(VERSION, moves + 2, stored.line))
        assert player.reload().text_of("par") == f"Par {moves + 2} 2 under par"
        monkeypatch.setattr(par, "VERSION", VERSION + 1)
        player.reload()
        assert par_asked_for(player).text_of("par") == shown
        assert ParStore(database).par(DealKey("yukon", "2")).version == VERSION + 1


def test_a_new_best_is_celebrated_and_a_slower_win_is_not(player):
    long_deal, short_deal = sorted((1, 2), key=lambda number: -len(solved_line("freecell", number)))
    most, fewest = (len(solved_line("freecell", number)) for number in (long_deal, short_deal))
    assert (
        win_at_once(player, "freecell", long_deal, spent=1000).text_of("new-best")
        == "Your first personal best in this game!"
    )
    first_time = player.board.text_of("best-time").removeprefix("Best time ")

    board = win_at_once(player, "freecell", short_deal, spent=500)
    assert board.text_of("new-best") == f"New fewest moves, down from {most}! New best time, down from {first_time}!"
    assert (board.text_of("fewest-moves"), board.text_of("streak")) == (f"Fewest moves {fewest}", "Wins in a row 2")

    player.do("restart")
    board = player.play(solved_line("freecell", short_deal), spent=2000)
    assert (board.text_of("new-best"), board.text_of("fewest-moves")) == (None, f"Fewest moves {fewest}")


def test_the_panel_has_the_grade_and_the_run_unless_counts_are_hidden(player, clock):
    number = daily_deal(player, "freecell")
    player.open("freecell", number)
    grade = Board(player.get(f"/grade/freecell/{number}")).html.rpartition("</span>")[0].rpartition(">")[2]
    board = player.play(solved_line("freecell", number))
    assert (board.text_of("won-grade"), board.text_of("run")) == (f"Difficulty {grade}", "Days in a row 1")

    player.post("/settings", data={"whole_form": "yes", "hide_counts": "on"})
    assert [player.reload().text_of(name) for name in ("par", "won-grade", "run", "new-best", "best-time")] == [
        None
    ] * 5
    assert pasted(player)[:3] == ["Kabal · FreeCell, daily deal of Jun 10, 2026", "Won", "No help"]


@pytest.mark.both_databases
def test_others_are_told_of_once_five_have_finished_unless_the_host_says_no(database_url, new_player):
    games = {"russian": GAMES["russian"]}
    with serving(database_url, games) as address:
        player, *others = (new_player(address) for _ in range(8))
        win_russian(player)
        for seconds, other in enumerate(others[:3], 1):
            win_russian(other, spent=seconds * 1000)
        others[3].open("russian", DEAL)
        others[3].play(line_to_a_dead_end("russian", DEAL))
        # None of these is a fifth: a second attempt, an import and a game in progress.
        others[3].do("restart")
        others[3].play(LINE[:30])
        upload(others[4], others[0].get("/me/export").content)
        begin(others[5], "russian", DEAL)
        assert player.reload().text_of("others") is None

        others[6].open("russian", DEAL)
        others[6].play(line_to_a_dead_end("russian", DEAL))
        minutes, seconds = divmod(2 * (len(LINE) - 1), 60)
        typical = f"A typical win took {len(LINE)} moves and {minutes}:{seconds:02}."
        assert player.reload().text_of("others") == f"Of 5 others who finished this deal, 3 won. {typical}"
    with serving(database_url, games, others_results=False) as player.base_url:
        assert (player.reload().text_of("others"), player.board["status"]) == (None, "won")


def test_a_result_to_paste_has_the_figures_and_the_link_and_gives_no_move_away(player, new_player, server):
    win_russian(player, spent=1000)
    which, outcome, help_used, link = pasted(player)
    assert (which, help_used) == (f"Kabal · Russian Solitaire, deal {DEAL}", "No help")
    over, par_moves = re.fullmatch(rf"Won in {len(LINE)} moves, (\d+) over par \((\d+)\) · 1:\d\d", outcome).groups()
    assert int(over) + int(par_moves) == len(LINE)
    assert link.startswith(f"{server}/play/russian/{DEAL}?moves={len(LINE)}&seconds={len(LINE) - 1}&line=")

    code = re.search(r"/replay/russian/\d+/([\w-]+)", player.get(f"/share/russian/{DEAL}").text)[1]
    assert code not in link + new_player().get(link).text
    assert player.get(f"/replay/russian/{DEAL}/{link.partition('line=')[2][4:]}").status_code == 404


def test_a_later_attempt_says_so(player):
    win_russian(player)
    player.do("restart")
    player.play_at_once(LINE)
    assert pasted(player)[2] == "No help, not the first attempt"


def test_a_game_in_progress_has_no_result_and_a_lost_one_has_no_par(player, server):
    line = line_to_a_dead_end("russian", DEAL)
    player.open("russian", DEAL)
    player.do("hint")
    player.play(line[:-1], spent=0)
    assert pasted(player) == []
    player.play(line[-1:], spent=0)
    assert pasted(player)[1:] == [f"Stuck after {len(line)} moves · 0:00", "With help", f"{server}/play/russian/{DEAL}"]


def test_a_challenge_stays_with_its_table_ends_side_by_side_and_is_answered(player, new_player, server):
    player.open("russian", DEAL)
    player.play(LINE, spent=2000)
    link = pasted(player)[-1].removeprefix(server)
    assert follow(player, link).text_of("duel") is None

    friend = new_player()
    follow(friend, link)
    assert "/replay/" not in friend.play(LINE[:5], spent=1000).html
    assert friend.open("russian", DEAL).text_of("challenge").startswith(f"To beat: {len(LINE)} moves")
    assert Board(friend.get(f"/play/russian/{DEAL}0")).text_of("challenge") is None
    board = friend.play(LINE[5:], spent=1000)
    you, challenger = cells_of(board)
    assert (you[:2], challenger[:2]) == (["You", str(len(LINE))], ["Challenger", str(len(LINE))])
    assert board.text_of("duel").startswith("You win the challenge!")
    replay = re.search('id="their-replay" href="(.*?)"', board.html)[1]
    assert Board(friend.get(replay, params={"at": 3})).piles == Board(player.get(f"/review/russian/{DEAL}?at=3")).piles

    answered = follow(player, pasted(friend)[-1].removeprefix(server))
    assert answered.text_of("duel").startswith("They win the challenge.")
    assert [row[1:] for row in cells_of(answered)] == [challenger[1:], you[1:]]


def test_a_win_with_help_loses_a_challenge_and_an_old_link_needs_no_replay(player):
    follow(player, f"/play/russian/{DEAL}?moves=999&seconds=9999")
    player.do("hint")
    board = player.play_at_once(LINE)
    assert board.text_of("duel").startswith("They win the challenge. A win without help beats one with help.")
    assert "their-replay" not in board.html
    assert "&help=yes&" in pasted(player)[-1]


def test_one_who_is_stuck_sees_both_results_and_the_replay_counts_as_help(player, new_player, server):
    win_russian(player)
    friend = new_player()
    follow(friend, pasted(player)[-1].removeprefix(server))
    board = friend.play(line_to_a_dead_end("russian", DEAL))
    address = html.unescape(re.search('href="(/challenge/.*?)"', board.html)[1])
    page = Board(friend.get(address))
    assert [row[3] for row in cells_of(page)] == ["Lost: stuck", "Won"]
    assert f"/replay/russian/{DEAL}/" not in page.html.partition("Send your answer")[0]

    assert "cut short" in Board(friend.post(address[:-3])).text_of("problem")
    assert friend.get(friend.post(address).headers["location"]).status_code == 200
    friend.reload()
    friend.do("restart")
    friend.play_at_once(LINE)
    assert (attempts_of(friend)[0]["result"], figures(friend, "russian")["Won without help"]) == ("won", "0")


def test_a_challenge_survives_the_deal_field_and_a_full_stop(player, new_player, server):
    win_russian(player)
    lines = pasted(player)
    link = lines[-1].removeprefix(server)
    assert new_player().get("/open", params={"deal": " ".join(lines)}).headers["location"] == link
    friend = new_player()
    follow(friend, f"{link}.")
    assert "their-replay" in friend.play_at_once(LINE).html
