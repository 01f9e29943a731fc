"""A deal as it has been played: its steps, and a cursor that undo and redo move."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Self

from .cards import Card
from .dealing import deal
from .finishing import finishing_moves
from .game import Game
from .homeward import line_home
from .judge import play, play_unchecked
from .landmarks import SHORT_REPLAY, Landmarks
from .notation import JOINER, Move, moves_of
from .position import Position
from .refusals import Reason, Refused
from .safety import safe_moves
from .setups import Setup, Start
from .steps import count_moves, with_step
from .view import cards_seen


def _after(position: Position, moves: list[Move]) -> Position:
    return reduce(play_unchecked, moves, position)


_POSITIONS = Landmarks(lambda dealt: dealt, _after)


@dataclass(frozen=True, slots=True)
class History:
    """A step is what one undo takes back: a move in notation, or several joined by `+`.

    `position` is the one after `cursor` steps. `restarted_from` is the cursor that a restart just left.
    """

    deal: Start
    position: Position
    steps: tuple[str, ...] = ()
    cursor: int = 0
    restarted_from: int = 0

    @classmethod
    def start(cls, game: Game, number: Start) -> Self:
        return cls(number, deal(game, number))

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def made_up(self) -> frozenset[Card]:
        """The cards that only stand in for those that a setup leaves unknown."""
        return self.deal.made_up if isinstance(self.deal, Setup) else frozenset()

    @property
    def cards_to_name(self) -> list[Card]:
        """The made-up cards that have turned up, pile by pile from the top."""
        showing = self.made_up and self.made_up & cards_seen([self.position])
        return [card for pile in self.position.piles for card in reversed(pile) if card in showing] if showing else []

    @property
    def move_count(self) -> int:
        return count_moves(self.steps, self.cursor)

    @property
    def last_step(self) -> list[Move]:
        return moves_of(self.steps[self.cursor - 1 : self.cursor])

    @property
    def can_undo(self) -> bool:
        return bool(self.cursor or self.restarted_from)

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def play(self, move: Move | str, *more: Move | str) -> Self:
        """Play one step, which replaces any steps that were undone."""
        moves = [Move.parse(each) if isinstance(each, str) else each for each in (move, *more)]
        position = self.position
        for each in moves:
            position = play(position, each)
        steps = with_step(self.steps, self.cursor, JOINER.join(map(str, moves)))
        return type(self)(self.deal, position, steps, len(steps))

    def undo(self) -> Self:
        if not self.can_undo:
            raise Refused(Reason.NOTHING_TO_UNDO)
        return self.at(self.restarted_from or self.cursor - 1)

    def redo(self) -> Self:
        if not self.can_redo:
            raise Refused(Reason.NOTHING_TO_REDO)
        return self.at(self.cursor + 1)

    def restart(self) -> Self:
        if not self.cursor:
            return self
        return replace(self.at(0), restarted_from=self.cursor)

    def finish(self) -> Self:
        moves = finishing_moves(self.position)
        if not moves:
            raise Refused(Reason.GAME_WON if self.position.won else Reason.DECISIONS_REMAIN)
        return self.play(*moves)

    def send_home(self, only_safe: bool = False) -> Self:
        """Send every card that can go to the foundations, as one step."""
        if self.position.won:
            raise Refused(Reason.GAME_WON)
        if not self.game.foundation_rule.sends_many:
            raise Refused(Reason.HOME_NOT_OFFERED)
        moves = line_home(self.position, safe_moves) if only_safe else line_home(self.position)
        if not moves:
            raise Refused(Reason.NOTHING_IS_SAFE if only_safe else Reason.NOTHING_GOES_HOME)
        return self.play(*moves)

    def positions(self, since: int = 0) -> list[Position]:
        """The position at each cursor up to the present one."""
        positions = [_POSITIONS.after(self.game, self.deal, self.steps, since)]
        for step in self.steps[since : self.cursor]:
            positions.append(_after(positions[-1], moves_of([step])))
        return positions

    def at(self, cursor: int) -> Self:
        """The same steps with the cursor elsewhere."""
        if not 0 <= cursor <= len(self.steps):
            raise ValueError(f"the cursor {cursor} is outside 0 to {len(self.steps)}")
        if cursor == self.cursor:
            return self
        if self._is_best_played_on_to(cursor):
            position = _after(self.position, moves_of(self.steps[self.cursor : cursor]))
        else:
            # A move cannot be played backwards, so going back replays the game from a landmark.
            position = _POSITIONS.after(self.game, self.deal, self.steps, cursor)
        return type(self)(self.deal, position, self.steps, cursor)

    def _is_best_played_on_to(self, cursor: int) -> bool:
        if cursor - self.cursor <= SHORT_REPLAY:
            return cursor > self.cursor
        # A program may have made this history with a first position of its own, which no landmark knows of.
        return not self.cursor and self.position != deal(self.game, self.deal)
