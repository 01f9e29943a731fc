"""What the commands that go through many deals have in common: their arguments, and their progress bar."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from rich.console import Console
from rich.progress import Progress

from ..failure import Failure
from ..rules import GAMES, Game, parse_deal_number


@dataclass(frozen=True)
class Batch:
    game: Game
    ranges: Sequence[range]
    seconds: float
    as_json: bool

    @property
    def size(self) -> int:
        # A range of deals can be too long for len().
        return sum(each.stop - each.start for each in self.ranges)

    def numbers_with_progress(self, title: str) -> Iterator[int]:
        """The deal numbers. Meanwhile a terminal shows a bar, unless JSON is being printed to that terminal too."""
        console = Console(stderr=True)
        prints_to_terminal = sys.stdout.isatty()
        shown = console.is_terminal and self.size > 1 and not (self.as_json and prints_to_terminal)
        with Progress(console=console, transient=True, disable=not shown, redirect_stdout=prints_to_terminal) as bar:
            task = bar.add_task(title, total=self.size)
            for number in chain(*self.ranges):
                yield number
                if shown:
                    bar.advance(task)


def read_batch(game: str, deals: Sequence[str], seconds: float, as_json: bool) -> Batch:
    if game.lower() not in GAMES:
        raise Failure(f"there is no game {game!r}; the games are {', '.join(GAMES)}")
    if not seconds > 0:
        raise Failure("--seconds should be above zero")
    try:
        ranges = list(map(_read_range, deals))
    except ValueError as error:
        raise Failure(str(error)) from error
    return Batch(GAMES[game.lower()], ranges, seconds, as_json)


def _read_range(text: str) -> range:
    """A number, or a range such as `1..100`. Raises ValueError with the cause."""
    ends = [parse_deal_number(end) for end in re.split(r"\.\.", text, maxsplit=1)]
    if ends[0] > ends[-1]:
        raise ValueError(f"the range {text!r} runs backwards")
    return range(ends[0], ends[-1] + 1)


def share_of(count: int, word: str, total: int) -> str:
    return f"{count} {word} ({count / total:.1%})"
