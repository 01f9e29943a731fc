"""What `kabal solve` prints."""

import json
from collections import Counter

from ..rules import Game, deal
from ..rules.setups import Start
from ..solver import Budget, Solution, Verdict, solve
from ..web.text.language import load_language
from ..web.text.names import Names
from .batch import Batch, print_summary
from .move_list import print_moves

_SUMMARY_WORDS = {Verdict.WINNABLE: "won", Verdict.UNWINNABLE: "lost", Verdict.UNKNOWN: "undecided"}
_VERDICT_WORDS = {Verdict.WINNABLE: "can be won", Verdict.UNWINNABLE: "cannot be won", Verdict.UNKNOWN: "is undecided"}


def print_solutions(batch: Batch, short: bool) -> None:
    game = batch.game
    budget = Budget(batch.seconds)
    names = Names(load_language("en"))
    verdicts = Counter[Verdict]()
    for number in batch.numbers_with_progress(names.game(game)):
        opening = deal(game, number)
        solution = solve(opening, budget, batch.cancellation, short=short)
        if batch.cancellation.cancelled and solution.verdict is Verdict.UNKNOWN:
            continue
        verdicts[solution.verdict] += 1
        if batch.as_json:
            print(_as_json(game, number, solution), flush=True)
            continue
        print(_verdict_line(names, game, number, solution))
        if batch.size == 1:
            print_moves(names, opening, solution.moves)
    print_summary(batch, verdicts.total(), {word: verdicts[verdict] for verdict, word in _SUMMARY_WORDS.items()})


def _as_json(game: Game, number: Start, solution: Solution) -> str:
    fields = {
        "game": game.id,
        "deal": str(number),
        "verdict": solution.verdict.value,
        "moves": list(map(str, solution.moves)),
        "cpu_seconds": round(solution.cpu_seconds, 6),
    }
    return json.dumps(fields)


def _verdict_line(names: Names, game: Game, number: Start, solution: Solution) -> str:
    length = f" in {len(solution.moves)} moves" if solution.moves else ""
    which = f"{names.game(game)} {number}" if isinstance(number, int) else f"This {names.game(game)} board"
    return f"{which} {_VERDICT_WORDS[solution.verdict]}{length} ({solution.cpu_seconds:.3f} s)"
