"""The piles outside the tableau, each of which has a label: cells, foundations, stock, waste and reserve."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..cards import ACE, CARDS, KING, card_text
from ..game import Game
from ..mechanics import BuildOnWaste, UpFromDealtRank, WholeRuns
from ..piles import RESERVE, STOCK, WASTE, PileKind
from ..setup_checks import has_foundation_runs, run_from
from .faults import BadBoard, Fault, Problem
from .lines import Label, Line
from .words import Kind, Word

_PILES = {Label.TALON: STOCK, Label.STOCK: STOCK, Label.WASTE: WASTE, Label.RESERVE: RESERVE}
# fc-solve gives each cell so many characters, and leaves an empty one blank.
_CELL_WIDTH = 4


@dataclass
class NamedPiles:
    piles: dict[str, list[Word]] = field(default_factory=dict)
    # Where each foundation is a run, its top card or all its cards are written. Here are those of each line.
    foundation_lines: list[Line] = field(default_factory=list)
    redeals: int = 0


def read_named_piles(game: Game, lines: list[Line]) -> NamedPiles:
    """Raises `BadBoard`. An empty pile that the game lacks does no harm, since fc-solve prints some for every game."""
    named = NamedPiles()
    first_lines: dict[str, int] = {}
    for line in lines:
        if line.label is Label.REDEALS:
            named.redeals = _number_on(line)
        elif line.label is Label.FOUNDATIONS and has_foundation_runs(game):
            named.foundation_lines.append(line)
        elif not line.is_of_tableau:
            for name, cards in _piles_on(game, line, named):
                if name not in game.piles:
                    raise BadBoard([Fault(Problem.NO_SUCH_PILE, line.name, (line.number,))])
                if name in first_lines:
                    raise BadBoard([Fault(Problem.PILE_TWICE, line.name, (first_lines[name], line.number))])
                first_lines[name] = line.number
                named.piles[name] = cards
    return named


def _number_on(line: Line) -> int:
    text = " ".join(word.text for word in line.words)
    if not (text.isascii() and text.isdigit() and len(text) < 4):
        raise BadBoard([Fault(Problem.NOT_A_CARD, text or line.name, (line.number,))])
    return int(text)


def _piles_on(game: Game, line: Line, named: NamedPiles) -> Iterator[tuple[str, list[Word]]]:
    cards = [word for word in line.words if word.is_card or word.code]
    if not cards:
        return
    if line.label is Label.CELLS and line.pile_number is not None:
        yield f"c{line.pile_number}", cards
    elif line.label is Label.CELLS:
        yield from _cells_on(game, line, named)
    elif line.label is Label.FOUNDATIONS:
        # PySolFC calls the pile that Golf builds on its foundation.
        yield WASTE if isinstance(game.stock_rule, BuildOnWaste) else f"f{line.pile_number or 1}", cards
    else:
        yield _PILES[line.label], cards[::-1] if line.label is Label.TALON else cards


def _cells_on(game: Game, line: Line, named: NamedPiles) -> Iterator[tuple[str, list[Word]]]:
    words = line.words
    cells = len(game.cell_names)
    # fc-solve draws eight cells on two lines.
    first = _CELL_WIDTH * bool(named.piles.keys() & set(game.cell_names))
    is_spaced = len({word.end % _CELL_WIDTH for word in words}) == 1 and words[0].end % _CELL_WIDTH in (0, 3)
    by_spacing = [first + (word.end - 1) // _CELL_WIDTH for word in words]
    in_turn = [first + index for index in range(len(words))]
    fits = is_spaced and len(set(by_spacing)) == len(words) and by_spacing[-1] < cells and not words[-1].cell
    # In a spreadsheet, the label has the first cell.
    by_cells = [word.cell - 1 for word in words]
    is_in_cells = words[0].cell > 0 and len(set(by_cells)) == len(words)
    indexes = by_cells if is_in_cells else by_spacing if fits else in_turn
    filled = [(index, word) for index, word in zip(indexes, words, strict=True) if word.kind is not Kind.EMPTY]
    if cells and filled[-1][0] >= cells:
        raise BadBoard([Fault(Problem.TOO_MANY_CELLS, lines=(line.number,), found=filled[-1][0] + 1, limit=cells)])
    yield from ((f"c{index + 1}", [word]) for index, word in filled)


def foundations_from(game: Game, lines: list[Line], others: list[Word]) -> dict[str, list[Word]]:
    """The runs that the lines stand for. `others` are the cards of all other piles. Raises `BadBoard`."""
    if not isinstance(game.foundation_rule, UpFromDealtRank):
        return _foundations(game, lines, ACE)

    # A top card does not tell the rank that its foundation began with, but the rest of the table does.
    def misfit(foundations: dict[str, list[Word]]) -> tuple[int, int]:
        cards = [*others, *(word for pile in foundations.values() for word in pile)]
        too_many = Counter(word.code for word in cards if word.code) - Counter(card.code for card in game.pack)
        return too_many.total(), abs(len(cards) - len(game.pack))

    return min((_foundations(game, lines, rank) for rank in range(ACE, KING + 1)), key=misfit)


def _foundations(game: Game, lines: list[Line], first_rank: int) -> dict[str, list[Word]]:
    foundations: dict[str, list[Word]] = {}
    for line in lines:
        for top in _top_cards(game, line):
            assert top.code
            card = CARDS[top.code]
            free = [pile for pile in game.piles_of(PileKind.FOUNDATION) if pile.name not in foundations]
            homes = [pile for pile in free if pile.suit in ("", card.suit)]
            if not homes:
                raise BadBoard([Fault(Problem.TOO_MANY_FOUNDATIONS, lines=(line.number,), cards=(card.code,))])
            home = next((pile for pile in homes if pile.suit and pile.number == line.pile_number), homes[0])
            run = run_from(card_text(first_rank, card.suit), (card.rank - first_rank) % KING + 1)
            foundations[home.name] = [top._replace(kind=Kind.CARD, code=code) for code in run]
    return foundations


def _top_cards(game: Game, line: Line) -> list[Word]:
    """More cards of a suit than it has foundations are whole piles, of which only the last card of each counts."""
    cards = [word for word in line.words if word.code]
    is_one_pile = line.pile_number is not None
    of_suit = Counter(CARDS[word.code].suit for word in cards if word.code)
    tops = []
    for index, word in enumerate(cards):
        assert word.code
        suit = CARDS[word.code].suit
        homes = len(game.foundation_suits) if isinstance(game.foundation_rule, WholeRuns) else len(game.homes[suit])
        is_listed_whole = word.kind is Kind.CARD and (is_one_pile or of_suit[suit] > homes)
        following = cards[index + 1].code if index + 1 < len(cards) else None
        goes_on = following == run_from(word.code, 2)[1] and (is_one_pile or CARDS[word.code].rank != KING)
        if not (is_listed_whole and goes_on):
            tops.append(word)
    return tops
