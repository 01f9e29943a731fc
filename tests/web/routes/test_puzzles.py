import re

import pytest

from app.play.puzzles.labelling import solution_from
from app.rules import GAMES, deal, legal_moves, play
from app.rules.setup_codes import setup_from
from app.solver import Budget, Verdict, solve
from app.solver.budget import NEVER_CANCELLED
from app.web.games import advice_by_theme
from tests.support.player import attempts_of, elements_with, games_of, upload
from tests.support.samples import sampled
from tests.support.setups import a_puzzle, cards_of, follow, puzzles_of, traps_in


def solve_puzzle(player, puzzle):
    moves = [str(move) for stride in solution_from(puzzle.position, NEVER_CANCELLED) for move in stride.moves]
    for move in moves[:-1]:
        assert player.play([move]).text_of("advice-text").startswith("That keeps the win.")
    assert player.play(moves[-1:]).text_of("advice-text").startswith("Solved!")


def solved_count(player):
    return sum(int(each["data-solved"]) for each in elements_with("data-puzzles", player.get("/puzzles").text))


def test_a_puzzle_has_a_theme_and_a_difficulty_and_only_its_table_tells_the_face_down_cards(player):
    puzzle = follow(player, player.get("/puzzle/russian"))
    page = player.board
    assert advice_by_theme(GAMES["russian"])[puzzle.puzzle.theme] in page.text_of("advice-text")
    assert page.text_of("difficulty") == puzzle.puzzle.difficulty.name.title()
    for card in page.cards:
        name, index = card["data-pile"], int(card["data-index"])
        code = puzzle.position[name][index].code
        expected = ("down", code) if index < puzzle.position.face_down(name) else (code, None)
        assert (card["data-card"], card.get("data-shows")) == expected

    player.play([traps_in(puzzle)[0]])
    for address in (
        f"/review/russian/{puzzle}",
        f"/position/russian/{puzzle}",
        f"/play/russian/{setup_from(puzzle.position)}",
    ):
        assert "data-shows" not in player.get(address).text


@pytest.mark.parametrize(
    "game_id", sampled(["yukon", "castle", "freecell", "klondike-vegas", "golf"], "yukon", "freecell")
)
def test_a_move_is_called_wrong_exactly_when_it_loses(player, game_id):
    puzzle = a_puzzle(game_id)
    player.open(game_id, puzzle)
    for move in legal_moves(puzzle.position):
        verdict = solve(play(puzzle.position, move), Budget(None, 200_000)).verdict
        board = player.play([str(move)])
        is_called_wrong = re.match(r"That loses: .*\. \w.*\.$", board.text_of("advice-text")) is not None
        assert (board["verdict"], is_called_wrong) == (verdict, verdict is Verdict.UNWINNABLE)
        player.do("undo")
    assert not games_of(player)[0]["helped"]


@pytest.mark.both_databases
def test_a_solved_puzzle_is_counted_once_and_in_no_statistics(player, new_player):
    puzzle = a_puzzle("yukon")
    player.open("yukon", puzzle)
    player.play([traps_in(puzzle)[0]])
    assert solved_count(player) == 0
    for _ in range(2):
        player.do("restart")
        solve_puzzle(player, puzzle)
        assert (solved_count(player), player.board.text_of("small-print")) == (1, "You have solved 1 puzzle.")
    assert 'data-played="1"' not in player.get("/me").text
    assert f"/play/yukon/{puzzle}" not in player.get("/").text

    elsewhere = new_player()
    upload(elsewhere, player.get("/me/export").content)
    assert solved_count(elsewhere) == 1


def test_playing_on_after_a_losing_move_is_led_back_to_before_it(player):
    traps = ((puzzle, trap) for puzzle in puzzles_of("castle") for trap in traps_in(puzzle))
    puzzle, trap = next((puzzle, trap) for puzzle, trap in traps if legal_moves(play(puzzle.position, trap)))
    player.open("castle", puzzle)
    blame = player.play([trap]).text_of("advice-text")
    board = player.play([min(player.board.moves)])
    assert (board.text_of("advice-text"), "/seek?cursor=0" in board.html) == (blame, True)
    assert player.do("seek?cursor=0").text_of("advice-text").startswith("Find the way")


@pytest.mark.both_databases
def test_everyone_gets_the_same_puzzle_of_the_day(clock, player, new_player):
    puzzle = follow(player, player.get("/puzzle/russian/today"))
    friend = new_player()
    assert follow(friend, friend.get("/puzzle/russian/2026-06-10")) == puzzle
    assert follow(friend, friend.get("/puzzle/russian/2026-06-09")) != puzzle
    assert friend.get("/puzzle/russian/2026-06-12").status_code == 404
    solve_puzzle(player, puzzle)
    assert ["Solved today" in each.get("/puzzles").text for each in (player, friend)] == [True, False]


def test_a_robot_starts_no_search(player):
    assert player.get("/puzzle/spider", headers={"User-Agent": "Googlebot"}).headers["location"] == "/puzzles"


def a_losing_first_move(game_id):
    for number in range(1, 1000):
        opening = deal(GAMES[game_id], number)
        if solve(opening, Budget(None, 5000)).moves:
            for move in legal_moves(opening):
                if solve(play(opening, move), Budget(None, 5000)).verdict is Verdict.UNWINNABLE:
                    return number, str(move), opening
    raise AssertionError("no first move loses")


@pytest.mark.both_databases
def test_a_losing_move_that_the_coach_found_comes_back_later(clock, player, new_player):
    number, move, opening = a_losing_first_move("alaska")
    player.open("alaska", number)
    player.play([move])
    player.play([player.do("rewind")["hint"]])
    assert len(attempts_of(player)) == 1
    assert follow(player, player.get("/puzzle/alaska")).position != opening

    clock.set("2026-06-10T13:30Z")
    elsewhere = new_player()
    upload(elsewhere, player.get("/me/export").content)
    for each in (player, elsewhere):
        assert cards_of(follow(each, each.get("/puzzle/alaska")).position) == cards_of(opening)
        assert each.board.text_of("caveat").startswith("You lost a game from here.")
    assert player.play([move])["verdict"] == "unwinnable"
    assert follow(elsewhere, elsewhere.get("/puzzle/alaska")).position != opening


@pytest.mark.both_databases
def test_a_game_that_was_lost_without_help_comes_back_after_two_days_and_only_once(clock, player):
    number, move, opening = a_losing_first_move("alaska")
    player.open("alaska", number)
    player.play([move])
    player.do("restart")
    player.play([str(solve(opening, Budget(None, 5000)).moves[0])])
    clock.set("2026-06-11T12:00Z")
    assert follow(player, player.get("/puzzle/alaska")).position != opening
    assert not games_of(player)[0]["helped"]

    clock.set("2026-06-13T12:00Z")
    assert follow(player, player.get("/puzzle/alaska")).position == opening
    assert [game["helped"] for game in games_of(player) if game["deal"] == str(number)] == [True]
    assert follow(player, player.get("/puzzle/alaska")).position != opening
