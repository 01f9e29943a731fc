import pytest

from app.rules import GAMES, Move
from app.rules.replays import BadReplay, decode_replay, encode_replay
from tests.support.wins import winning_line

YUKON = GAMES["yukon"]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_comes_back_from_under_a_character_a_move(game):
    deal, line = winning_line(game)
    code = encode_replay(GAMES[game], deal, list(map(Move.parse, line)))
    assert decode_replay(GAMES[game], deal, code).steps == tuple(line)
    assert len(code) < len(line)


def test_a_code_keeps_its_meaning():
    assert decode_replay(YUKON, 2, "AQADuTAF6Eg").steps == ("t4-f", "t5-t1x5", "t4-f")


def test_every_cut_and_every_changed_character_is_noticed():
    deal, line = winning_line("yukon")
    code = encode_replay(YUKON, deal, list(map(Move.parse, line)))
    changed = [code[:at] + other + code[at + 1 :] for at in range(len(code)) for other in "Ab-æ" if other != code[at]]
    for number, text in [
        (deal + 1, code),
        *((deal, each) for each in [*changed, *(code[:at] for at in range(len(code)))]),
    ]:
        with pytest.raises(BadReplay):
            decode_replay(YUKON, number, text)
