"""What a lesson's panel says, and which cards it lights."""

from enum import StrEnum
from typing import NamedTuple

from markupsafe import Markup, escape

from ...rules import HOME, Card, History, Move, Position
from ...rules.judge import leading_card
from ..games.advice import blanks_in
from ..games.lesson import Progress, Task
from ..text.language import N_
from ..text.names import Names
from .changes import card_id


class PanelKind(StrEnum):
    PROMPT = "prompt"
    CORRECTION = "correction"
    SHOWN_MOVE = "shown-move"
    CONCLUSION = "conclusion"
    ENDING = "ending"


class Caption(NamedTuple):
    text: Markup
    # The ids of the cards and piles to light. A shown move's card comes first.
    lit: list[str]


class Panel(NamedTuple):
    kind: PanelKind
    heading: str
    caption: Caption


def panel_for(names: Names, progress: Progress, shows_move: bool) -> Panel:
    heading = names.language.gettext(progress.step.heading)
    history = progress.history
    task = progress.task
    if task is None:
        return Panel(PanelKind.CONCLUSION, heading, _caption(names, history, progress.step.conclusion))
    if progress.wrong_move:
        return Panel(PanelKind.CORRECTION, heading, _correction(names, history, task, progress.wrong_move))
    if shows_move:
        return Panel(PanelKind.SHOWN_MOVE, heading, _instruction(names, history, Move.parse(task.move)))
    return Panel(PanelKind.PROMPT, heading, _prompt(names, history, task))


def ending_panel(names: Names) -> Panel:
    _ = names.language.gettext
    text = _("Now try a whole deal. If you get stuck, Undo takes a move back, and Hint suggests one.")
    return Panel(PanelKind.ENDING, _("You are ready to play"), Caption(escape(text), []))


def _prompt(names: Names, history: History, task: Task) -> Caption:
    """An empty pile has no card to name it by, so it is lit if the move goes there."""
    text, lit = _caption(names, history, task.prompt)
    target = _target(history.position, Move.parse(task.move))
    return Caption(text, lit if history.position[target] else [*lit, _top_id(history, target)])


def _correction(names: Names, history: History, task: Task, move: Move) -> Caption:
    if task.tempting and task.tempting.moves == str(move):
        return _caption(names, history, task.tempting.caption)
    # Any other move may well keep the game winnable, so nothing is said against it.
    remark = names.language.gettext("That is allowed, but try another move here.")
    prompt, lit = _prompt(names, history, task)
    return Caption(Markup("{} {}").format(remark, prompt), lit)


def _instruction(names: Names, history: History, move: Move) -> Caption:
    position = history.position
    target = _target(position, move)
    cards = {"card": leading_card(position, move)}
    if move.target == HOME:
        message = N_("Send the %(card)s to its foundation.")
    elif position[target]:
        message = N_("Move the %(card)s onto the %(onto)s.")
        cards["onto"] = position[target][-1]
    else:
        message = N_("Move the %(card)s to the empty column.")
    lit = [card_id(history, cards["card"]), _top_id(history, target)]
    return Caption(_with_names(names, message, cards), lit)


def _caption(names: Names, history: History, caption: str) -> Caption:
    cards = {blank: Card(blank) for blank in blanks_in(caption)}
    return Caption(_with_names(names, caption, cards), [card_id(history, card) for card in cards.values()])


def _with_names(names: Names, message: str, cards: dict[str, Card]) -> Markup:
    card_names = {blank: Markup("<b>{}</b>").format(names.card(card)) for blank, card in cards.items()}
    return escape(names.language.gettext(message)) % card_names


def _target(position: Position, move: Move) -> str:
    """The pile that a legal move goes to. Its notation does not say which foundation."""
    if move.target == HOME:
        return position.foundation_for(leading_card(position, move)) or HOME
    return move.target


def _top_id(history: History, pile: str) -> str:
    """The element that stands for a pile: its top card, or its place."""
    cards = history.position[pile]
    return card_id(history, cards[-1]) if cards else f"p{pile}"
