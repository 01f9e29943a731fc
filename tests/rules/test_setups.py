import pytest

from app.rules import GAMES, History, View, deal
from app.rules.replays import decode_replay, encode_replay
from app.rules.setup_codes import BadSetup, _encode, as_named, decode_setup, parse_start, setup_from, with_checksum
from app.rules.setups import Difficulty, PuzzleLabel, Theme
from tests.support.wins import winning_line

YUKON = GAMES["yukon"]
OPENING = deal(YUKON, 2)
CODE = setup_from(OPENING).code


def test_a_history_and_a_replay_start_from_a_setup():
    number, line = winning_line("yukon")
    setup = setup_from(deal(YUKON, number))
    won = History.start(YUKON, setup).play(*line)
    assert won.position.won
    assert won.undo().position == setup.position
    assert decode_replay(YUKON, setup, encode_replay(YUKON, setup, won.last_step)).position.won


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_code_is_short_and_only_letters_and_digits(game):
    code = setup_from(deal(game, 1)).code
    assert code.isalnum()
    assert len(code) <= 62 * game.decks


def test_a_code_that_is_cut_or_altered_or_for_another_game_is_refused():
    altered = [CODE[:at] + ("0" if CODE[at] != "0" else "1") + CODE[at + 1 :] for at in range(len(CODE))]
    for code in [*altered, *(CODE[:length] for length in range(len(CODE))), CODE.lower(), CODE + "0"]:
        with pytest.raises(BadSetup):
            decode_setup(YUKON, code)
    with pytest.raises(BadSetup):
        decode_setup(GAMES["russian"], CODE)


def test_a_later_version_is_told_from_damage():
    with pytest.raises(BadSetup) as error:
        decode_setup(YUKON, with_checksum(YUKON, "p2" + CODE[2:-5]))
    assert error.value.newer


def test_a_code_that_was_made_by_hand_cannot_hold_what_the_game_cannot_have():
    all_face_down = OPENING.__class__(YUKON, OPENING.piles, tuple(map(len, OPENING.columns)))
    for code in (_encode(all_face_down, None), with_checksum(YUKON, CODE[:-5] + "0"), with_checksum(YUKON, "p1")):
        with pytest.raises(BadSetup):
            decode_setup(YUKON, code)


def test_a_puzzle_keeps_its_label_in_its_code():
    label = PuzzleLabel(Theme.DIG, Difficulty.HARD)
    assert parse_start(YUKON, f"{setup_from(OPENING, label)}.").puzzle == label


def test_naming_a_card_moves_only_made_up_cards_and_the_last_one_follows():
    setup = setup_from(View.of(OPENING))
    places = [(name, index) for name in YUKON.column_names for index in range(OPENING.face_down(name))]
    for name, index in places[:-1]:
        assert setup.position[name][index] in setup.made_up
        setup = setup.naming(setup.position[name][index], OPENING[name][index])
        assert as_named(setup).position == setup.position
    assert (setup.position, setup.made_up) == (OPENING, frozenset())
    assert str(setup) == str(setup_from(View.of(OPENING)))
