import pytest

from app.web.http.cookies import token_in
from tests.support.databases import dump
from tests.support.servers import ONLY_YUKON, kabal_process, serving

pytestmark = pytest.mark.both_databases


def test_a_link_resumes_for_its_owner_and_starts_afresh_for_others(new_player):
    owner = new_player()
    owner.open("yukon", 2)
    owner.play(["t4-f"])
    assert (owner.reload()["move-count"], new_player().open("yukon", 2)["move-count"]) == ("1", "0")


def test_the_cookie_is_private_long_lived_and_renewed_by_play(player):
    plain, own, lesson_offered = player.open("yukon", 2).response.headers.get_list("set-cookie")
    for cookie in (plain, own, lesson_offered):
        assert {"HttpOnly", "SameSite=Lax", "Max-Age=34560000"} <= set(cookie.split("; "))
    assert player.play(["t4-f"]).response.headers["set-cookie"] == own
    assert player.cookies["kabal"] not in player.reload().html


def test_servers_with_other_databases_on_one_host_leave_each_others_cookie_alone(player, server, database_url):
    with serving(database_url, ONLY_YUKON) as neighbour:
        for address in (server, neighbour):
            player.base_url = address
            player.open("yukon", 2)
            player.play(["t4-f"])
        before = dict(player.cookies)
        player.post("/me/delete", data={"confirm": "yes"})
        assert player.reload()["move-count"] == "0"
    assert len([name for name, value in before.items() if player.cookies[name] != value]) == 1
    player.base_url = server
    assert player.reload()["move-count"] == "1"


def test_servers_that_share_a_database_share_the_cookie(new_player, database_url):
    with serving(database_url, ONLY_YUKON) as one, serving(database_url, ONLY_YUKON) as two:
        assert set(new_player(one).get("/").cookies) == set(new_player(two).get("/").cookies)


def test_a_released_cookie_is_taken_over_so_that_an_older_neighbour_cannot_replace_it(new_player):
    player = new_player()
    player.cookies.set("kabal", "r" * 43, domain="127.0.0.1")
    player.open("yukon", 2)
    player.play(["t4-f"])
    player.cookies.set("kabal", "s" * 43, domain="127.0.0.1")
    assert player.reload()["move-count"] == "1"


def test_a_move_without_the_cookie_names_the_true_cause(player):
    player.open("yukon", 2)
    player.play(["t4-f"])
    player.cookies.clear()
    board = player.do("move", move="t4-f")
    assert board.code == 409
    assert "cookies were cleared" in board.text_of("refusal")


def test_a_made_up_cookie_is_replaced(new_player):
    answer = new_player().get("/", headers={"Cookie": "kabal=guessable"})
    assert len(answer.cookies["kabal"]) == 43


def test_opening_stores_nothing_and_playing_stores_only_the_cookies_hash(new_player, database_url):
    with serving(database_url) as address:
        player, empty = new_player(address), dump(database_url)
        player.open("yukon", 2)
        player.do("move", move="t1-f")
        assert dump(database_url) == empty
        player.play(["t4-f"])
        assert "t4-f" in dump(database_url)
        assert player.cookies["kabal"] not in dump(database_url)


def test_a_killed_server_keeps_what_it_acknowledged(new_player, database_url):
    with kabal_process(database_url) as first:
        player = new_player(first.address)
        player.open("yukon", 2)
        played = player.play(["t4-f", "t4-f"])
        first.kill()
    with kabal_process(database_url) as second:
        player.base_url = second.address
        assert player.reload().piles == played.piles
        assert player.do("undo")["move-count"] == "1"


@pytest.mark.parametrize(
    "header",
    [
        "kabal={own}; kabal={other}",
        "kabal=short; kabal={own}",
        'a={{"b": "c"}}; kabal={own}',
        'a="b; kabal={own}; c=d"',
        "x;kabal={own} ",
    ],
)
def test_the_first_well_formed_cookie_counts_whatever_stands_round_it(header):
    own, other = "a" * 43, "b" * 43
    assert token_in(header.format(own=own, other=other)) == own
