from functools import reduce
from itertools import product

import pytest

from app.rules import (
    GAMES,
    Position,
    Reason,
    Refused,
    Status,
    can_finish,
    deal,
    finishing_moves,
    legal_moves,
    play,
    status,
)
from tests.support.endgames import endgame

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
CLUBS = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C"


def refusal(position, move):
    with pytest.raises(Refused) as refused:
        play(position, move)
    return refused.value


@pytest.mark.parametrize(
    ("number", "row"),
    [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (617, "7D AD 5C 3S 5S 8C 2D AH"), (11982, "AH AS 4H AC 2D 6S TS JS")],
)
def test_freecell_deals_are_microsofts(number, row):
    assert " ".join(column[0] for column in deal(GAMES["freecell"], number).columns) == row


@pytest.mark.parametrize(("cells", "gaps", "to_gap"), list(product(range(5), range(7), [False, True])))
def test_a_freecell_run_may_be_as_long_as_the_limit_and_no_longer(cells, gaps, to_gap):
    limit = (cells + 1) * 2**gaps
    full_cells = [f"c{number + 1}: {number + 2}D" for number in range(4 - cells)]
    full_columns = [f"t{number + 3}: {number + 2}C" for number in range(6 - gaps)]
    # No run is longer than twelve, so a higher limit shows only in that all twelve may move.
    for size in {min(limit, 12), min(limit + 1, 12)}:
        target = [] if to_gap else [f"t2: {(['KS', *RUN])[12 - size]}/2"]
        position = Position.parse(
            GAMES["freecell"], " | ".join([f"t1: {' '.join(RUN)}", *target, *full_cells, *full_columns])
        )
        move = f"t1-t2x{size}".removesuffix("x1")
        assert (move in map(str, legal_moves(position))) == (size <= limit)
        if size <= limit:
            assert play(position, move)["t2"][-size:] == tuple(RUN[-size:])
        else:
            assert (refusal(position, move).reason, refusal(position, move).limit) == (Reason.RUN_TOO_LONG, limit)


def test_draw_three_takes_what_is_left_and_the_waste_turns_over_in_order():
    start = Position.parse(GAMES["klondike-3"], "s: 2C 3C 4C 5C")
    assert str(play(start, "deal")) == "s: 2C | w: 5C 4C 3C"
    assert str(reduce(play, ["deal"] * 2, start)) == "w: 5C 4C 3C 2C"
    assert reduce(play, ["deal"] * 3, start) == start


@pytest.mark.parametrize(
    ("game", "position", "move", "reason"),
    [
        ("klondike", "t1: 5C", "deal", Reason.STOCK_EMPTY),
        ("klondike", "t1: 5C | w: 2C", "t1-w", Reason.PILE_TAKES_NO_CARDS),
        ("klondike", "t1: 5C | s: 4H", "s-t1", Reason.FACE_DOWN),
        ("klondike", "t1: 5C | w: 4H 3S", "w-t1x2", Reason.ONE_CARD_ONLY),
        ("freecell", "t1: 7C QH | t2: 8D", "t1-t2x2", Reason.NOT_A_RUN),
        ("freecell", "t1: 7C | c1: 8D", "t1-c1", Reason.CELL_HOLDS_ONE),
        ("spider", "t1: 7C 6H | t2: 8D", "t1-t2x2", Reason.NOT_A_RUN),
        ("spider", "t1: AC", "t1-f", Reason.HOME_WHOLE_RUNS_ONLY),
        ("spider", f"t1: {CLUBS} | s: 2H", "deal", Reason.DEAL_NEEDS_FULL_COLUMNS),
        ("spider", "t1: 5C | t2: 4C | s: 2H", "deal", Reason.TOO_FEW_TO_DEAL),
    ],
)
def test_refusals(game, position, move, reason):
    assert refusal(Position.parse(GAMES[game], position), move).reason is reason


def test_spider_is_stuck_when_the_columns_can_never_be_filled():
    assert status(Position.parse(GAMES["spider"], "t1: 5C | t2: 4C | s: 2H")) is Status.STUCK


def test_a_finished_run_leaves_with_its_move_and_turns_up_what_it_lay_on():
    after = play(Position.parse(GAMES["spider"], f"t1: <5H> {CLUBS} | t2: AC"), "t2-t1")
    assert (after["t1"], after.hidden[0], after["f1"][0], after["f1"][-1]) == (("5H",), 0, "AC", "KC")


def test_a_dealt_card_can_finish_a_run():
    others = " | ".join(f"t{number}: {number % 8 + 2}H" for number in range(2, 11))
    assert play(Position.parse(GAMES["spider"], f"t1: {CLUBS} | {others} | s: AC"), "deal")["f1"][-1] == "KC"


@pytest.mark.parametrize(
    ("game", "piles", "offered"),
    [
        ("klondike", "t1: KH | s: QH JH | w: TH", True),
        ("klondike-3", "s: KH TH JH QH", True),
        ("klondike-3", "s: KH JH QH", False),
        ("freecell", "t1: KH | c1: QH", True),
        ("spider-1", f"t1: {CLUBS} | t2: AC", True),
        ("spider-1", f"t1: AC {CLUBS}", False),
    ],
)
def test_finish(game, piles, offered):
    position = endgame(GAMES[game], piles)
    line = finishing_moves(position)
    assert reduce(play, line or [], position).won == bool(line) == can_finish(position) == offered
