"""Belonging to circles, and what those who do not belong can learn."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.play.circles import membership
from tests.support.circles import found, join, members_in, order_in, remove, replays_in
from tests.support.databases import dump
from tests.support.player import Board, code_of, elements_with
from tests.support.servers import ONLY_YUKON, run_kabal, serving
from tests.support.wins import begin, win_at_once

SECRETS = ("Wednesday club", "Ada", "Bruno", "Cleo", "12345")


def circles_of(player):
    return re.findall(r'href="(/circles/\w+)"', player.get("/circles").text)


def everything_asked(player, page, replay):
    """The answer to every request that a circle's address allows, apart from joining."""
    queries = ("", "/", "?game=yukon&deal=2", "?game=poker", "?day=2026-01-01", "/members", replay)
    fields = {"game": "yukon", "deal": "12345", "name": "Mine", "nickname": "Me", "member": replay.rpartition("/")[2]}
    forms = ("/propose", "/withdraw", "/nickname", "/edit", "/remove", "/leave", "/close", replay)
    answers = [player.get(page + query) for query in queries]
    answers += [player.post(page + form, data=fields) for form in forms]
    return [*answers, player.post(f"{page}/propose", data={"deal": "nonsense"}), player.get("/circles")]


def as_told(answers):
    return [(answer.status_code, answer.headers.get("location"), answer.text) for answer in answers]


@pytest.mark.both_databases
def test_an_outsider_a_removed_member_and_an_old_link_learn_nothing(player, new_player):
    old_page = found(player, "Wednesday club")
    stays, removed, outsider = join(new_player(), old_page, "Bruno"), join(new_player(), old_page, "Cleo"), new_player()
    for each in (player, removed, outsider):
        win_at_once(each, "yukon", 2)
    player.post(f"{old_page}/propose", data={"game": "yukon", "deal": "12345"})
    replay = replays_in(player, old_page, game="yukon", deal=2)[0].removeprefix(old_page)

    # One who holds the invitation may join, but sees no name before they do.
    invited = everything_asked(outsider, old_page, replay)
    assert "Join the circle" in invited[0].text
    assert [secret for secret in SECRETS[:-1] for answer in invited if secret in answer.text] == []
    assert [answer for answer in invited if "data-result" in answer.text or "deal=12345" in answer.text] == []

    new_page = remove(player, old_page, "Cleo")
    assert new_page != old_page
    never_was = "/circles/" + "a" * 32
    for stranger in (outsider, removed):
        told_of_nothing = as_told(everything_asked(stranger, never_was, replay))
        for page in (old_page, old_page[:21], new_page[:-1]):
            assert as_told(everything_asked(stranger, page, replay)) == told_of_nothing
            assert stranger.post(f"{page}/join", data={"nickname": "Ada"}).status_code == 404
        assert "Wednesday" not in stranger.get("/").text + stranger.open("yukon", 2).html

    # None of that changed the circle, and a member's bookmark still opens it.
    assert members_in(stays, old_page) == ["Ada", "Bruno"]
    assert order_in(stays, old_page, game="yukon", deal=2) == ["Ada"]
    assert "deal=12345" in stays.get(old_page).text
    assert new_page in stays.get(f"{old_page}/members").text
    join(outsider, new_page, "Cleo")


def test_a_circle_plays_yukon_unless_it_picks_other_games(player):
    page = found(player)
    assert "Play Yukon" in player.get(page).text
    assert player.post(f"{page}/edit", data={"name": "Cells", "game.freecell": "on"}).status_code == 303
    assert "Play FreeCell" in player.get(page).text
    assert [each["data-daily"] for each in elements_with("data-daily", player.get("/").text)] == ["freecell"]


@pytest.mark.both_databases
def test_a_form_that_is_sent_twice_at_once_does_its_work_once(player, new_player):
    friend = new_player()
    for each in (player, friend):
        each.get("/")
    with ThreadPoolExecutor(4) as pool:
        (page,) = set(pool.map(found, [player] * 4))
        list(pool.map(join, [friend] * 4, [page] * 4, ["Bruno"] * 4))
    assert (circles_of(player), members_in(player, page)) == ([page], ["Ada", "Bruno"])

    member = re.search(r'name="member" value="(\w+)"', player.get(f"{page}/members").text)[1]
    assert len({player.post(f"{page}/remove", data={"member": member}).headers["location"] for _ in range(2)}) == 1
    assert [player.post(f"{page}/leave").status_code for _ in range(2)] == [303, 303]


@pytest.mark.both_databases
def test_the_longest_standing_member_takes_over_and_the_last_one_closes_it(database_url, new_player):
    with serving(database_url, ONLY_YUKON) as address:
        founder = new_player(address)
        page = found(founder, "Wednesday club")
        second, third, fourth = (join(new_player(address), page, name) for name in ("Zoe", "Bruno", "Cleo"))
        for form in ("close", "remove", "edit"):
            assert second.post(f"{page}/{form}", data={"name": "Mine"}).status_code == 403
        founder.post(f"{page}/leave")
        assert (members_in(third, page), "Close the circle" in second.get(f"{page}/members").text) == (
            ["Zoe", "Bruno", "Cleo"],
            True,
        )
        second.post(f"{page}/propose", data={"game": "yukon", "deal": "12345"})
        second.post("/me/delete", data={"confirm": "yes"})
        assert [word for word in ("Zoe", "'12345'") if word in dump(database_url)] == []
        page = remove(third, page, "Cleo")
        third.post("/me/delete", data={"confirm": "yes"})
        assert (fourth.get(page).status_code, "Wednesday" in dump(database_url)) == (404, False)

        page = found(founder, "Wednesday club")
        begin(join(fourth, page, "Cleo"), "yukon", 2)
        founder.post(f"{page}/close")
        assert (circles_of(fourth), "Cleo" in dump(database_url), fourth.reload()["move-count"]) == ([], False, "1")


@pytest.mark.both_databases
def test_circles_follow_a_player_to_a_joined_device(player, new_player):
    phone, friend = new_player(), new_player()
    shared = found(phone, nickname="Phone")
    join(friend, shared, "Bruno")
    join(player, shared, "Laptop").post(f"{shared}/propose", data={"game": "yukon", "deal": "12345"})
    pages = {shared, found(phone, "From the phone"), found(player, "From the laptop")}
    begin(phone, "yukon", 2)

    phone.post("/join", data={"code": code_of(player)})
    assert set(circles_of(phone)) == set(circles_of(player)) == pages
    assert members_in(friend, shared) == ["Phone", "Bruno"]
    assert order_in(player, shared, game="yukon", deal=2) == ["Phone"]
    assert "deal=12345" in friend.get(shared).text


def test_names_stay_text_everywhere(player):
    name, nickname = '</title><i a="1">%(x)s{0}', "\"'><i>&amp;"
    page = found(player, name, nickname)
    player.post(f"{page}/propose", data={"game": "yukon", "deal": "2"})
    texts = [win_at_once(player, "yukon", 2).html]
    texts += [player.get(path).text for path in ("/", "/circles", page, f"{page}/members", "/share/yukon/2")]
    for text in texts:
        assert ("&lt;/title&gt;&lt;i a=" in text, "<i>" in text, "<i " in text) == (True, False, False)
    assert order_in(player, page, game="yukon", deal=2) == members_in(player, page) == [nickname]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "Give the circle a name"),
        ({"name": "x" * 41}, "at most 40 characters"),
        ({"nickname": ""}, "Choose a nickname"),
        ({"nickname": "x" * 25}, "at most 24 characters"),
        ({"nickname": "a\0"}, "invisible control characters"),
        (dict.fromkeys(["game.yukon", "game.alaska", "game.castle", "game.spider"], "on"), "at most 3 games"),
    ],
)
def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(player, fields, cause):
    typed = {"name": "Wednesday club", "nickname": "Ada"} | fields
    answer = Board(player.post("/circles", data=typed))
    assert (answer.code, cause in answer.text_of("problem")) == (422, True)
    assert all(f'value="{typed[name]}"' in answer.html for name in ("name", "nickname"))
    assert circles_of(player) == []


def test_a_refusal_is_in_the_language_that_the_player_has_chosen(player):
    player.post("/settings", data={"language": "nb"})
    assert Board(player.post("/circles", data={"name": "Klubben"})).text_of("problem") == "Velg et kallenavn."


def test_a_nickname_is_one_members_and_can_be_changed(player, new_player):
    page = found(player)
    friend = new_player()
    assert "is taken" in Board(friend.post(f"{page}/join", data={"nickname": " ADA"})).text_of("problem")
    join(friend, page, "Bruno")
    assert friend.post(f"{page}/nickname", data={"nickname": "ada"}).status_code == 422
    assert friend.post(f"{page}/nickname", data={"nickname": "BRUNO"}).status_code == 303
    assert members_in(player, page) == ["Ada", "BRUNO"]


@pytest.mark.both_databases
def test_the_limits_hold_though_many_join_at_once(player, new_player, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 3)
    monkeypatch.setattr(membership, "MOST_CIRCLES", 1)
    page = found(player)
    assert "at most 1 circles" in player.post("/circles", data={"name": "Another", "nickname": "Ada"}).text

    def ask(friend):
        return friend.post(f"{page}/join", data={"nickname": str(id(friend))})

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(ask, [new_player() for _ in range(6)]))
    assert sorted(answer.status_code for answer in answers) == [303, 303, 422, 422, 422, 422]
    assert sum("room for 3 members" in answer.text for answer in answers) == 4


def test_another_site_cannot_post_to_a_circle(player):
    page = found(player)
    for path in ("/circles", *(f"{page}/{form}" for form in ("join", "leave", "close", "remove", "propose"))):
        assert player.post(path, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_a_host_lists_and_removes_circles_and_turns_them_off(database_url, new_player):
    with serving(database_url, ONLY_YUKON) as address:
        player = new_player(address)
        kept, doomed = found(player, "Wednesday club"), found(player, "Åse’s")
    listed = run_kabal("circles", "list", database_url=database_url).stdout.splitlines()
    assert [(line.split()[0], line.split(maxsplit=2)[2]) for line in listed[1:]] == [
        (kept[9:21], "1  Wednesday club"),
        (doomed[9:21], "1  Åse’s"),
    ]
    assert run_kabal("circles", "remove", f"{address}{doomed}/members", database_url=database_url).returncode == 0
    assert "there is no circle" in run_kabal("circles", "remove", doomed[9:21], database_url=database_url).stderr

    with serving(database_url, ONLY_YUKON, circles=False) as player.base_url:
        assert {player.get(kept).status_code, player.post("/circles").status_code} == {404}
        pages = [
            win_at_once(player, "yukon", 2).html,
            *(player.get(path).text for path in ("/", "/me", "/share/yukon/2")),
        ]
        assert "/circles" not in "".join(pages)
    with serving(database_url, ONLY_YUKON) as player.base_url:
        assert circles_of(player) == [kept]
