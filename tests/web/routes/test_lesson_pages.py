"""Taking a lesson over HTTP, as a browser without scripts does, and being offered one."""

import html
import re

import pytest

from app.rules import GAMES, Position, play
from app.web.games import PRESENTATIONS
from tests.support.player import Board, elements_with, games_of, visible_piles


def lesson(player, query="", game="yukon"):
    return Board(player.get(f"/learn/{game}?{query}"))


def attribute(board, element_id, name):
    (element,) = [each for each in elements_with("id", board.html) if each["id"] == element_id]
    return element[name]


def words(board):
    return html.unescape(re.sub("<[^>]+>", "", re.search('id="lesson-text">(.*?)</span>', board.html)[1]))


def lit(board):
    faces = {card["id"]: card["data-card"] for card in board.cards}
    return [faces.get(each, each) for each in attribute(board, "lesson", "data-lit").split()]


def submit_move(player, board, move):
    """Send the page's form, whose list must offer the move."""
    form = re.search(r'<form action="([^"]+)">(.*?)</form>', board.html, re.DOTALL)
    assert f'<option value="{move}">' in form[2]
    hidden = [(field["name"], field["value"]) for field in elements_with("type", form[2])]
    return Board(player.get(form[1], params=[*hidden, ("move", move)]))


def is_offered(board):
    return 'id="lesson-offer"' in board.html


@pytest.mark.parametrize(("game", "language"), [("yukon", "en"), ("beleaguered-castle", "nb")])
def test_a_whole_lesson_leads_back_to_the_table_and_stores_nothing(new_player, game, language):
    player = new_player(headers={"Accept-Language": language})
    board = lesson(player, f"back=/play/{game}/7", game)
    for number, step in enumerate(PRESENTATIONS[game].lesson, 1):
        assert re.match(f"{number} (of|av) 8", board.text_of("lesson-heading"))
        position = Position.parse(GAMES[game], step.position)
        for task in step.tasks:
            if task.tempting:
                board = submit_move(player, board, task.tempting.moves)
                assert attribute(board, "lesson", "data-kind") == "correction"
            assert board.piles == visible_piles(position)
            board = submit_move(player, board, task.move)
            position = play(position, task.move)
        assert attribute(board, "lesson", "data-kind") == "conclusion"
        board = Board(player.get(attribute(board, "lesson-next", "href")))
    assert attribute(board, "lesson-play", "href") == f"/play/{game}/7"
    assert games_of(player) == []


def test_a_tempting_move_gets_its_explanation_and_any_other_the_prompt_again(player):
    assert words(lesson(player, "step=5&move=t4-t3")).startswith("That takes the jack that the ten of clubs needs")
    prompt = words(lesson(player, "step=5"))
    assert words(lesson(player, "step=5&move=t3-t4x2")) == f"That is allowed, but try another move here. {prompt}"


def test_a_move_that_is_just_as_good_is_accepted(player):
    board = lesson(player, "step=8&move=t6-t4&move=t6-t2&move=t6-f", "beleaguered-castle")
    assert attribute(board, "lesson", "data-kind") == "conclusion"


@pytest.mark.parametrize(
    ("query", "instruction", "marks"),
    [
        ("step=6", "Move the four of hearts onto the five of spades.", ["4H", "5S"]),
        ("step=7", "Move the king of hearts to the empty column.", ["KH", "pt1"]),
        ("step=5&move=t4-t3x3", "Send the eight of hearts to its foundation.", ["8H", "7H"]),
    ],
)
def test_the_move_is_shown_on_request(player, query, instruction, marks):
    board = lesson(player, f"{query}&show")
    assert (words(board), lit(board)) == (instruction, marks)


@pytest.mark.parametrize(
    ("query", "refusal"),
    [
        ("step=1&move=t1-t3", "Eight of diamonds cannot go on nine of diamonds"),
        ("step=1&move=<b>", "“<b>” is not a move."),
        ("step=1&move=t9-t1", "no such pile"),
        ("step=2&move=t5-t4x3&move=t1-t2", "This step is done."),
        ("step=end&move=t1-t2", "The lesson is over."),
    ],
)
def test_a_move_that_cannot_be_played_is_refused_and_changes_nothing(player, query, refusal):
    board = lesson(player, query)
    assert board.code == 422
    assert refusal in board.text_of("refusal")
    assert board.piles == lesson(player, query.rpartition("&")[0]).piles


@pytest.mark.parametrize(
    ("path", "problem"),
    [
        ("/learn/poker", "There is no game called “poker”."),
        ("/learn/freecell", "FreeCell has no lesson."),
        ("/learn/yukon?step=0", "no step “0”. Its steps go from 1 to 8."),
        ("/learn/yukon?step=9", "no step “9”"),
        ("/learn/yukon?step=two", "no step “two”"),
    ],
)
def test_a_wrong_address_gets_its_cause(player, path, problem):
    page = Board(player.get(path))
    assert page.code == 404
    assert problem in page.text_of("problem")


@pytest.mark.parametrize("back", ["", "//example.com/play/", "/settings"])
def test_without_a_table_to_go_back_to_the_way_out_is_a_new_deal(player, back):
    board = lesson(player, f"step=end&back={back}")
    assert attribute(board, "leave", "href") == attribute(board, "lesson-play", "href") == "/play/yukon"


def test_each_lesson_is_offered_once(player):
    tables = [("yukon", 2), ("yukon", 2), ("yukon", 3), ("beleaguered-castle", 2), ("freecell", 2)]
    assert [is_offered(player.open(*table)) for table in tables] == [True, False, False, True, False]


def test_a_request_that_nobody_reads_does_not_use_the_offer_up(player):
    for headers in ({"Sec-Purpose": "prefetch"}, {"HX-Request": "true"}):
        assert not is_offered(Board(player.get("/play/yukon/2", headers=headers)))
    assert is_offered(player.open("yukon", 2))


def test_it_is_not_offered_to_someone_who_has_played_the_game_or_opened_the_lesson(player, new_player):
    player.open("yukon", 2)
    player.play(["t4-f"])
    other_device = new_player(cookies={"kabal": player.cookies["kabal"]})
    assert not is_offered(other_device.open("yukon", 3))
    lesson(player, game="beleaguered-castle")
    assert not is_offered(player.open("beleaguered-castle", 2))


def test_the_rules_page_and_the_menu_lead_to_it_and_the_table_loads_none_of_it(player):
    link = 'href="/learn/yukon?back=/play/yukon/2"'
    player.open("yukon", 2)
    table = player.reload().html
    assert link in table
    assert link in player.get("/rules/yukon?back=/play/yukon/2").text
    assert "/learn/" not in player.get("/rules/freecell").text + player.open("freecell", 2).html
    assert not re.search(r"learner|lesson\.css", table)
