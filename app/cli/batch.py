"""What the commands that go through many deals have in common: their arguments, progress bar and Ctrl-C."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import chain

from rich.console import Console
from rich.progress import Progress

from ..failure import Failure
from ..rules import GAMES, Game, parse_deal_number
from ..rules.setups import Setup, Start
from ..solver import Cancellation


@dataclass(frozen=True)
class Batch:
    game: Game
    ranges: Sequence[range]
    seconds: float
    as_json: bool
    # A typed board, which takes the place of any deals.
    setup: Setup | None = None
    cancellation: Cancellation = field(default_factory=Cancellation)

    @property
    def size(self) -> int:
        # A range of deals can be too long for len().
        return 1 if self.setup else sum(each.stop - each.start for each in self.ranges)

    def run(self, work: Callable[["Batch"], None]) -> None:
        """Python cannot see Ctrl-C during a search. So the work gets a thread, and this one waits to cancel it."""
        with ThreadPoolExecutor(1) as pool:
            working = pool.submit(work, self)
            try:
                # On Windows, only a wait with a time limit can be interrupted.
                while not working.done():
                    wait([working], timeout=0.2)
            finally:
                self.cancellation.cancel()
        working.result()

    def numbers_with_progress(self, title: str) -> Iterator[Start]:
        """The deal numbers. Meanwhile a terminal shows a bar, unless JSON is being printed to that terminal too."""
        console = Console(stderr=True)
        prints_to_terminal = sys.stdout.isatty()
        shown = console.is_terminal and not (self.as_json and prints_to_terminal)
        with Progress(console=console, transient=True, disable=not shown, redirect_stdout=prints_to_terminal) as bar:
            task = bar.add_task(title, total=self.size if self.size > 1 else None)
            for number in [self.setup] if self.setup else chain(*self.ranges):
                if self.cancellation.cancelled:
                    return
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


def print_summary(batch: Batch, total: int, counts: dict[str, int]) -> None:
    """The share of each outcome among the deals that were finished."""
    if total > 1 and not batch.as_json:
        shares = [f"{count} {outcome} ({count / total:.1%})" for outcome, count in counts.items()]
        print(f"{total} deals: {', '.join(shares)}")
