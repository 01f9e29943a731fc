"""From a text to the position that it describes. It never chooses between two that fit equally well."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..cards import DECK
from ..game import Game
from ..judge import after_automatic_moves
from ..piles import STOCK, PileKind
from ..setup_checks import any_opening, codes_in, flaws_in, view_of
from ..setups import with_made_up_cards
from ..view import View, has_one_layout
from .completions import Piles, with_cards_gone, with_unknown_stock
from .faults import BadBoard, Fault, Problem
from .lines import Label, Line, Text, sort_lines
from .named_piles import foundations_from, read_named_piles
from .readings import Completion, Reading, Tableau, has_opening_shape, opening_heights, tableaus_in, wrong_shape
from .words import Kind, Word, unwritten_cards

# In characters. A board of two decks takes under a thousand.
LONGEST_BOARD = 10_000
_MOST_FAULTS = 8


def read_board(game: Game, written: str) -> Reading:
    """Raises `BadBoard`."""
    if len(written) > LONGEST_BOARD:
        raise BadBoard([Fault(Problem.TOO_LONG, limit=LONGEST_BOARD)])
    text = sort_lines(written, len(game.pack))
    try:
        return _read(game, text)
    except BadBoard:
        for trimmed in _without_remarks(text):
            with suppress(BadBoard):
                return _read(game, trimmed)
        raise


def opens_as_dealt(game: Game, written: str) -> bool:
    """Whether the text is a board with the shape of this game's opening."""
    with suppress(BadBoard):
        return has_opening_shape(read_board(game, written).view)
    return False


def _without_remarks(text: Text) -> Iterator[Text]:
    """A title such as "As dealt", or a note at a line's end, looks like a slip until the rest turns out to be whole."""
    if _words_that_are_no_cards(text.lines[:1]):
        yield Text(text.lines[1:], [*text.passed_over, text.lines[0]], text.ruler)
    trimmed = [line.without_remark() for line in text.lines]
    if with_remarks := [line for line, rest in zip(text.lines, trimmed, strict=True) if line != rest]:
        yield Text(trimmed, text.passed_over + with_remarks, text.ruler)


def _read(game: Game, text: Text) -> Reading:
    if strangers := _words_that_are_no_cards(text.lines):
        raise BadBoard(strangers)
    if not any(word.is_card or word.code for line in text.lines for word in line.words):
        raise BadBoard([Fault(Problem.NO_CARDS)])
    named = read_named_piles(game, text.lines)
    in_tableau = [word for line in text.lines if line.is_of_tableau for word in line.cards]
    piles = named.piles | foundations_from(game, named.foundation_lines, in_tableau + _cards_in(named.piles))
    piles |= _dealt_home(game, piles, in_tableau)
    cards = in_tableau + _cards_in(piles)
    if faults := list(_faults_in_pack(game, cards)):
        raise _with_likely_cause(game, text, piles, named.redeals, faults)

    readings = _best_readings(game, text, piles, named.redeals)
    if len(readings) > 1:
        raise BadBoard([Fault(Problem.AMBIGUOUS)], readings)
    return readings[0]


def _cards_in(piles: Piles) -> list[Word]:
    return [word for pile in piles.values() for word in pile]


def _words_that_are_no_cards(lines: list[Line]) -> list[Fault]:
    words = [
        word
        for line in lines
        for word in line.words
        if (word.kind is Kind.OTHER and line.label is not Label.REDEALS)
        or (word.kind is Kind.HEIGHT and line.label is not Label.FOUNDATIONS)
    ]
    return [Fault(Problem.NOT_A_CARD, word.text, (word.line,)) for word in words[:_MOST_FAULTS]]


def _dealt_home(game: Game, piles: Piles, in_tableau: list[Word]) -> Piles:
    """The cards that every deal puts on the foundations need not be written."""
    if not game.starts_with_fixed_cards_home:
        return {}
    written = {word.code for word in in_tableau + _cards_in(piles)}
    dealt = {name: any_opening(game)[name][0].code for name in game.pile_names[game.foundation_span]}
    return {name: unwritten_cards([code]) for name, code in dealt.items() if name not in piles and code not in written}


# Counting the cards


def _faults_in_pack(game: Game, cards: list[Word]) -> Iterator[Fault]:
    pack = Counter(card.code for card in game.pack)
    written = Counter(word.code for word in cards if word.code)
    for code in list(written - pack)[:_MOST_FAULTS]:
        lines = tuple(sorted({word.line for word in cards if word.code == code}))
        problem = Problem.TOO_OFTEN if pack[code] else Problem.NOT_IN_PACK
        yield Fault(problem, lines=lines, cards=(code,), found=written[code], limit=pack[code])
    missing = tuple(sorted((pack - written).elements(), key=DECK.index))
    unknown = sum(word.kind is Kind.UNKNOWN for word in cards)
    if unknown and unknown != len(missing):
        yield Fault(Problem.UNKNOWN_COUNT, cards=missing, found=unknown)
    elif missing and not unknown:
        yield Fault(Problem.MISSING, cards=missing)


def _with_likely_cause(game: Game, text: Text, piles: Piles, redeals: int, faults: list[Fault]) -> BadBoard:
    """A pile may be one too many, a line may have been taken for a title, or the rest may lie elsewhere."""
    try:
        tableaus_in(game, text)
    except BadBoard as error:
        return BadBoard([*error.faults, *faults])
    if faults[-1].problem not in (Problem.MISSING, Problem.UNKNOWN_COUNT):
        return BadBoard(faults)
    missing = faults[-1].cards
    slips = [line for line in text.passed_over if _is_meant_as_cards(line, missing)]
    if slips:
        return BadBoard([*_words_that_are_no_cards(slips), *faults])
    if faults[:-1]:
        return BadBoard(faults)

    homeless = len(missing) - faults[0].found
    if completed := with_unknown_stock(game, piles, homeless):
        faults = [*faults, Fault(Problem.NO_STOCK, found=homeless)]
        if offers := _offers(game, text, completed, redeals, Completion.IN_STOCK):
            return BadBoard(faults, offers)
    is_whole_stock_missing = completed and homeless == len(any_opening(game)[STOCK])
    if homeless < len(missing) or is_whole_stock_missing:
        return BadBoard(faults)
    return BadBoard(faults, _offers(game, text, with_cards_gone(game, piles, list(missing)), redeals, Completion.GONE))


def _offers(game: Game, text: Text, piles: Piles | None, redeals: int, completion: Completion) -> list[Reading]:
    with suppress(BadBoard):
        if piles is not None:
            return [reading._replace(completion=completion) for reading in _best_readings(game, text, piles, redeals)]
    return []


def _is_meant_as_cards(line: Line, missing: tuple[str, ...]) -> bool:
    is_all_slips = bool(line.words) and all(word.is_mistyped for word in line.words)
    return is_all_slips or sum(word.code in missing for word in line.cards) > 1


# Choosing a reading


def _best_readings(game: Game, text: Text, piles: Piles, redeals: int) -> list[Reading]:
    """Those that the game can have, or of them only those with the shape of its opening."""
    readings: dict[View, Reading] = {}
    errors = []
    is_any_credible = False
    for tableau in tableaus_in(game, text):
        try:
            reading = _reading_of(game, text, tableau, piles, redeals)
        except BadBoard as error:
            errors.append(error)
            continue
        readings.setdefault(reading.view, reading)
        is_any_credible |= not tableau.is_doubtful
    if openings := [reading for view, reading in readings.items() if has_opening_shape(view)]:
        return openings
    if not is_any_credible:
        raise BadBoard(errors[0].faults if errors else [wrong_shape(game, text)], readings.values())
    return list(readings.values())


def _reading_of(game: Game, text: Text, tableau: Tableau, piles: Piles, redeals: int) -> Reading:
    hidden = [_face_down_in(game, column) for column in tableau.columns]
    # fc-solve and Kabal mark every face-down card, and both put a colon before a column.
    is_exact = any(line.label is Label.COLUMN for line in text.lines)
    is_as_dealt = list(map(len, tableau.columns)) == opening_heights(game)
    hides_as_dealt = game.hides_cards_in_tableau and is_as_dealt and not any(hidden) and not is_exact
    if hides_as_dealt:
        hidden = list(any_opening(game).hidden)
    elif game.hides_cards_in_tableau and game.piles_of(PileKind.PLACE):
        # A place lies face down just as long as it is covered, which coming to rest works out.
        hidden = [int(bool(column)) for column in tableau.columns]

    piles = piles | dict(zip(game.column_names, tableau.columns, strict=True))
    codes = [[word.code for word in piles.get(name, [])] for name in game.pile_names]
    view = _at_rest(view_of(game, codes, hidden, redeals))
    if flaws := list(flaws_in(view)):
        raise BadBoard(flaws[:_MOST_FAULTS])
    return Reading(view, tableau.way, len(text.passed_over), hides_as_dealt)


def _face_down_in(game: Game, column: list[Word]) -> int:
    count = sum(word.is_face_down for word in column)
    misplaced = next((word for word in column[count:] if word.is_face_down), None)
    # In a game that hides no cards, that is the better thing to say.
    if misplaced and game.hides_cards_in_tableau:
        raise BadBoard([Fault(Problem.FACE_DOWN_ON_TOP, misplaced.text, (misplaced.line,))])
    return count


def _at_rest(view: View) -> View:
    """Other programs may show a finished run before it leaves. If only one face is unknown, it is filled in too."""
    made_up = set() if has_one_layout(view) else set(view.unseen_cards)
    position = with_made_up_cards(view)
    # The rules can only be asked about piles that they could have made.
    if all(flaw.pile in ("", *view.game.column_names) for flaw in flaws_in(view)):
        position = after_automatic_moves(position)
    piles = tuple(tuple(None if card in made_up else card for card in pile) for pile in position.piles)
    at_rest = replace(view, piles=piles, hidden=position.hidden)
    return view_of(view.game, codes_in(at_rest), at_rest.hidden, view.redeals)
