"""A piece of advice, and the worked position that shows it. `docs/adding-a-game.md` says how to write one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from ...rules import Card, Game, Position
from ...rules.setups import Theme
from .claims import Claim

_CARD = r"[A2-9TJQK][CSHD](?:/\d)?"


def blanks_in(caption: str) -> list[str]:
    """The cards that a caption names, each with a blank such as `%(7C)s`."""
    return re.findall(rf"%\(({_CARD})\)s", caption)


@dataclass(frozen=True, kw_only=True)
class Line:
    """Some moves from a worked position, and what there is to say about them."""

    # In the notation of the rules core, with spaces between them.
    moves: str
    # A blank such as `%(7C)s` becomes the name of that card, and lights it in the picture.
    caption: str
    claims: tuple[Claim, ...]

    @property
    def blanks(self) -> list[str]:
        return blanks_in(self.caption)


@dataclass(frozen=True, kw_only=True)
class Advice:
    text: str
    # The puzzles that it is shown with, as their theme.
    theme: Theme | None = None
    # The piles to picture, as `Position.parse` reads them. An empty pile is pictured if it is written, as in `t3:`.
    position: str
    recommended: Line
    # A legal line that a beginner might choose, and should not.
    tempting: Line | None = None
    # Cards that take the place of others in the position, the captions and the claims. With these, a variant that
    # builds differently can share the advice and its translations.
    substitutes: Mapping[str, str] = field(default_factory=dict)

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.recommended, self.tempting) if self.tempting else (self.recommended,)

    @property
    def pile_names(self) -> list[str]:
        """The pictured piles, in the order in which they are written."""
        return [part.partition(":")[0].strip() for part in self.position.split("|")]

    @property
    def named_cards(self) -> set[Card]:
        return {self.card(blank) for line in self.lines for blank in line.blanks}

    def card(self, written: str) -> Card:
        """The card that is meant where this one is written."""
        return Card(self.substitutes.get(written, written))

    def position_in(self, game: Game) -> Position:
        """The pictured piles in a game. All its other piles are empty."""
        text = re.sub(_CARD, lambda written: self.card(written[0]), self.position)
        return Position.parse(game, text)
