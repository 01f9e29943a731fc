"""The ways in which the tableau's lines can be taken: a column on each line, or a row on each."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import chain, islice, pairwise
from typing import NamedTuple

from ..game import Game
from ..mechanics import Places, Row, RowOrHome
from ..setup_checks import any_opening
from ..view import View
from .faults import BadBoard, Fault, Problem
from .lines import Label, Line, Text
from .words import Kind, Word

Columns = list[list[Word]]


class Way(Enum):
    BY_COLUMNS = auto()
    BY_ROWS = auto()


class Completion(Enum):
    """Where a reading takes the cards to be that the text leaves out."""

    GONE = auto()
    IN_STOCK = auto()


class Reading(NamedTuple):
    view: View
    way: Way
    lines_passed_over: int = 0
    # No card was marked face down, so those that the game deals face down were taken to be.
    is_hidden_as_dealt: bool = False
    completion: Completion | None = None


class Tableau(NamedTuple):
    columns: Columns
    way: Way
    # The text could as well be a board of another game, or one with a slip in it.
    is_doubtful: bool = False


def tableaus_in(game: Game, text: Text) -> list[Tableau]:
    """Each that the lines allow. Raises `BadBoard` if there is none."""
    lines = [line for line in text.lines if line.is_of_tableau]
    labels = {line.label for line in lines}
    if Label.COLUMN in labels and any(line.label is Label.COLUMN and line.pile_number for line in lines):
        return [Tableau(_named_columns(game, lines), Way.BY_COLUMNS)]
    if isinstance(game.tableau, Places):
        return [Tableau(_places(game, game.tableau, lines), Way.BY_ROWS)]

    by_rows = [] if Label.COLUMN in labels else list(_by_rows(game, lines, text.ruler))
    # A line with gaps in it is a row, since a column has none.
    is_drawn_as_rows = by_rows and (len(text.ruler) == game.columns or _has_gaps(lines, by_rows[0]))
    by_columns = [] if is_drawn_as_rows or Label.ROW in labels else list(_by_columns(game, lines))
    if not by_rows and not by_columns:
        raise BadBoard([wrong_shape(game, text)])

    # A game in progress nearly always has a card outside the tableau.
    is_in_progress = any(
        word.code or word.is_card for line in text.lines if not line.is_of_tableau for word in line.words
    )
    is_full_width = any(len(line.words) == game.columns for line in lines)
    are_rows_shown = is_drawn_as_rows or Label.ROW in labels or (is_full_width and is_in_progress)
    as_rows = [Tableau(columns, Way.BY_ROWS, not are_rows_shown) for columns in by_rows]
    cards = [word for line in lines for word in line.cards]
    lacks_lines = Label.COLUMN not in labels and len(lines) < game.columns and len(cards) == sum(opening_heights(game))
    as_columns = [Tableau(columns, Way.BY_COLUMNS, lacks_lines) for columns in by_columns]
    is_one_list = lacks_lines and not by_rows and 2 * len(lines) <= game.columns
    return as_columns + as_rows + (_dealt_from(game, cards) if is_one_list else [])


def _dealt_from(game: Game, cards: list[Word]) -> list[Tableau]:
    """The cards of an opening in one long list, column by column or row by row."""
    heights = opening_heights(game)
    in_columns = iter(cards)
    by_columns = [list(islice(in_columns, height)) for height in heights]
    in_rows = iter(cards)
    by_rows = _padded(game, [])
    for index in chain(*_opening_rows(game)):
        by_rows[index].append(next(in_rows))
    return [Tableau(by_columns, Way.BY_COLUMNS), Tableau(by_rows, Way.BY_ROWS)]


def _opening_rows(game: Game) -> list[list[int]]:
    """For each row of an opening, the indexes of the columns that reach it."""
    heights = opening_heights(game)
    return [[index for index, height in enumerate(heights) if height > depth] for depth in range(max(heights))]


def wrong_shape(game: Game, text: Text) -> Fault:
    lines = [line for line in text.lines if line.is_of_tableau]
    are_rows = any(line.label is Label.ROW for line in lines)
    found = max(len(line.words) for line in lines) if are_rows else len(lines)
    if are_rows and found <= game.columns:
        return Fault(Problem.ROWS_DO_NOT_STACK)
    return Fault(Problem.COLUMN_COUNT, found=found, limit=game.columns)


@cache
def opening_heights(game: Game) -> list[int]:
    """How many cards the deal puts on each column. Where some go home on the way, a column may get fewer."""
    rows = [step for step in game.opening if isinstance(step, Row)]
    return [sum(row.columns.count(number) for row in rows) for number in range(1, game.columns + 1)]


def has_opening_shape(view: View) -> bool:
    game = view.game
    heights = [len(column) for column in view.piles[: game.columns]]
    if any(isinstance(step, RowOrHome) for step in game.opening):
        return all(height <= most for height, most in zip(heights, opening_heights(game), strict=True))
    return heights == opening_heights(game) and view.hidden == any_opening(game).hidden


def _named_columns(game: Game, lines: list[Line]) -> Columns:
    """A line without a number is the column after the one before it."""
    columns: dict[int, Line] = {}
    number = 0
    for line in lines:
        number = number + 1 if line.pile_number is None else line.pile_number
        if not 1 <= number <= game.columns:
            raise BadBoard([Fault(Problem.NO_SUCH_PILE, line.name or f"t{number}", (line.number,))])
        if number in columns:
            raise BadBoard(
                [Fault(Problem.PILE_TWICE, line.name or f"t{number}", (columns[number].number, line.number))]
            )
        columns[number] = line
    return [columns[number].cards if number in columns else [] for number in range(1, game.columns + 1)]


def _places(game: Game, places: Places, lines: list[Line]) -> Columns:
    """The places in turn, with a dash for an empty one. Whole rows at the bottom may be left out."""
    columns: Columns = []
    for line in lines:
        columns += [[word] if word.is_card else [] for word in line.words] or [[]]
    row_sizes = list(map(len, places.rows))
    if len(columns) != game.columns and [len(line.words) for line in lines] != row_sizes[: len(lines)]:
        raise BadBoard([Fault(Problem.WRONG_PLACES, found=len(columns), limit=game.columns)])
    return _padded(game, columns)


def _padded(game: Game, columns: Columns) -> Columns:
    return columns + [[] for _ in range(game.columns - len(columns))]


def _by_columns(game: Game, lines: list[Line]) -> Iterator[Columns]:
    numbers = [line.number for line in lines]
    if lines and len(lines) < numbers[-1] - numbers[0] + 1 == game.columns and _are_mostly_adjacent(numbers):
        # The empty lines are just the columns that are lacking.
        by_number = {line.number: line.cards for line in lines}
        yield [by_number.get(number, []) for number in range(numbers[0], numbers[-1] + 1)]
    elif not any(line.cards for line in lines[game.columns :]):
        yield _padded(game, [line.cards for line in lines[: game.columns]])


def _are_mostly_adjacent(numbers: list[int]) -> bool:
    """It is false of a text with an empty line after every line."""
    return any(second == first + 1 for first, second in pairwise(numbers))


def _by_rows(game: Game, lines: list[Line], ruler: list[Word]) -> Iterator[Columns]:
    rows = [line.words for line in lines]
    if not rows or any(len(line.cards) > game.columns for line in lines):
        return
    cards = [line.cards for line in lines]
    packed_left = _stacked(game, cards, [range(len(row)) for row in cards])
    ways = (_by_cells(game, rows), _by_spacing(game, rows, ruler), [range(len(row)) for row in rows])
    as_written = next(filter(None, (_stacked(game, rows, places) for places in ways if places)), None)
    if as_written:
        yield as_written
    if len(ruler) == game.columns or as_written not in (None, packed_left):
        return
    # The text shows no gaps, and people often leave out those of an opening's staircase.
    as_dealt = _opening_rows(game)
    if list(map(len, cards)) == list(map(len, as_dealt)) and (columns := _stacked(game, cards, as_dealt)):
        yield columns


def _stacked(game: Game, rows: list[list[Word]], places: Sequence[Sequence[int]]) -> Columns | None:
    """The columns, unless a card would lie outside them or hang in the air."""
    columns = _padded(game, [])
    for depth, (row, indexes) in enumerate(zip(rows, places, strict=True)):
        for word, index in zip(row, indexes, strict=True):
            if not word.is_card:
                continue
            if not 0 <= index < game.columns or len(columns[index]) != depth:
                return None
            columns[index].append(word)
    return columns


def _by_cells(game: Game, rows: list[list[Word]]) -> list[list[int]] | None:
    """Where tabs or commas part the cards, an empty cell is an empty place. A margin may lie to the left of them."""
    cells = [[word.cell for word in row] for row in rows]
    if any(len(set(row)) < len(row) for row in cells) or not any(map(any, cells)):
        return None
    margin = max(0, max(max(row, default=0) for row in cells) + 1 - game.columns)
    return [[cell - margin for cell in row] for row in cells]


def _by_spacing(game: Game, rows: list[list[Word]], ruler: list[Word]) -> list[list[int]] | None:
    """Where spaces line the cards up, each belongs to the column that it stands nearest to."""
    words = [word for row in rows for word in row]
    margin = min((word.start for word in words), default=0)
    is_spaced = any(row and row[0].start > margin + 1 for row in rows) or any(
        second.start - first.end > 2 for row in rows for first, second in pairwise(row)
    )
    heads = ruler if len(ruler) == game.columns else rows[0]
    if len(heads) == game.columns and (is_spaced or heads is ruler):
        middles = [head.start + head.end for head in heads]
        return [[_nearest(middles, word.start + word.end) for word in row] for row in rows]
    pitches = [second.end - first.end for row in rows for first, second in pairwise(row) if second.end > first.end]
    if not is_spaced or not pitches:
        return None
    return [[(word.end - 1) // min(pitches) for word in row] for row in rows]


def _nearest(points: list[int], point: int) -> int:
    return min(range(len(points)), key=lambda index: abs(points[index] - point))


def _has_gaps(lines: list[Line], columns: Columns) -> bool:
    """Whether, taken as these rows, a line shows an empty place before one of its cards."""
    leftmost = next((index for index, column in enumerate(columns) if column), 0)
    for depth, line in enumerate(lines):
        indexes = [index for index, column in enumerate(columns) if len(column) > depth]
        is_indented = bool(line.cards and lines[0].cards) and line.cards[0].cell > lines[0].cards[0].cell
        is_marked = is_indented or _stand_apart(line.cards) or any(word.kind is Kind.EMPTY for word in line.words)
        if is_marked and any(second > first + 1 for first, second in pairwise([leftmost - 1, *indexes])):
            return True
    return False


def _stand_apart(words: list[Word]) -> bool:
    return any(second.start - first.end > 2 or second.cell - first.cell > 1 for first, second in pairwise(words))
