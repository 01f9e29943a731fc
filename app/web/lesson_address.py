"""The address of a place in a lesson. It holds all there is to know, so a lesson stores nothing."""

from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from ..rules import Game
from .addresses import local_path, whole_number
from .games import presentation_of
from .http.errors import RequestError
from .text.language import N_
from .text.quoting import excerpt

_END = "end"


@dataclass(frozen=True)
class LessonAddress:
    game: Game
    # Counted from 1. It is None at the end, after the last step.
    step: int | None
    # The table that the player came from, if any.
    back: str
    moves: tuple[str, ...] = ()

    @classmethod
    def read(cls, game: Game, step: str, back: str) -> Self:
        is_table = local_path(back) == back and back.startswith("/play/")
        return cls(game, _read_step(game, step), back if is_table else "")

    @property
    def fields(self) -> list[tuple[str, str]]:
        fields = [("step", str(self.step or _END))]
        if self.back:
            fields.append(("back", self.back))
        return fields + [("move", move) for move in self.moves]

    @property
    def path(self) -> str:
        return f"/learn/{self.game.id}?{urlencode(self.fields, safe='/')}"

    @property
    def way_out(self) -> str:
        """The path of a real deal."""
        return self.back or f"/play/{self.game.id}"

    def of_next_step(self) -> Self:
        if self.step is None or self.step == len(presentation_of(self.game).lesson):
            return replace(self, step=None, moves=())
        return replace(self, step=self.step + 1, moves=())


def _read_step(game: Game, text: str) -> int | None:
    if text == _END:
        return None
    count = len(presentation_of(game).lesson)
    number = whole_number(text)
    if number is None or not 1 <= number <= count:
        message = N_("This lesson has no step “%(text)s”. Its steps go from 1 to %(count)s.")
        raise RequestError(404, message, text=excerpt(text), count=count)
    return number
