"""Why an action changed nothing. The web layer puts these into words."""

from dataclasses import dataclass

from ...rules import Refused, UnreadableMove


@dataclass(frozen=True)
class StaleRevision:
    """The action was meant for a board that is no longer the current one."""


@dataclass(frozen=True)
class GameNotFound(StaleRevision):
    """The board showed a game that the browser's cookie no longer leads to."""


@dataclass(frozen=True)
class Overtaken(StaleRevision):
    """A page's outbox met a game that was changed elsewhere."""

    # The id of the attempt that its moves were kept as. It is empty if it had none that the game lacks.
    kept_as: str = ""


@dataclass(frozen=True)
class NothingToTakeOver:
    """The replay is won at that step."""


@dataclass(frozen=True)
class GameTooLong:
    """The game would have more than `limit` moves."""

    limit: int


@dataclass(frozen=True)
class NoWinKnown:
    """There is nowhere to rewind to, since no position of the game so far is proven winnable."""

    lost_from_start: bool


@dataclass(frozen=True)
class CardNotNamed:
    """A made-up card has turned up, and the player must first say which card it really is."""


@dataclass(frozen=True)
class CardNotLeft:
    """What the player named is none of the unknown cards."""

    text: str
    # Where that card lies, if it is one of the game's.
    pile: str


@dataclass(frozen=True)
class NothingToName:
    """No card waits for a name, or none was just given one."""


@dataclass(frozen=True)
class CardsUnknown:
    """The answer would depend on made-up cards."""


_AboutUnknownCards = CardNotNamed | CardNotLeft | NothingToName | CardsUnknown
Refusal = Refused | UnreadableMove | StaleRevision | NothingToTakeOver | GameTooLong | NoWinKnown | _AboutUnknownCards
