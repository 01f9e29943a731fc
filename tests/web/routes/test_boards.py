import html
import re
from itertools import accumulate

import pytest

from app.rules import GAMES, deal, play
from app.rules.boards import LONGEST_BOARD, write_board
from app.rules.setup_codes import setup_from
from tests.support.circles import found, join
from tests.support.player import Board, attempts_of, figures, games_of, upload, visible_piles, whole_review
from tests.support.setups import cards_of, open_board
from tests.support.wins import winning_line

FREECELL = GAMES["freecell"]
NUMBER, LINE = winning_line("freecell")
LATE = list(accumulate(LINE, play, initial=deal(FREECELL, NUMBER)))[-25]
REST = LINE[-24:]
COLUMNS = "\n".join(map(" ".join, deal(FREECELL, 2).columns))
TWO_WAYS = "Foundations: H-T C-Q D-Q S-10\nKS QH JS\nKH QS\nKC JH\nKD"


def refused(player, text, game="freecell"):
    return Board(player.post("/boards", data={"game": game, "board": text}))


def text_in_field(page):
    return html.unescape(re.search(r"<textarea[^>]*>\n?(.*?)</textarea>", page.html, re.DOTALL)[1])


def link_on(page, name):
    return html.unescape(re.search(rf'id="{name}".*? data-path="(.*?)"', page)[1])


def test_a_board_opens_a_table_that_says_how_it_was_read(player, new_player):
    setup = open_board(player, "freecell", f"From last night\n{COLUMNS}")
    assert player.board.piles == visible_piles(deal(FREECELL, 2))
    assert player.board.text_of("caveat") == (
        "Your board was read with a column on each line. Other words on 1 line were passed over."
    )
    assert new_player().open("freecell", setup).piles == player.board.piles


def test_a_refused_board_stays_in_its_field_as_text(player):
    text = f"\n</textarea><script>\n{COLUMNS.replace('6C', 'QD')}"
    page = refused(player, text)
    assert (page.code, text_in_field(page)) == (422, text)
    assert "<script>\n" not in page.html
    assert re.search("QD.*twice.*missing: 6C", page.text_of("problem"))
    assert text_in_field(refused(player, COLUMNS, game="nothing")) == COLUMNS


def test_two_readings_are_both_shown_and_each_can_be_played(player):
    page = refused(player, TWO_WAYS)
    links = re.findall(r'href="/play/freecell/(\w+)"', page.html)
    assert page.code == 422
    assert [player.open("freecell", code).piles["t1"][1] for code in links] == ["QH", "KH"]


@pytest.mark.parametrize("size", [LONGEST_BOARD + 1, 1_000_000])
def test_a_text_beyond_the_stated_size_is_refused(player, size):
    page = refused(player, "A" * size)
    assert (page.code, "at most 10000 characters" in page.text_of("problem")) == (413, True)


def test_a_board_from_another_site_is_blocked(player):
    form = {"game": "freecell", "board": COLUMNS}
    assert player.post("/boards", data=form, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_form_with_an_example_that_opens_and_an_editor(player, game):
    example = html.unescape(re.search(r"<pre[^>]*>(.*?)</pre>", player.get(f"/boards?game={game}").text, re.DOTALL)[1])
    assert cards_of(open_board(player, game, example).position) == cards_of(deal(GAMES[game], 1))
    editor = player.get(player.post("/boards", data={"game": game, "editor": "yes"}).headers["location"])
    assert set(Board(editor).piles) == set(GAMES[game].pile_names)


def test_a_damaged_address_says_so(player):
    page = Board(player.get(f"/play/freecell/{setup_from(LATE).code[:-1]}"))
    assert (page.code, "incomplete or has been changed" in page.text_of("problem")) == (404, True)


@pytest.mark.both_databases
def test_a_position_has_all_that_a_deal_has(player, new_player):
    setup = open_board(player, "freecell", write_board(LATE))
    assert player.do("hint")["verdict"] == "winnable"
    player.play(REST[:3])
    assert f'href="/play/freecell/{setup}"' in player.get("/").text
    player.play(REST[3:])
    assert player.board["status"] == "won"
    assert player.get(f"/par/freecell/{setup}", headers={"HX-Request": "true"}).text.count("data-par") == 1
    assert whole_review(player, "freecell", setup).text_of("summary").startswith("You won in 24 moves.")
    assert player.get(f"/preview/freecell/{setup}.png").content.startswith(b"\x89PNG")
    assert [(each["deal"], each["result"]) for each in attempts_of(player)] == [(setup.code, "won")]

    friend = new_player()
    share = player.get(f"/share/freecell/{setup}").text
    assert Board(friend.get(f"{link_on(share, 'replay')}?at=0")).piles == visible_piles(LATE)
    assert "To beat: 24 moves" in friend.get(link_on(share, "challenge")).text
    for pasted in (f"see https://a.example{link_on(share, 'plain')}.", setup.code, link_on(share, "replay")):
        assert setup.code in friend.get("/open", params={"game": "freecell", "deal": pasted}).headers["location"]
    assert upload(friend, player.get("/me/export").content).status_code == 303
    assert games_of(friend) == games_of(player)


def test_a_position_can_be_proposed_to_a_circle(player, new_player):
    setup = open_board(player, "freecell", write_board(LATE))
    page = found(player, "Club", "Åse")
    player.post(f"{page}/propose", data={"game": "freecell", "deal": setup.code})
    player.play(REST)
    results = join(new_player(), page, "Bruno").get(page, params={"game": "freecell", "deal": setup.code}).text
    assert f"FreeCell, position {setup.code[-4:]}" in results
    assert 'data-nickname="Åse" data-result="won"' in results


@pytest.mark.both_databases
def test_a_position_counts_in_no_statistics_and_leaves_no_deal(player):
    player.open("freecell", 1)
    player.play(["t1-c1"])
    open_board(player, "freecell", write_board(LATE))
    player.play(REST)
    open_board(player, "freecell", COLUMNS)
    player.play(["t1-c1"])
    assert [each["result"] for each in attempts_of(player)] == ["open", "won", "open"]
    assert {name: figures(player, "freecell")[name] for name in ("played", "won")} == {"played": 1, "won": 0}

    player.open("freecell", 2)
    player.play(["t1-c1"])
    assert sorted(each["result"] for each in attempts_of(player)) == ["lost", "open", "open", "won"]


# Sharing a position


def test_a_table_and_each_step_of_its_review_can_be_shared_without_help(player):
    player.open("freecell", NUMBER)
    player.play(LINE[:3])
    positions = list(accumulate(LINE[:3], play, initial=deal(FREECELL, NUMBER)))
    attempt = attempts_of(player)[0]["attempt"]
    for query, position in (("", positions[3]), (f"?attempt={attempt}&cursor=1", positions[1])):
        page = Board(player.get(f"/position/freecell/{NUMBER}{query}"))
        assert link_on(page.html, "link") == f"/play/freecell/{setup_from(position)}"
        assert (text_in_field(page), page.text_of("secrets")) == (write_board(position), None)
    assert not games_of(player)[0]["helped"]


def test_hidden_cards_are_shared_only_once_that_has_counted_as_help(player):
    opening = deal(GAMES["yukon"], 2)
    for query in ("", "?hidden=yes"):
        page = Board(player.get(f"/position/yukon/2{query}"))
        assert text_in_field(page).count("<??>") == 21
        assert setup_from(opening).code not in page.html
        assert "counts as help" in page.text_of("secrets")
    assert games_of(player) == []

    page = Board(player.post("/position/yukon/2", follow_redirects=True))
    assert (text_in_field(page), link_on(page.html, "link")) == (
        write_board(opening),
        f"/play/yukon/{setup_from(opening)}",
    )
    assert "give the face-down cards away" in page.text_of("secrets")
    assert games_of(player)[0]["helped"]
