import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import reduce
from itertools import accumulate

import pytest

from app.rules import DEAL, GAMES, STOCK, Move, View, cards_seen, deal, play
from app.solver import Budget, Cancellation, Samples, fair_advice, simulate
from tests.solver.new_games import NEW_GAMES
from tests.support.endgames import endgame, narrowed
from tests.support.unseen import HIDING_GAMES, positions_along_a_win, with_unseen_shuffled

SMALL = Budget(None, 15_000)
TWO_COLUMNS = narrowed(GAMES["russian"], 2)


def advice_for(position, seen=(), budget=SMALL, **options):
    return replace(fair_advice(View.of(position, seen), budget, **options), cpu_seconds=0)


def moments(game, chance, count):
    """Positions from the first half of a win, each with the cards that have shown by then."""
    positions = positions_along_a_win(game)
    indexes = [0, *chance.sample(range(1, len(positions) // 2), count - 1)]
    return [(positions[index], cards_seen(positions[: index + 1])) for index in indexes]


@pytest.mark.parametrize("game", HIDING_GAMES)
def test_shuffling_the_unseen_cards_changes_no_answer(game):
    chance = random.Random(game)
    for position, seen in moments(game, chance, 8):
        seed = chance.randrange(2**64)
        answer = advice_for(position, seen, seed=seed)
        assert answer.positions > 0
        for _ in range(2):
            assert advice_for(with_unseen_shuffled(position, seen, chance), seen, seed=seed) == answer


@pytest.mark.parametrize("game", HIDING_GAMES)
def test_every_plan_can_be_played_wherever_the_unseen_cards_lie(game):
    chance = random.Random(game)
    plans = 0
    for position, seen in moments(game, chance, 8):
        for candidate in advice_for(position, seen).candidates:
            layout = with_unseen_shuffled(position, seen, chance)
            *_, before_last_move, _ = accumulate(candidate.plan, play, initial=layout)
            assert before_last_move.hidden == layout.hidden
            plans += 1
    assert plans >= 8


def test_one_view_and_seed_give_one_answer_on_any_thread():
    openings = [deal(GAMES[game], 3) for game in HIDING_GAMES]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(advice_for, openings)) == list(map(advice_for, openings))


def test_the_seed_chooses_the_layouts():
    opening = deal(GAMES["yukon"], 3)
    assert len({advice_for(opening, seed=seed).samples for seed in (0, 1, 2, -1, 2**70 + 5)}) > 1


def test_every_candidate_is_tried_in_the_same_layouts():
    advice = advice_for(deal(GAMES["yukon"], 3), budget=Budget(None, 100_000))
    all_samples = [advice.samples, *(candidate.samples for candidate in advice.candidates)]
    assert len(advice.candidates) > 1
    assert len({samples.won + samples.lost + samples.undecided for samples in all_samples}) == 1
    assert all(0 < candidate.samples.won <= advice.samples.won for candidate in advice.candidates)


def test_the_share_is_that_of_the_layouts_with_a_win():
    """The king of hearts goes home. If the ten lies beneath it the game is won, and if the jack does it is stuck."""
    position = endgame(TWO_COLUMNS, "t1: <TS> QS KS | t2: <JS> KH")
    (candidate,) = advice_for(position, budget=Budget(None)).candidates
    assert (str(candidate.move), candidate.samples) == ("t2-f", Samples(won=500, lost=500))


def test_undecided_layouts_count_for_neither_side():
    assert Samples(won=1, lost=3, undecided=9).share == 0.25
    assert Samples(undecided=9).share is None


def test_it_goes_through_an_unseen_stock_before_it_chooses():
    assert advice_for(deal(GAMES["klondike-3"], 1)).plan == (DEAL,) * 8


def test_it_uses_a_stock_that_it_has_seen():
    opening = deal(GAMES["klondike-3"], 1)
    assert reduce(play, advice_for(opening, opening[STOCK]).plan, opening).hidden != opening.hidden


def test_a_waste_that_is_out_of_step_is_drawn_a_step_at_a_time():
    position = endgame(GAMES["klondike-3"], "t1: <KH> KC | w: TS | s: JS QS KS KD")
    assert {candidate.plan for candidate in advice_for(position).candidates} == {(Move.parse("w-f"),), (DEAL,)}


def test_with_nothing_unseen_the_plan_is_a_whole_win():
    opening = deal(GAMES["freecell"], 1)
    advice = advice_for(opening)
    assert reduce(play, advice.plan, opening).won
    assert advice.samples.share == 1


def test_a_position_that_is_stuck_has_no_move_and_no_winning_layout():
    advice = advice_for(endgame(TWO_COLUMNS, "t1: <TS> <JS> QS | t2: <KS> <QH> KH"))
    assert (advice.move, advice.plan, advice.samples.share) == (None, (), 0)


@pytest.mark.parametrize("game", ["yukon", "spider"])
def test_it_keeps_near_its_budget_of_positions(game):
    assert 50_000 <= advice_for(deal(GAMES[game], 1), budget=Budget(None, 50_000)).positions < 55_000


def test_it_has_a_move_even_when_cancelled_or_given_almost_nothing():
    view = View.of(deal(GAMES["yukon"], 1))
    cancellation = Cancellation()
    cancellation.cancel()
    for advice in (fair_advice(view, Budget(None), cancellation), fair_advice(view, Budget(None, 1))):
        assert advice.move
        assert advice.samples.share is None


def test_too_little_memory_gives_no_advice():
    assert advice_for(deal(GAMES["yukon"], 1), budget=Budget(None, 1000, megabytes=1)).candidates == ()


def test_it_refuses_to_be_shown_a_whole_position():
    with pytest.raises(TypeError, match=r"View\.of"):
        fair_advice(deal(GAMES["yukon"], 1))


def test_a_game_whose_time_is_up_gets_a_real_look_before_it_is_given_up(monkeypatch):
    budgets = []

    def recording_advice(view, budget, *arguments, **options):
        budgets.append(budget.seconds)
        return fair_advice(view, budget, *arguments, **options)

    monkeypatch.setattr("app.solver.simulation.fair_advice", recording_advice)
    assert not simulate(deal(GAMES["freecell"], 11982), 1e-6).won
    assert budgets == [0.002, 0.05]


def test_a_view_with_cards_missing_is_an_error():
    view = View.of(deal(GAMES["yukon"], 1))
    with pytest.raises(ValueError, match="exactly the cards"):
        fair_advice(replace(view, piles=((), *view.piles[1:])))


@pytest.mark.parametrize("game", [*GAMES.values(), *NEW_GAMES], ids=lambda game: game.id)
def test_a_simulated_game_replays_to_its_outcome(game):
    opening = deal(game, 2)
    simulation = simulate(opening, 0.05)
    assert reduce(play, simulation.moves, opening).won == simulation.won


@pytest.mark.parametrize("game", ["yukon", "klondike", "spider-1"])
def test_it_wins_deals_without_undo(game):
    def is_won(position):
        seen = set()
        while plan := advice_for(position, seen, Budget(None, 4000), odds=False).plan:
            positions = list(accumulate(plan, play, initial=position))
            seen |= cards_seen(positions)
            position = positions[-1]
        return position.won

    assert sum(is_won(deal(GAMES[game], number)) for number in range(1, 21)) >= 8
