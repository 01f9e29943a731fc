"""A puzzle's task, and the ruling on a move, in words."""

from typing import NamedTuple

from ...play.session.notes import Ruling
from ...rules import Card, Carry, History, Position, moves_by_card, sensible_moves
from ...rules.notation import moves_of
from ...rules.setups import Difficulty, PuzzleLabel
from ...solver import Verdict, is_dead_end
from ..games import advice_by_theme
from .language import N_
from .prose import Writer, card_mark, joined
from .story import blockage_text

DIFFICULTIES = {Difficulty.EASY: N_("Easy"), Difficulty.MEDIUM: N_("Medium"), Difficulty.HARD: N_("Hard")}
# A player's own losing move may fit none of the advice on its game's page.
_GENERAL_ADVICE = N_("Plan several moves ahead. One careless move can block the whole game.")
_MOST_CARDS_LISTED = 3


class Said(NamedTuple):
    headline: str
    text: str = ""


def theme_text(writer: Writer, history: History, label: PuzzleLabel) -> str:
    return writer.gettext(advice_by_theme(history.game).get(label.theme, _GENERAL_ADVICE))


def task(writer: Writer, history: History, label: PuzzleLabel) -> Said:
    return Said(writer.gettext("Find the way that wins."), theme_text(writer, history, label))


def ruling_text(writer: Writer, history: History, ruling: Ruling, verdict: Verdict) -> Said:
    """It is empty while a puzzle that is solved is played on well."""
    if verdict is Verdict.UNWINNABLE:
        return _why_lost(writer, history, ruling)
    if ruling.is_just_solved:
        return Said(writer.gettext("Solved!"), writer.gettext("You can play on to the win."))
    if ruling.was_solved:
        return Said("")
    if verdict is Verdict.WINNABLE:
        return Said(writer.gettext("That keeps the win."), writer.gettext(_next_gain(history.position)))
    return Said(writer.gettext("Hard to say."), writer.gettext("The solver cannot tell whether that keeps the win."))


def _next_gain(position: Position) -> str:
    if position.game.tableau.carry is Carry.SUIT_RUN:
        return N_("Go on until a card joins its suit or turns up.")
    return (
        N_("Go on until a card turns up or goes home.") if any(position.hidden) else N_("Go on until a card goes home.")
    )


def _why_lost(writer: Writer, history: History, ruling: Ruling) -> Said:
    cause = blockage_text(writer, ruling.blockage) if ruling.blockage else ""
    if ruling.back_to is None:
        return Said(writer.gettext("This game cannot be won from here."), cause)
    before = history.at(ruling.back_to).position
    after = history.at(ruling.back_to + 1).position
    move = writer.step_label(before, moves_of([history.steps[ruling.back_to]]))
    return Said(writer.gettext("That loses: %(move)s.", move=move), cause or _cost(writer, before, after))


def _cost(writer: Writer, before: Position, after: Position) -> str:
    """What can be said of a losing move that leaves no card out of reach for certain."""
    if is_dead_end(after):
        return writer.gettext("No move gains anything after it.")
    have_left = {card for old, new in zip(before.piles, after.piles, strict=True) for card in old if card not in new}
    can_still_move = moves_by_card(after)
    stranded = [card for card in _cards_with_a_move(before) if card not in have_left and card not in can_still_move]
    proof = writer.gettext("The solver has proven that the game cannot be won after it.")
    if not stranded:
        return proof
    cards = ", ".join(map(card_mark, stranded[:_MOST_CARDS_LISTED]))
    return joined(writer.gettext("It takes away the chance to play %(cards)s now.", cards=cards), proof)


def _cards_with_a_move(position: Position) -> list[Card]:
    return [card for card, moves in moves_by_card(position).items() if sensible_moves(position, moves)]
