import json
import os
import pty
import re
import subprocess
import sys
from functools import reduce

import pytest

from app.rules import GAMES, deal, play
from tests.support.servers import run_kabal


def test_json_is_a_line_for_each_deal_with_moves_that_lead_to_its_outcome():
    output = run_kabal("simulate", "yukon", "1..3", "7", "--seconds", "0.05", "--json").stdout
    lines = list(map(json.loads, output.splitlines()))
    assert [line["deal"] for line in lines] == ["1", "2", "3", "7"]
    for line in lines:
        assert set(line) == {"game", "deal", "won", "moves", "cpu_seconds"}
        assert reduce(play, line["moves"], deal(GAMES["yukon"], int(line["deal"]))).won is line["won"]


def test_one_deal_prints_its_moves():
    lines = run_kabal("simulate", "freecell", "1", "--seconds", "0.2").stdout.splitlines()
    assert lines[0].startswith(f"FreeCell 1 was won in {len(lines) - 1} moves")


def test_a_game_that_is_given_up_says_whether_a_win_was_left():
    assert "given up after 0 moves, with no win left" in run_kabal("simulate", "russian", "6").stdout


def test_a_range_ends_with_the_share_won():
    *deals, last = run_kabal("simulate", "klondike", "1..4", "--seconds", "0.05").stdout.splitlines()
    wins = sum("was won" in line for line in deals)
    assert last == f"4 deals: {wins} won ({wins / 4:.1%})"


def test_a_terminal_shows_progress_while_the_results_go_to_a_file():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "app", "simulate", "yukon", "1..2", "--seconds", "0.05", "--json"]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    shown = os.read(screen, 1 << 16).decode()
    os.close(screen)
    os.close(terminal)
    assert re.search(r"Yukon.*\d+%", shown)
    assert [json.loads(line)["deal"] for line in result.stdout.splitlines()] == ["1", "2"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("poker 1", "no game 'poker'"), ("yukon 9..1", "backwards"), ("yukon 1 --seconds 0", "above zero")],
)
def test_bad_arguments_get_one_line(arguments, cause):
    result = run_kabal("simulate", *arguments.split())
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert cause in result.stderr
