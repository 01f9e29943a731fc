"""Why something cannot be done with a circle, in a sentence."""

from ...play.circles.faults import CircleError, Fault
from ..http.errors import RequestError
from .language import N_

_STATUSES = {Fault.NOT_FOUND: 404, Fault.NOT_FOUNDER: 403}
_MESSAGES = {
    Fault.NOT_FOUND: N_(
        "This link does not open a circle. The circle may have closed, or its members may have a newer link."
    ),
    Fault.NOT_FOUNDER: N_("Only the circle’s founder can do that."),
    Fault.NO_NAME: N_("Give the circle a name."),
    Fault.NAME_TOO_LONG: N_("A circle’s name can have at most %(limit)s characters."),
    Fault.NO_NICKNAME: N_("Choose a nickname."),
    Fault.NICKNAME_TOO_LONG: N_("A nickname can have at most %(limit)s characters."),
    Fault.NICKNAME_TAKEN: N_(
        "That nickname is taken in this circle. If it is yours on another device, link your devices first."
    ),
    Fault.HIDDEN_CHARACTERS: N_(
        "A name cannot contain invisible control characters. Try typing it instead of pasting it."
    ),
    Fault.TOO_MANY_GAMES: N_("A circle can play at most %(limit)s games."),
    Fault.TOO_MANY_CIRCLES: N_("You can be in at most %(limit)s circles. Leave one to make room."),
    Fault.FULL: N_("This circle is full. It has room for %(limit)s members."),
}


def as_request_error(error: CircleError) -> RequestError:
    return RequestError(_STATUSES.get(error.fault, 422), _MESSAGES[error.fault], limit=error.limit)
