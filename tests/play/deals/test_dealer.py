import time

from app.play.deals.dealer import KEPT_READY, Dealer
from app.play.deals.grades import DealKind, grade
from app.rules import GAMES, deal
from app.solver import solve
from tests.support.coroutines import run


def test_deals_are_made_ready_and_then_there_is_nothing_to_do(pool):
    game = GAMES["russian"]
    dealer = Dealer(pool, [game])
    number, kind = run(dealer.new_deal(game, DealKind.HARD))
    assert (kind, grade(game, number), solve(deal(game, number)).verdict) == (DealKind.HARD, DealKind.HARD, "winnable")
    deadline = time.monotonic() + 60
    while pool.next_chore() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert pool.next_chore() is None
    pool.close()
    assert [run(dealer.new_deal(game, DealKind.HARD))[1] for _ in range(KEPT_READY)] == [DealKind.HARD] * KEPT_READY
    assert [run(dealer.new_deal(game, DealKind.HARD))[1] for _ in range(KEPT_READY + 1)] == [
        *[DealKind.WINNABLE] * KEPT_READY,
        DealKind.ANY,
    ]
