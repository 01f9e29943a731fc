"""Working out a review in slices, so that its first findings can be shown while the rest fills in."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from cachetools import LRUCache

from ....rules import History, Move, Position, can_finish
from ...search_pool import Busy, Urgency
from ..analyst import Analyst
from ..assessment import Assessment
from ..intents import cursor_after_choice, through_draws
from ..plans import plan_line
from .causes import blockage_in
from .choices import choice_at, judge_choice, risky_step, stretches_with_unseen_cards
from .detours import detours_in
from .story import Moment, MomentKind, Story

REMEMBERED_REVIEWS = 64
# A request waits this long for more of the story. It leaves time to answer within a second.
PATIENCE_SECONDS = 0.5
MOST_DETOURS = 3
MOST_RISKS = 2
# A win is measured against the solver in this many parts, and a part is pointed out if it wastes so many moves.
PARTS_OF_A_WIN = 8
FEWEST_MOVES_WASTED = 5


class _Reviews(LRUCache[Hashable, "_Review"]):
    def popitem(self) -> tuple[Hashable, "_Review"]:
        """No one will read the rest of a review that is forgotten, so its searches stop."""
        key, review = super().popitem()
        review.task.cancel()
        return key, review


class Reviewer:
    """A review is kept only in this process. Another server works the same one out again."""

    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst
        self._reviews = _Reviews(REMEMBERED_REVIEWS)

    def _has_begun(self, history: History) -> bool:
        review = self._reviews.get(_key(history))
        return bool(review and not review.was_cut_short)

    async def story(self, history: History, waits: bool = True) -> Story:
        """What has been found about every step of a game, undone ones too. It stores nothing."""
        if not self._has_begun(history):
            self._reviews[_key(history)] = _Review(self._analyst, history)
            waits = True
        review = self._reviews[_key(history)]
        if waits:
            await asyncio.wait([review.task], timeout=PATIENCE_SECONDS)
        return review.story


def _key(history: History) -> Hashable:
    return history.game, history.deal, history.steps


class _Point(NamedTuple):
    """A step of a won game, with the solver's short win from there. That is empty if none was found."""

    history: History
    line: tuple[Move, ...]

    @property
    def length_of_win(self) -> int:
        return self.history.move_count + len(self.line)


class _Review:
    def __init__(self, analyst: Analyst, history: History) -> None:
        self._analyst = analyst
        self.story = Story()
        self.task = asyncio.create_task(self._work_through(history))

    @property
    def was_cut_short(self) -> bool:
        return self.task.done() and not self.story.is_complete

    async def _work_through(self, history: History) -> None:
        # With no room for its next slice it stops, and the next request for it begins again.
        with suppress(Busy):
            game = await asyncio.to_thread(history.at, len(history.steps))
            if game.position.won or can_finish(game.position):
                await self._review_win(game)
            else:
                await self._review_other(game)
            self._reach(100)

    def _reach(self, percent: int) -> None:
        self.story = self.story._replace(percent_done=percent)

    def _add(self, moment: Moment | None) -> None:
        if moment:
            self.story = self.story.with_moment(moment)

    async def _review_win(self, game: History) -> None:
        self.story = Story(Assessment(last_winnable=game.cursor, first_lost=-1, line=()))
        detours = await self._analyst.run(Urgency.BACKGROUND, detours_in, game)
        for detour in detours[:MOST_DETOURS]:
            self._add(detour)
        self._reach(10)
        await self._measure_against_solver(game)
        await self._look_for_risks(game)

    async def _measure_against_solver(self, game: History) -> None:
        cursors = sorted({game.cursor * part // PARTS_OF_A_WIN for part in range(PARTS_OF_A_WIN + 1)})
        points: list[_Point] = []
        history = game.at(0)
        for cursor in cursors:
            history = await asyncio.to_thread(history.at, cursor)
            point = await self._point_at(history)
            if point.line or history.position.won:
                points.append(point)
            if not cursor:
                self.story = self.story._replace(short_line=point.line)
            self._reach(10 + 40 * cursor // game.cursor)

        parts = [(start, end) for start, end in pairwise(points) if self._is_long_way(_part_of_win(start, end))]
        for start, end in sorted(parts, key=lambda part: -_part_of_win(*part).wasted):
            fork = await self._fork_between(start, end)
            if fork and self._is_long_way(long_way := _part_of_win(fork, end)):
                self._add(long_way)
                return

    def _is_long_way(self, part: Moment) -> bool:
        # What the detours in a part account for has been said already.
        detours = [each for each in self.story.moments if part.cursor <= each.cursor < part.cursor + part.moves]
        return part.wasted - sum(detour.wasted for detour in detours) >= FEWEST_MOVES_WASTED

    async def _fork_between(self, start: _Point, end: _Point) -> _Point | None:
        """The first point where the solver's move leads to a shorter win, as "Try again" would judge it."""
        point = start
        while point.history.cursor < end.history.cursor:
            history = point.history
            after_choice = await asyncio.to_thread(history.at, cursor_after_choice(history, history.cursor))
            played = await self._point_at(after_choice)
            if point.line and played.line and not self.story.moment_at(history.cursor):
                tried = await self._point_at(history.play(*through_draws(history.game, point.line)))
                if tried.line and tried.length_of_win < played.length_of_win:
                    return point
            point = played
        return None

    async def _point_at(self, history: History) -> _Point:
        return _Point(history, await self._short_win(history.position))

    async def _short_win(self, position: Position) -> tuple[Move, ...]:
        return (await self._analyst.solve_quickly(position, True, Urgency.BACKGROUND)).moves

    async def _review_other(self, game: History) -> None:
        self.story = Story(await self._analyst.assess_quickly(game), percent_done=10)
        assessment = await self._analyst.assess(game, Urgency.BACKGROUND)
        self.story = Story(assessment, percent_done=20)
        if assessment.losing_step is not None:
            await self._judge_losing_step(game, assessment.losing_step, assessment.line)
        self._reach(40)
        if assessment.first_lost >= 0:
            await self._look_for_cause(game, assessment.first_lost)
        self._reach(50)
        await self._look_for_risks(await asyncio.to_thread(game.at, max(0, assessment.last_winnable)))

    async def _judge_losing_step(self, game: History, cursor: int, known_win: tuple[Move, ...]) -> None:
        position = (await asyncio.to_thread(game.at, cursor)).position
        short_win = await self._short_win(position)
        plans = await asyncio.to_thread(plan_line, position, short_win or known_win)
        choice = await asyncio.to_thread(choice_at, game, cursor, [game.steps[cursor]])
        self._add(await self._analyst.run(Urgency.BACKGROUND, judge_choice, choice, tuple(plans.line)))

    async def _look_for_cause(self, game: History, first_lost: int) -> None:
        """A blockage lasts, so the first position that can be shown to have one is found by bisection."""

        async def blocked_at(cursor: int) -> Moment | None:
            position = (await asyncio.to_thread(game.at, cursor)).position
            blockage = await self._analyst.run(Urgency.BACKGROUND, blockage_in, position)
            return Moment(MomentKind.BLOCKED, cursor, blockage=blockage) if blockage else None

        earliest = await blocked_at(first_lost) or await blocked_at(game.cursor)
        unproven = first_lost
        while earliest and earliest.cursor - unproven > 1:
            middle = (unproven + earliest.cursor) // 2
            if blocked := await blocked_at(middle):
                earliest = blocked
            else:
                unproven = middle
        self._add(earliest)

    async def _look_for_risks(self, game: History) -> None:
        """The mistakes that the player got away with."""
        stretches = await self._analyst.work_out(stretches_with_unseen_cards, game)
        risks = []
        for done, stretch in enumerate(stretches):
            self._reach(50 + 50 * done // len(stretches))
            if risk := await self._analyst.run(Urgency.BACKGROUND, risky_step, stretch):
                risks.append(risk)
        risks.sort(key=lambda risk: -risk.comparison.gain / risk.comparison.decided if risk.comparison else 0)
        for risk in risks[:MOST_RISKS]:
            self._add(risk)


def _part_of_win(start: _Point, end: _Point) -> Moment:
    moves = end.history.move_count - start.history.move_count
    wasted = end.length_of_win - start.length_of_win
    return Moment(MomentKind.LONG_WAY, start.history.cursor, start.line, moves=moves, wasted=wasted)
