"""The rows of a circle's two tables. Each may have 200, which is too many for a loop in a template."""

from collections.abc import Callable, Iterable
from functools import cache
from html import escape

from markupsafe import Markup

from ..play.circles.ranking import WeekRow, places
from ..play.circles.viewing import Progress, Results
from ..store.circles.reading import DAYS_IN_A_WEEK
from .result_names import RESULT_NAMES
from .text.language import Language
from .text.results import clock_text


def result_rows(
    language: Language,
    results: Results,
    own_member: str,
    replays: str,
    most_rows: int,
    describe: Callable[[str, str, bool], Markup],
) -> Markup:
    """The first rows, and the viewer's own wherever it comes.

    `replays` is the address that a member's id is added to. `describe` puts an attempt's result into words.
    """
    describe = cache(describe)
    watch = escape(language.gettext("Replay"))
    has_won = results.own_progress is Progress.WON
    has_lost = results.own_progress is Progress.LOST
    rows: list[str] = []
    for place, (attempt, is_first_attempt) in zip(places(results.standings), results.standings, strict=True):
        member, nickname, _, result, origin, _, moves, clock, _ = attempt
        is_own = member == own_member
        if len(rows) >= most_rows and not is_own:
            continue
        nickname = escape(nickname)
        outcome = RESULT_NAMES[result]
        replay = ""
        if outcome != "open" and has_won:
            replay = f'<a href="{replays}{member}">{watch}</a>'
        elif outcome != "open" and has_lost and not is_own:
            replay = f'<button formaction="{replays}{member}">{watch}</button>'
        rows.append(
            f'<tr data-nickname="{nickname}" data-result="{outcome}" data-move-count="{moves}"{_own_mark(is_own)}>'
            f"<td>{place if outcome == 'won' else ''}</td>"
            f'<th scope="row"><bdi>{nickname}</bdi><small>{describe(result, origin, is_first_attempt)}</small></th>'
            f'<td class="tally">{moves}</td><td class="tally">{clock_text(clock)}</td><td>{replay}</td></tr>'
        )
    return Markup("".join(rows))


def week_rows(rows: Iterable[WeekRow], own_member: str) -> Markup:
    elements = [
        f"<tr{_own_mark(member == own_member)}><td>{place}</td>"
        f'<th scope="row"><bdi>{escape(nickname)}</bdi></th><td>{_days_won(days)}</td></tr>'
        for place, member, nickname, days in rows
    ]
    return Markup("".join(elements))


def _own_mark(is_own: bool) -> str:
    return " data-own" if is_own else ""


@cache
def _days_won(days: int) -> str:
    dots = "".join("●" if days >> day & 1 else "○" for day in range(DAYS_IN_A_WEEK))
    return f'<span aria-hidden="true">{dots}</span><b>{days.bit_count()}</b>'
