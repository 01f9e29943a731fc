"""Why a typed board was not read, in sentences that say what to change."""

from collections import Counter
from collections.abc import Iterable

from babel.lists import format_list

from ...rules import Game, PileKind
from ...rules.boards import BadBoard, Completion, Fault, Problem, opens_as_dealt
from ...rules.setup_checks import Flaw, Impossible
from .language import N_
from .names import Names, sentence
from .quoting import excerpt

# More cards than this are listed by their codes alone.
_MOST_CARDS_NAMED = 4
# In characters. A longer text is not tried in every game.
_LONGEST_OPENING = 1000

TOO_LONG = N_("The text is too long. Give one position and not a whole solution, in at most %(limit)s characters.")
_PROBLEMS = {
    Problem.TOO_LONG: TOO_LONG,
    Problem.NO_CARDS: N_("No cards were found. Write each card as its rank and suit, such as 7C, 10h or Q♦."),
    Problem.NOT_A_CARD: N_(
        "“%(text)s” on line %(lines)s is not a card. The ranks are A, 2 to 10, J, Q and K, and the suits are C, D, H "
        "and S."
    ),
    Problem.NO_SUCH_PILE: N_("Line %(lines)s has cards for “%(text)s”, but %(game)s has no such pile."),
    Problem.PILE_TWICE: N_("“%(text)s” is given twice, on lines %(lines)s."),
    Problem.TOO_MANY_CELLS: N_("Line %(lines)s needs %(found)s cells, but %(game)s has only %(limit)s."),
    Problem.COLUMN_COUNT: N_(
        "The board has %(found)s columns, but %(game)s has %(limit)s. Check the game. Write “:” for an empty column, "
        "and a label such as “Foundations:” before each line that is not a column."
    ),
    Problem.ROWS_DO_NOT_STACK: N_("A row has a card where the row above has none. Write a dash for each gap."),
    Problem.WRONG_PLACES: N_(
        "The board has %(found)s places, but %(game)s has %(limit)s. Write them row by row from the top, with a dash "
        "for each card that has gone."
    ),
    Problem.TOO_MANY_FOUNDATIONS: N_("%(game)s has no foundation left for %(cards)s on line %(lines)s."),
    Problem.FACE_DOWN_ON_TOP: N_(
        "“%(text)s” on line %(lines)s is face down, but lies on a face-up card. Begin each column with the card that "
        "is covered most."
    ),
    Problem.NOT_IN_PACK: N_("%(cards)s is not among the cards of %(game)s."),
    Problem.NO_STOCK: N_(
        "No stock is given. List its cards after “Stock:”, or end that line with the number of unknown ones, as in "
        "“Stock: %(found)s”."
    ),
    Problem.AMBIGUOUS: N_(
        "The text can be read in more than one way, and Kabal will not guess. A colon before each line makes it a "
        "column, and “Row:” makes it a row."
    ),
}
_FLAWS = {
    Flaw.TOO_MANY_CARDS: N_("%(pile)s has too many cards. In %(game)s it can hold at most %(limit)s here."),
    Flaw.NONE_FACE_DOWN: N_("%(pile)s has a face-down or unknown card, but in %(game)s those cards all lie face up."),
    Flaw.TOP_FACE_DOWN: N_("%(pile)s ends in a face-down card. Turn it up, and say which card it is."),
    Flaw.UNKNOWN_FACE_UP: N_("%(pile)s has an unknown card that has been face up. Say which card it is."),
    Flaw.GONE_FROM_UNDER: N_("%(pile)s is empty, but a card still lies over it."),
    Flaw.BAD_FOUNDATION: N_("%(pile)s cannot hold those cards in %(game)s."),
    Flaw.NO_FIRST_RANK: N_("In %(game)s one card starts on a foundation. Add it, as in “Foundations: 7C”."),
    Flaw.TOO_MANY_REDEALS: N_("There are too many redeals. %(game)s counts at most %(limit)s."),
    Flaw.NOT_AT_REST: N_("In this position a card would have moved by itself."),
    Flaw.WON: N_("This game is already won, so there is nothing to play."),
}


def explain_board(names: Names, game: Game, error: BadBoard, is_typed: bool = True) -> list[str]:
    """A board that was laid out by hand has no text to put right."""
    sentences = [
        _explain_flaw(names, game, fault) if isinstance(fault, Impossible) else _explain_fault(names, game, fault)
        for fault in error.faults
    ]
    if is_typed and any(offer.completion is Completion.GONE for offer in error.offers):
        sentences.append(_where_to_write_them(names, game))
    return list(dict.fromkeys(sentences))


def likelier_games(names: Names, games: Iterable[Game], text: str) -> list[str]:
    """It is easy to forget to choose the game. This is a sentence about those whose opening the text is, or none."""
    if len(text) > _LONGEST_OPENING:
        return []
    fitting = [names.game(game) for game in games if opens_as_dealt(game, text)]
    listed = format_list(fitting, "or", locale=names.language.code)
    return [names.language.gettext("It has the shape of a deal of %(games)s.", games=listed)] if fitting else []


def _explain_flaw(names: Names, game: Game, impossible: Impossible) -> str:
    pile = names.pile(game, impossible.pile) if impossible.pile else ""
    message = _FLAWS[impossible.flaw]
    return sentence(names.language.gettext(message, pile=pile, game=names.game(game), limit=impossible.limit))


def _explain_fault(names: Names, game: Game, fault: Fault) -> str:
    language = names.language
    values = {
        "game": names.game(game),
        "text": excerpt(fault.text),
        "lines": format_list([str(line) for line in fault.lines if line], locale=language.code),
        "cards": _listed(names, fault.cards),
        "found": fault.found,
        "limit": fault.limit,
    }
    match fault.problem:
        case Problem.TOO_OFTEN:
            twice = N_("%(cards)s is there twice.")
            often = N_("%(cards)s is there %(found)s times, but the pack has only %(limit)s.")
            where = language.ngettext("See line %(lines)s.", "See lines %(lines)s.", len(fault.lines), **values)
            return f"{language.gettext(twice if fault.found == 2 else often, **values)} {where}"
        case Problem.MISSING:
            return language.ngettext(
                "One card is missing: %(cards)s.", "%(num)d cards are missing: %(cards)s.", len(fault.cards), **values
            )
        case Problem.UNKNOWN_COUNT:
            counts = N_("The unknown cards do not add up: the board has %(found)s, but the pack has %(left)s left.")
            few = values["cards"] if len(fault.cards) <= _MOST_CARDS_NAMED else ""
            return f"{language.gettext(counts, left=len(fault.cards), **values)} {few}".strip()
    return language.gettext(_PROBLEMS[fault.problem], **values)


def _listed(names: Names, codes: Iterable[str]) -> str:
    copies = Counter(codes)
    if len(copies) > _MOST_CARDS_NAMED:
        return " ".join(copies.elements())
    return format_list([f"{code} ({names.cards[code]})" for code in copies.elements()], locale=names.language.code)


def _where_to_write_them(names: Names, game: Game) -> str:
    label = "Foundations" if game.piles_of(PileKind.FOUNDATION) else "Waste"
    message = N_("Cards that have left the table go on a line that begins with “%(label)s:”.")
    return names.language.gettext(message, label=label)
