"""A circle's link, which is its id and then its invitation.

A member is let in by the id alone. So when the invitation is replaced, the members' bookmarks keep working, while the
same address leads anyone else nowhere.
"""

import base64
import re
import secrets
from typing import NamedTuple

from ...store.circles.records import Circle

ID_LETTERS = 12
# Each letter is five bits, so this makes 100.
_INVITATION_LETTERS = 20
# A full stop may come along from the sentence that the link stood in.
_LINK = re.compile(rf"([a-z2-7]{{{ID_LETTERS}}})([a-z2-7]*)\.?")


class Link(NamedTuple):
    circle_id: str
    invitation: str

    def invites_to(self, circle: Circle) -> bool:
        return secrets.compare_digest(self.invitation, circle.invitation)


def read_link(text: str) -> Link:
    """Text that is no link gives one that leads nowhere."""
    found = _LINK.fullmatch(text.lower())
    return Link(found[1], found[2]) if found else Link("", "")


def link_to(circle: Circle) -> str:
    return circle.id + circle.invitation


def new_id() -> str:
    return _random_letters(ID_LETTERS)


def new_invitation() -> str:
    return _random_letters(_INVITATION_LETTERS)


def _random_letters(count: int) -> str:
    return base64.b32encode(secrets.token_bytes(count)).decode().lower()[:count]
