"""Judging a player's choices by what they could see when they made them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ....rules import DEAL, History, Move, Position, View, cards_seen, legal_moves
from ....rules.judge import play_unchecked
from ....rules.notation import moves_of
from ....rules.view import has_one_layout
from ....solver import Cancellation, Verdict, fair_advice
from ...session.seen import seen_along, with_turned_up
from ..guessing import FAIR_PLAN_BUDGET
from ..layouts import Sampler, compare, stand_in
from .story import Moment, MomentKind

SCREENING_LAYOUTS = 24
SCREENING_POSITIONS = 60_000
# A step is looked at more closely if it loses this many of those layouts.
SUSPICIOUS_LOSSES = 4
JUDGING_LAYOUTS = 100
JUDGING_POSITIONS = 400_000


class Choice(NamedTuple):
    """One step, with what the player had seen before it."""

    cursor: int
    view: View
    # The step's moves, up to the first that shows a new card.
    moves: tuple[Move, ...]


def choice_at(history: History, cursor: int, steps: Sequence[str]) -> Choice:
    """Playing these steps at a cursor of a game."""
    view = View.of(history.at(cursor).position, seen_along(history, cursor))
    return Choice(cursor, view, up_to_unseen_card(view, moves_of(steps)))


def up_to_unseen_card(view: View, line: Iterable[Move]) -> tuple[Move, ...]:
    """The start of a line that is the same in every layout."""
    position = stand_in(view)
    unseen = set(view.unseen_cards)
    moves = []
    for move in line:
        moves.append(move)
        position = play_unchecked(position, move)
        if not unseen.isdisjoint(cards_seen([position])):
            break
    return tuple(moves)


def stretches_with_unseen_cards(history: History) -> list[tuple[Choice, ...]]:
    """The game so far, cut after each step that shows a new card. Stretches with no real choice are left out."""
    return [stretch for stretch in _stretches(history) if any(map(_is_real, stretch))]


def _is_real(choice: Choice) -> bool:
    """A mere deal is none, unless it spends a draw while a card could be played."""
    game = choice.view.game
    if choice.moves != (DEAL,):
        return True
    return game.deal_is_a_draw and not game.stock_rule.cycles and len(legal_moves(stand_in(choice.view))) > 1


def _stretches(history: History) -> Iterator[tuple[Choice, ...]]:
    positions = history.positions()
    seen = seen_along(history, 0)
    stretch: list[Choice] = []
    for cursor, step in enumerate(history.steps[: history.cursor]):
        view = View.of(positions[cursor], seen)
        if has_one_layout(view):
            break
        stretch.append(Choice(cursor, view, up_to_unseen_card(view, moves_of([step]))))
        seen_before = seen
        seen = with_turned_up(seen, positions[cursor], positions[cursor + 1])
        if seen != seen_before:
            yield tuple(stretch)
            stretch = []
    yield tuple(stretch)


def risky_step(stretch: tuple[Choice, ...], cancellation: Cancellation) -> Moment | None:
    """The mistake in a stretch that did not lose the game, if it has one."""
    sampler = Sampler(SCREENING_POSITIONS * stretch[0].view.game.decks, cancellation)
    layouts = sampler.layouts(stretch[0].view, SCREENING_LAYOUTS)
    losing_steps = [_losing_step(layout, stretch, sampler) for layout in layouts]
    suspect = max(stretch, key=losing_steps.count)
    if losing_steps.count(suspect) < SUSPICIOUS_LOSSES:
        return None
    moment = judge_choice(suspect, (), cancellation)
    return moment if moment.kind is MomentKind.MISTAKE else None


def _losing_step(layout: Position, stretch: tuple[Choice, ...], sampler: Sampler) -> Choice | None:
    def verdict_after(steps: int) -> Verdict:
        return sampler.verdict(layout, [move for choice in stretch[:steps] for move in choice.moves])

    winnable, lost = 0, len(stretch)
    if verdict_after(lost) is not Verdict.UNWINNABLE or verdict_after(winnable) is not Verdict.WINNABLE:
        return None
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        if verdict_after(middle) is Verdict.UNWINNABLE:
            lost = middle
        else:
            winnable = middle
    return stretch[winnable]


def judge_choice(choice: Choice, winning_line: tuple[Move, ...], cancellation: Cancellation) -> Moment:
    """What a step would be if it lost the game. `winning_line`, if any, wins instead as the cards really lie.

    The step is set against whole plans, which end by showing a card. A single move that only waits would keep every
    win that hindsight can find, and so make any real choice look bad.
    """
    view = choice.view
    true_plan = up_to_unseen_card(view, winning_line)
    if has_one_layout(view):
        return Moment(MomentKind.MISTAKE, choice.cursor, true_plan)

    candidates = fair_advice(view, FAIR_PLAN_BUDGET, cancellation, odds=False).candidates
    plans = [plan for plan in dict.fromkeys([true_plan, *(each.plan for each in candidates[:2])]) if plan]
    sampler = Sampler(JUDGING_POSITIONS * view.game.decks, cancellation)
    comparisons = dict(zip(plans, compare(view, choice.moves, plans, sampler, JUDGING_LAYOUTS), strict=True))
    # The plan that really wins comes first, since it is the one to show if it was clearly better too.
    for plan, comparison in comparisons.items():
        if comparison.is_other_clearly_better:
            return Moment(MomentKind.MISTAKE, choice.cursor, plan, comparison)
    reliable = [comparison for comparison in comparisons.values() if comparison.is_reliable]
    if not reliable:
        return Moment(MomentKind.TURNING_POINT, choice.cursor, true_plan)
    return Moment(MomentKind.BAD_LUCK, choice.cursor, true_plan, max(reliable, key=lambda each: each.gain))


def is_clearly_better(tried: Choice, first_played: Choice, cancellation: Cancellation) -> bool:
    sampler = Sampler(JUDGING_POSITIONS // 2, cancellation)
    (comparison,) = compare(tried.view, first_played.moves, [tried.moves], sampler, JUDGING_LAYOUTS)
    return comparison.is_other_clearly_better
