"""What `kabal solve` reads and prints."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.progress import Progress

from ..rules import Game, Position, deal, parse_deal_number, play
from ..solver import Budget, Solution, Verdict, solve
from ..web.language import load_language
from ..web.names import Names

_SHARES = {Verdict.WINNABLE: "won", Verdict.UNWINNABLE: "lost", Verdict.UNKNOWN: "undecided"}
_WORDS = {Verdict.WINNABLE: "can be won", Verdict.UNWINNABLE: "cannot be won", Verdict.UNKNOWN: "is undecided"}


def read_deals(texts: Sequence[str]) -> list[range]:
    """Numbers and ranges such as `1..100`. Raises ValueError with the cause."""
    ranges = []
    for text in texts:
        ends = [parse_deal_number(end) for end in re.split(r"\.\.", text, maxsplit=1)]
        if ends[0] > ends[-1]:
            raise ValueError(f"the range {text!r} runs backwards")
        ranges.append(range(ends[0], ends[-1] + 1))
    return ranges


def print_solutions(game: Game, ranges: Sequence[range], budget: Budget, as_json: bool) -> None:
    total = sum(each.stop - each.start for each in ranges)
    names, verdicts = Names(load_language("en")), Counter[Verdict]()
    console = Console(stderr=True)
    hidden = as_json or total == 1 or not console.is_terminal
    with Progress(console=console, transient=True, disable=hidden, redirect_stdout=sys.stdout.isatty()) as progress:
        bar = progress.add_task(names.game(game), total=total)
        for number in (number for each in ranges for number in each):
            opening = deal(game, number)
            solution = solve(opening, budget)
            verdicts[solution.verdict] += 1
            if as_json:
                print(_as_json(game, number, solution), flush=True)
                continue
            length = f" in {len(solution.moves)} moves" if solution.moves else ""
            print(f"{names.game(game)} {number} {_WORDS[solution.verdict]}{length} ({solution.cpu_seconds:.3f} s)")
            if total == 1:
                print(*_steps(names, opening, solution), sep="", end="")
            progress.advance(bar)
    if total > 1 and not as_json:
        shares = (f"{verdicts[verdict]} {word} ({verdicts[verdict] / total:.1%})" for verdict, word in _SHARES.items())
        print(f"{total} deals: {', '.join(shares)}")


def _as_json(game: Game, number: int, solution: Solution) -> str:
    found = {"verdict": solution.verdict.value, "moves": [*map(str, solution.moves)]}
    return json.dumps({"game": game.id, "deal": str(number), **found, "cpu_seconds": round(solution.cpu_seconds, 6)})


def _steps(names: Names, position: Position, solution: Solution) -> Iterator[str]:
    for number, move in enumerate(solution.moves, 1):
        yield f"{number:4}. {move!s:10} {names.move(position, move)}\n"
        position = play(position, move)
