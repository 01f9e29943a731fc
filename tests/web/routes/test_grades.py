import re
import threading

import pytest

from app.play.deals import stored_grades
from app.play.deals.dealer import Dealer
from app.play.deals.stored_grades import StoredGrades
from app.rules import GAMES
from tests.support.databases import dump
from tests.support.grades import grade
from tests.support.servers import serving
from tests.support.wins import begin

FREECELL = GAMES["freecell"]
UNWINNABLE_DEAL = 11982


def grades_in(answer):
    assert answer.status_code == 200
    return re.findall(r'class="grade"><span class="unseen">[^<]+</span>(\w+)', answer.text)


def graded(player, table):
    """Opens a table, and waits for its grade as the page would."""
    player.get(f"/play/{table}")
    return grades_in(player.get(f"/grade/{table}"))


@pytest.fixture
def own_server(database_url, monkeypatch):
    """Nothing has been graded on it, and its dealer works only when asked."""
    monkeypatch.setattr(Dealer, "_next_chore", lambda _: None)
    with serving(database_url, {FREECELL.id: FREECELL}) as address:
        yield address


@pytest.mark.parametrize("game", GAMES)
def test_every_game_shows_the_grade_of_a_deal_that_is_opened_by_number(player, game):
    expected = [grade(GAMES[game], 5).title()]
    assert graded(player, f"{game}/5") == expected
    assert grades_in(player.get(f"/play/{game}/5")) == expected


@pytest.mark.both_databases
def test_a_new_deal_has_its_grade_when_its_table_opens(player):
    for kind, word in {"easy": "Lett", "medium": "Middels", "hard": "Vanskelig"}.items():
        table = player.get(f"/play/freecell?kind={kind}", follow_redirects=True, headers={"Accept-Language": "nb"})
        assert grades_in(table) == [word]
    assert len(grades_in(player.get("/play/freecell", follow_redirects=True))) == 1


def test_an_unwinnable_deal_is_just_hard(player):
    assert graded(player, f"freecell/{UNWINNABLE_DEAL}") == ["Hard"]


def test_no_page_waits_for_a_grade_and_only_a_few_are_under_way(own_server, new_player, monkeypatch):
    may_finish = threading.Event()
    monkeypatch.setattr(stored_grades, "score_deal", lambda *_: float(may_finish.wait(60)))
    monkeypatch.setattr(stored_grades, "MOST_UNDER_WAY", 1)
    player = new_player(own_server)
    begin(player, "freecell", 1)
    table = player.get("/play/freecell/1")
    assert grades_in(table) == grades_in(player.get("/me/games")) == []
    assert 'hx-get="/grade/freecell/1"' in table.text
    assert graded(player, "freecell/2") == []

    may_finish.set()
    assert grades_in(player.get("/grade/freecell/1")) == ["Easy"]
    assert graded(player, "freecell/2") == ["Easy"]


def test_past_games_grades_its_deals_and_new_limits_need_no_new_scores(own_server, new_player, monkeypatch):
    player = new_player(own_server)
    with monkeypatch.context() as patch:
        patch.setattr(StoredGrades, "start_grading", lambda *_: None)
        begin(player, "freecell", 3)
        player.open("freecell", UNWINNABLE_DEAL)
        player.play([min(player.board.moves)])
    assert grades_in(player.get("/me/games")) == []
    for number in (3, UNWINNABLE_DEAL):
        player.get(f"/grade/freecell/{number}")
    assert sorted(grades_in(player.get("/me/games"))) == sorted(["Hard", grade(FREECELL, 3).title()])

    monkeypatch.setattr("app.play.deals.grades.grade_limits_for", lambda _: {"hard_below": 0, "easy_from": 0})
    assert grades_in(player.get("/me/games")) == ["Easy", "Easy"]
    monkeypatch.setattr(stored_grades, "GRADER_VERSION", stored_grades.GRADER_VERSION + 1)
    assert grades_in(player.get("/me/games")) == []


def test_only_a_person_has_a_deal_graded_and_that_stores_nothing_about_them(own_server, new_player, database_url):
    player = new_player(own_server)
    player.head("/play/freecell/1")
    for headers in ({"Sec-Purpose": "prefetch"}, {"User-Agent": "Googlebot/2.1"}):
        player.get("/play/freecell/1", headers=headers)
        player.get("/play/freecell", headers=headers)
    assert grades_in(player.get("/grade/freecell/1")) == []
    assert dump(database_url, with_scores=True) == ""

    assert graded(player, "freecell/1")
    assert dump(database_url) == ""


def test_a_move_does_not_look_up_the_grade(player, monkeypatch):
    player.open("klondike", 1)
    monkeypatch.setattr(StoredGrades, "known", None)
    assert player.do("move", move="deal").code == 200


def test_the_grade_of_no_such_deal_is_not_found(player):
    assert {player.get(path).status_code for path in ("/grade/poker/1", "/grade/yukon/x")} == {404}
