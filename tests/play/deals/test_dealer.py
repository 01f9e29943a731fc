import time
from unittest.mock import Mock

from app.play.deals.dealer import KEPT_READY, Dealer
from app.play.deals.grades import DealKind
from app.play.search_pool import Urgency
from app.rules import GAMES, deal
from app.solver import Cancellation, solve
from tests.support.coroutines import run
from tests.support.grades import grade


def test_deals_are_made_ready_and_then_there_is_nothing_to_do(pool):
    game = GAMES["russian"]
    dealer = Dealer(pool)
    number, kind, _ = run(dealer.new_deal(game, DealKind.HARD))
    assert (kind, grade(game, number), solve(deal(game, number)).verdict) == (DealKind.HARD, DealKind.HARD, "winnable")
    deadline = time.monotonic() + 60
    while pool.slow.next_chore() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert pool.slow.next_chore() is None
    pool.close()
    assert [run(dealer.new_deal(game, DealKind.HARD)).kind for _ in range(KEPT_READY)] == [DealKind.HARD] * KEPT_READY
    assert [run(dealer.new_deal(game, DealKind.HARD)).kind for _ in range(KEPT_READY + 1)] == [
        *[DealKind.WINNABLE] * KEPT_READY,
        DealKind.ANY,
    ]


def test_a_deal_whose_grading_was_cancelled_is_not_kept(pool, monkeypatch):
    monkeypatch.setattr("app.play.deals.dealer.is_proven_winnable", lambda *_: True)
    pool.close()
    game = GAMES["freecell"]
    dealer = Dealer(pool)
    dealer.keep_ready(game, DealKind.WINNABLE)
    cancellation = Cancellation()
    cancellation.cancel()
    pool.slow.next_chore()(cancellation)
    assert run(dealer.new_deal(game, DealKind.WINNABLE)).kind is DealKind.ANY
    pool.slow.next_chore()(Cancellation())
    assert run(dealer.new_deal(game, DealKind.WINNABLE)).kind is DealKind.WINNABLE


def test_each_try_is_a_quick_job_of_its_own(pool, monkeypatch):
    verdicts = iter([False, False, True])
    monkeypatch.setattr("app.play.deals.dealer.is_proven_winnable", lambda *_: next(verdicts))
    monkeypatch.setattr(Dealer, "_next_chore", lambda _: None)
    monkeypatch.setattr(pool, "run", Mock(wraps=pool.run))
    game = GAMES["freecell"]
    assert run(Dealer(pool).new_deal(game, DealKind.WINNABLE)).kind is DealKind.WINNABLE
    assert [call.args[-1] for call in pool.run.call_args_list] == [Urgency.QUICK] * 3


def games_searched_until_idle(pool, monkeypatch):
    """Does the closed pool's chores here, with every deal winnable at once."""
    proof = Mock(return_value=True)
    monkeypatch.setattr("app.play.deals.dealer.is_proven_winnable", proof)
    monkeypatch.setattr("app.play.deals.dealer.score_deal", lambda *_: 1.0)
    while chore := pool.slow.next_chore():
        chore(Cancellation())
    return [call.args[0].id for call in proof.call_args_list]


def test_deals_are_kept_ready_only_for_games_that_someone_plays(pool, monkeypatch):
    pool.close()
    dealer = Dealer(pool)
    dealer.keep_ready(GAMES["spider"], DealKind.ANY)
    run(dealer.new_deal(GAMES["klondike"], DealKind.ANY))
    assert games_searched_until_idle(pool, monkeypatch) == []

    dealer.keep_ready(GAMES["yukon"], DealKind.WINNABLE)
    assert games_searched_until_idle(pool, monkeypatch) == ["yukon"] * KEPT_READY
    dealer.keep_ready(GAMES["yukon"], DealKind.WINNABLE)
    assert games_searched_until_idle(pool, monkeypatch) == []

    assert run(dealer.new_deal(GAMES["yukon"], DealKind.WINNABLE)).kind is DealKind.WINNABLE
    run(dealer.new_deal(GAMES["castle"], DealKind.WINNABLE))
    assert sorted(games_searched_until_idle(pool, monkeypatch)) == ["castle"] * KEPT_READY + ["yukon"]
