"""The answer to "Can every deal be won?" on a rules page. It says no more than the figures bear out."""

from decimal import Decimal

from babel.numbers import format_decimal, format_percent

from ...measurements import Verdicts
from ..games.presentation import HumanResults, Presentation
from .language import Language


def can_every_deal_be_won(language: Language, presentation: Presentation, verdicts: Verdicts | None) -> str:
    sentences = [_short_answer(language, verdicts, presentation.unwinnable_deal)]
    if presentation.unwinnable_deal:
        _ = language.gettext
        sentences.append(_("Deal %(number)s is known to be impossible.", number=presentation.unwinnable_deal))
    if verdicts:
        sentences += _solver_results(language, verdicts)
    if presentation.human_results:
        sentences.append(_human_results(language, presentation.human_results))
    return " ".join(sentences)


def _short_answer(language: Language, verdicts: Verdicts | None, unwinnable_deal: int | None) -> str:
    _ = language.gettext
    if verdicts and verdicts["won"] == _sample_size(verdicts):
        if unwinnable_deal:
            return _("Nearly all can, but not quite all.")
        return _("Nearly all can, though there may be rare exceptions.")
    if unwinnable_deal or (verdicts and verdicts["lost"]):
        return _("No. Some deals cannot be won, however well you play.")
    if verdicts and verdicts["won"] > verdicts["undecided"]:
        return _("Most can, but perhaps not all.")
    return _("Not necessarily. A shuffle may leave no way to win.")


def _solver_results(language: Language, verdicts: Verdicts) -> list[str]:
    _ = language.gettext
    deals = _sample_size(verdicts)
    sentences = [
        _(
            "We gave %(deals)s deals to Kabal’s solver, a program that can see every card.",
            deals=_number(language, deals),
        )
    ]
    won = _percentage(language, verdicts["won"], deals)
    if verdicts["won"] == deals:
        sentences.append(_("It won them all."))
    elif verdicts["lost"]:
        lost = _percentage(language, verdicts["lost"], deals)
        sentences.append(_("It won %(won)s and proved that %(lost)s were impossible.", won=won, lost=lost))
    else:
        sentences.append(_("It won %(won)s and did not prove any impossible.", won=won))
    if verdicts["undecided"]:
        undecided = _percentage(language, verdicts["undecided"], deals)
        sentences.append(_("It ran out of time on the remaining %(undecided)s.", undecided=undecided))
    return sentences


def _human_results(language: Language, results: HumanResults) -> str:
    return language.gettext(
        "In one published sample, people won %(won)s of %(played)s games, or %(share)s.",
        won=_number(language, results.won),
        played=_number(language, results.played),
        share=_percentage(language, results.won, results.played),
    )


def _sample_size(verdicts: Verdicts) -> int:
    return verdicts["won"] + verdicts["lost"] + verdicts["undecided"]


def _number(language: Language, number: int) -> str:
    return format_decimal(number, locale=language.code)


def _percentage(language: Language, part: int, whole: int) -> str:
    """With at most two decimals, and no trailing zeros."""
    share = round(Decimal(part) / whole, 4)
    return format_percent(share, locale=language.code, decimal_quantization=False)
