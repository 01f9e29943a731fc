import pytest

from app.rules import (
    GAMES,
    Move,
    Position,
    Reason,
    Refused,
    Status,
    UnreadableMove,
    deal,
    moves_by_card,
    play,
    sensible_moves,
    status,
)
from tests.support.wins import winning_line


@pytest.mark.parametrize(
    ("game", "before", "move", "after"),
    [
        ("yukon", "t1: <2S> 7C QH 6D | t2: 8D", "t1-t2x3", "t1: 2S | t2: 8D 7C QH 6D"),
        ("yukon", "t1: 3C KH 4S", "t1-t2x2", "t1: 3C | t2: KH 4S"),
        ("yukon", "t1: 3C | f2: AH 2H", "fH-t1", "t1: 3C 2H | f2: AH"),
        ("yukon", "t1: <9D> AD", "t1-f", "t1: 9D | f4: AD"),
        ("alaska", "t1: TC | t2: 9C", "t1-t2", "t2: 9C TC"),
        ("alaska", "t1: 8C | t2: 9C", "t1-t2", "t2: 9C 8C"),
        ("double-yukon", "t1: 2C | f3: AH | f4: AH/2 2H", "fH-t1", "t1: 2C AH | f4: AH/2 2H"),
        ("double-yukon", "t1: 2H/2 | f3: AH 2H | f4: AH/2", "t1-f", "f3: AH 2H | f4: AH/2 2H/2"),
        ("beleaguered-castle", "t1: 9H | t2: TD", "t1-t2", "t2: TD 9H"),
        ("castle", "t1: JH | t2: TD", "t1-t2", "t2: TD JH"),
    ],
)
def test_what_a_move_does(game, before, move, after):
    assert str(play(Position.parse(GAMES[game], before), move)) == after


@pytest.mark.parametrize(
    ("game", "position", "move", "reason"),
    [
        ("yukon", "t1: 7C | t2: 9D", "t1-t2", Reason.WRONG_RANK),
        ("yukon", "t1: 7C | t2: 8S", "t1-t2", Reason.WRONG_SUIT),
        ("russian", "t1: 7C | t2: 8D", "t1-t2", Reason.WRONG_SUIT),
        ("alaska", "t1: KC | t2: AC", "t1-t2", Reason.WRONG_RANK),
        ("yukon", "t1: QC", "t1-t2", Reason.GAP_NEEDS_KING),
        ("yukon", "t1: <KC> 2D", "t1-t2x2", Reason.FACE_DOWN),
        ("yukon", "t1: KC", "t1-t2x2", Reason.NOT_ENOUGH_CARDS),
        ("yukon", "t1: KC", "t1-t1", Reason.SAME_PILE),
        ("yukon", "t1: KC", "t1-t8", Reason.NO_SUCH_PILE),
        ("yukon", "t1: KC", "w-t2", Reason.NO_SUCH_PILE),
        ("yukon", "t1: 2C", "t1-f", Reason.HOME_OUT_OF_ORDER),
        ("yukon", "t1: AC 2C", "t1-fx2", Reason.HOME_ONE_AT_A_TIME),
        ("yukon", "t1: 2C", "deal", Reason.NO_STOCK),
        ("castle", "t1: 9C 8C | t2: TC", "t1-t2x2", Reason.ONE_CARD_ONLY),
        ("castle", "t1: 2C | f2: AH", "fH-t1", Reason.NO_TAKING_BACK),
        ("beleaguered-castle", "t1: JH | t2: TD", "t1-t2", Reason.WRONG_RANK),
    ],
)
def test_each_refusal_names_its_rule(game, position, move, reason):
    with pytest.raises(Refused) as refusal:
        play(Position.parse(GAMES[game], position), move)
    assert refusal.value.reason is reason


@pytest.mark.parametrize("text", ["", "t1", "t1-", "t0-t1", "t1-t2x0", "t1-f1", "f-t1", "t1-t2+t2-t1", "t\u0661-t2"])
def test_unreadable_is_not_the_same_as_illegal(text):
    with pytest.raises(UnreadableMove):
        Move.parse(text)


@pytest.mark.parametrize("game", GAMES)
def test_a_winning_line_wins_and_leaves_no_move(game):
    number, line = winning_line(game)
    position = deal(GAMES[game], number)
    for move in line:
        assert status(position) is Status.PLAYING
        position = play(position, move)
    assert status(position) is Status.WON
    assert moves_by_card(position) == {}
    with pytest.raises(Refused, match="GAME_WON"):
        play(position, "fH-t1")


def test_no_move_left_is_stuck():
    assert status(Position.parse(GAMES["russian"], "t1: <AS> 5H | t2: 9C")) is Status.STUCK


@pytest.mark.parametrize(
    ("game", "position", "card", "sensible"),
    [
        ("yukon", "t1: 2C KH", "KH", "t1-t2"),
        ("yukon", "t1: KH 2C", "KH", ""),
        ("yukon", "t1: AH | t2: 2C", "AH", "t1-f t1-t2"),
        ("yukon", "t1: 2C | f2: AH", "AH", ""),
        ("castle", "t1: 9C 5H | t2: 6D", "5H", "t1-t2 t1-t3"),
    ],
)
def test_sensible_moves(game, position, card, sensible):
    position = Position.parse(GAMES[game], position)
    assert [str(move) for move in sensible_moves(position, moves_by_card(position)[card])] == sensible.split()
