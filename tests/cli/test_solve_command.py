import json
from functools import reduce

import pytest

from app.rules import GAMES, deal, play
from app.rules.boards import write_board
from tests.support.servers import run_kabal


def test_json_is_a_line_for_each_deal():
    output = run_kabal("solve", "freecell", "1..2", "11,982", "--seconds", "20", "--json").stdout
    lines = list(map(json.loads, output.splitlines()))
    assert [(line["deal"], line["verdict"]) for line in lines] == [
        ("1", "winnable"),
        ("2", "winnable"),
        ("11982", "unwinnable"),
    ]
    assert set(lines[0]) == {"game", "deal", "verdict", "moves", "cpu_seconds"}
    assert reduce(play, lines[0]["moves"], deal(GAMES["freecell"], 1)).won


def test_one_deal_prints_a_line_to_follow():
    lines = run_kabal("solve", "yukon", "2").stdout.splitlines()
    assert lines[0].startswith(f"Yukon 2 can be won in {len(lines) - 1} moves")
    assert lines[1].split(maxsplit=2) == ["1.", "t4-f", "Ace of spades to the foundation"]


def test_short_gives_a_shorter_win_in_the_same_form():
    first, short = (
        json.loads(run_kabal("solve", "klondike", "2", "--seconds", "0.3", "--json", *flags).stdout)
        for flags in ([], ["--short"])
    )
    assert set(short) == set(first)
    assert len(short["moves"]) < len(first["moves"])
    assert reduce(play, short["moves"], deal(GAMES["klondike"], 2)).won


def test_a_range_ends_with_the_shares():
    last = run_kabal("solve", "russian", "11..20").stdout.splitlines()[-1]
    assert last == "10 deals: 1 won (10.0%), 9 lost (90.0%), 0 undecided (0.0%)"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("poker 1", "no game 'poker'"),
        ("yukon 9..1", "backwards"),
        ("yukon 1..x", "not a whole number"),
        ("yukon 1 --seconds 0", "above zero"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    result = run_kabal("solve", *arguments.split())
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_board_is_solved_from_a_file(tmp_path, encoding):
    opening = deal(GAMES["freecell"], 2)
    (tmp_path / "board.txt").write_text(write_board(opening).replace("S", "♠"), encoding)
    result = run_kabal("solve", "freecell", "--board", str(tmp_path / "board.txt"), "--json")
    assert reduce(play, json.loads(result.stdout)["moves"], opening).won
    assert result.stderr == "Your board was read with a column on each line.\n"


def test_a_board_comes_from_standard_input_and_its_faults_are_named():
    board = write_board(deal(GAMES["yukon"], 2))
    assert run_kabal("solve", "yukon", "--board", "-", typed=board).stdout.startswith("This Yukon board can be won in")
    for arguments, typed, cause in (
        (["-"], board.replace("8D", "QD"), "missing: 8D"),
        (["-"], board.replace("QD", "??").replace("QC", "??"), "2 cards of the board are unknown"),
        (["no-such-file"], "", "cannot read no-such-file"),
        (["-", "2"], board, "either deal numbers or --board"),
    ):
        result = run_kabal("solve", "yukon", "--board", *arguments, typed=typed)
        assert (result.returncode > 0, result.stdout, cause in result.stderr) == (True, "", True)
