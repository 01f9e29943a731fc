"""Playing a setup whose face-down cards are unknown, such as a game with real cards. The player names each in turn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ...promptness import leave_event_loop
from ...rules import DEAL, Card, History, Move, Position, Refused, cards_turned_up, play
from ...rules.cards import CARDS
from ...rules.judge import play_unchecked, source_pile
from ...rules.notation import moves_of
from ...rules.setups import Setup, Start
from .refusals import CardNotLeft, NothingToName

_NOT_NAMED = "-"

Choices = Callable[[Position], Iterable[Move]]


def stored_names(start: Start) -> str:
    return " ".join(card or _NOT_NAMED for card in start.named) if isinstance(start, Setup) else ""


def with_stored_names(start: Start, stored: str) -> Start:
    """Raises ValueError if they do not suit the start."""
    if not stored:
        return start
    if not isinstance(start, Setup):
        raise ValueError("a numbered deal has no unknown cards")
    return start.with_named(None if text == _NOT_NAMED else CARDS[Card(text)] for text in stored.split())


def is_blind(history: History, position: Position, move: Move) -> bool:
    """Whether a legal move takes a made-up card along, or puts a card on one."""
    if move == DEAL or not history.made_up:
        return False
    carried = position[source_pile(position, move).name][-move.size :]
    landed_on = position[move.target][-1:] if move.target in position.game.piles else ()
    return not history.made_up.isdisjoint(carried + landed_on)


def without_blind_moves(history: History, choices: Choices) -> Choices:
    return lambda position: [move for move in choices(position) if not is_blind(history, position, move)]


def needs_a_name(before: History, after: History) -> bool:
    """Whether the new step between the two cannot be played until a card has been named."""
    if before.cards_to_name:
        return True
    position = before.position
    for move in after.last_step if before.made_up else ():
        if is_blind(before, position, move):
            return True
        position = play_unchecked(position, move)
    return False


def named(history: History, codes: Sequence[str]) -> History | CardNotLeft | NothingToName:
    """The game with these cards in the places of the first that are to be named."""
    if not isinstance(history.deal, Setup) or not history.cards_to_name:
        return NothingToName()
    code, *others = codes or [""]
    try:
        history = _replayed_from(history.deal.naming(history.cards_to_name[0], code), history)
    except Refused:
        return NothingToName()
    except ValueError:
        return CardNotLeft(code, _pile_with(history, code))
    return named(history, others) if others and history.cards_to_name else history


def _pile_with(history: History, code: str) -> str:
    piles = zip(history.game.pile_names, history.position.piles, strict=True)
    return next((name for name, cards in piles if any(card.code == code for card in cards)), "")


def just_named(history: History) -> list[Card]:
    """The cards that the last step turned up and the player has named, which they may still put right."""
    setup = history.deal
    if not isinstance(setup, Setup) or not setup.named or not history.cursor or history.position.won:
        return []
    turned_up = cards_turned_up(history.at(history.cursor - 1).position, history.position)
    return [card for card in turned_up if card in setup.named]


def unnamed(history: History) -> History | NothingToName:
    """The game with the cards that were just named unknown again."""
    cards = just_named(history)
    if not isinstance(history.deal, Setup) or not cards:
        return NothingToName()
    try:
        return _replayed_from(history.deal.forgetting(cards), history)
    except Refused:
        return NothingToName()


def _replayed_from(setup: Setup, history: History) -> History:
    """The steps that were undone are dropped, since they may have used a card that now lies elsewhere."""
    leave_event_loop()
    steps = history.steps[: history.cursor]
    position = setup.position
    for move in moves_of(steps):
        position = play(position, move)
    return replace(history, deal=setup, position=position, steps=steps)
