"""What `kabal solve` reads and prints."""

import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from rich.console import Console
from rich.progress import Progress

from ..rules import Game, Position, deal, parse_deal_number, play
from ..solver import Budget, Solution, Verdict, solve
from ..web.text.language import load_language
from ..web.text.names import Names

_SUMMARY_WORDS = {Verdict.WINNABLE: "won", Verdict.UNWINNABLE: "lost", Verdict.UNKNOWN: "undecided"}
_VERDICT_WORDS = {Verdict.WINNABLE: "can be won", Verdict.UNWINNABLE: "cannot be won", Verdict.UNKNOWN: "is undecided"}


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
    # A range of deals can be too long for len().
    total = sum(each.stop - each.start for each in ranges)
    names = Names(load_language("en"))
    verdicts = Counter[Verdict]()
    with _progress_bar(wanted=total > 1 and not as_json) as progress:
        task = progress.add_task(names.game(game), total=total)
        for number in chain(*ranges):
            opening = deal(game, number)
            solution = solve(opening, budget)
            verdicts[solution.verdict] += 1
            if as_json:
                print(_as_json(game, number, solution), flush=True)
                continue
            print(_verdict_line(names, game, number, solution))
            if total == 1:
                _print_moves(names, opening, solution)
            progress.advance(task)
    if total > 1 and not as_json:
        print(_summary(verdicts))


def _progress_bar(wanted: bool) -> Progress:
    console = Console(stderr=True)
    shown = wanted and console.is_terminal
    return Progress(console=console, transient=True, disable=not shown, redirect_stdout=sys.stdout.isatty())


def _as_json(game: Game, number: int, solution: Solution) -> str:
    fields = {
        "game": game.id,
        "deal": str(number),
        "verdict": solution.verdict.value,
        "moves": [str(move) for move in solution.moves],
        "cpu_seconds": round(solution.cpu_seconds, 6),
    }
    return json.dumps(fields)


def _verdict_line(names: Names, game: Game, number: int, solution: Solution) -> str:
    length = f" in {len(solution.moves)} moves" if solution.moves else ""
    return f"{names.game(game)} {number} {_VERDICT_WORDS[solution.verdict]}{length} ({solution.cpu_seconds:.3f} s)"


def _print_moves(names: Names, position: Position, solution: Solution) -> None:
    for number, move in enumerate(solution.moves, 1):
        print(f"{number:4}. {move!s:10} {names.move(position, move)}")
        position = play(position, move)


def _summary(verdicts: Counter[Verdict]) -> str:
    total = verdicts.total()
    parts = [f"{verdicts[each]} {word} ({verdicts[each] / total:.1%})" for each, word in _SUMMARY_WORDS.items()]
    return f"{total} deals: {', '.join(parts)}"
