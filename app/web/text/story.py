"""A review's story in words."""

from itertools import islice
from typing import NamedTuple

from ...play.coach.intents import strides_of
from ...play.coach.layouts import Comparison
from ...play.coach.review.story import Moment, MomentKind, Story
from ...play.session.blockage import Blockage
from ...rules import Card, History, Position
from ...rules.notation import moves_of
from ...solver import Verdict
from .language import N_
from .prose import Writer, joined

MOST_MOVES_LISTED = 4

KINDS = {
    MomentKind.MISTAKE: N_("Mistake"),
    MomentKind.BAD_LUCK: N_("Bad luck"),
    MomentKind.TURNING_POINT: N_("Turning point"),
    MomentKind.BLOCKED: N_("Blocked"),
    MomentKind.CIRCLE: N_("Detour"),
    MomentKind.NEEDLESS_STOP: N_("Detour"),
    MomentKind.LONG_WAY: N_("Long way round"),
}
_VERDICTS = {
    Verdict.WINNABLE: N_("Still winnable at this point."),
    Verdict.UNWINNABLE: N_("Not winnable at this point."),
    Verdict.UNKNOWN: N_("May or may not be winnable."),
}
_LOST_BY = {
    MomentKind.MISTAKE: N_("You could have won, but move %(number)s was a mistake."),
    MomentKind.BAD_LUCK: N_("Move %(number)s lost the game, but that was bad luck."),
}


class Comment(NamedTuple):
    """What is said and marked at one step. The moves are in notation."""

    headline: str = ""
    text: str = ""
    moment: Moment | None = None
    played: str = ""
    arrow: str = ""
    blocked: tuple[Card, ...] = ()
    # Whether there is a better way, which is shown only when it is asked for.
    has_more: bool = False


NO_COMMENT = Comment()


def summary(writer: Writer, story: Story, game: History) -> str:
    """`game` stands at its last step."""
    assessment = story.assessment
    if assessment is None:
        return writer.gettext("Looking through your game…")
    if game.position.won:
        return _summary_of_win(writer, story, game.move_count)
    if assessment.last_winnable == game.cursor:
        return joined(writer.gettext("This game can still be won."), _all_clear(writer, story))
    if assessment.first_lost == 0:
        return writer.gettext("This deal could never be won, so no move is to blame.")
    if (cursor := assessment.losing_step) is not None:
        moment = story.moment_at(cursor)
        message = _LOST_BY.get(moment.kind) if moment else None
        return writer.gettext(message or N_("Move %(number)s lost the game."), number=cursor + 1)
    if not story.is_complete:
        return writer.gettext("Looking through your game…")
    return writer.gettext("The solver could not tell which move lost this game, if any did.")


def _summary_of_win(writer: Writer, story: Story, moves: int) -> str:
    won = writer.ngettext("You won in %(num)d move.", "You won in %(num)d moves.", moves)
    shortest = len(story.short_line)
    if not shortest:
        against_solver = ""
    elif shortest < moves:
        against_solver = writer.gettext("The solver, which sees every card, does it in %(number)s.", number=shortest)
    else:
        against_solver = writer.gettext("The solver found no shorter way.")
    return joined(won, against_solver, _all_clear(writer, story))


def _all_clear(writer: Writer, story: Story) -> str:
    return writer.gettext("No mistakes were found.") if story.is_complete and not story.moments else ""


def comment_on(writer: Writer, story: Story, step: History, shows_better: bool) -> Comment:
    if step.position.won:
        return Comment(text=writer.gettext("You won!"))
    moment = story.moment_at(step.cursor)
    if story.assessment is None:
        return NO_COMMENT
    if moment is None:
        is_all_winnable = story.assessment.last_winnable == len(step.steps)
        verdict = story.assessment.verdict_at(step.cursor)
        return Comment(text="" if is_all_winnable else writer.gettext(_VERDICTS[verdict]))
    if moment.blockage:
        buried, blocker, places, _ = moment.blockage
        text = blockage_text(writer, moment.blockage)
        blocked = (blocker, *([buried] if buried else []), *places)
        return Comment(writer.gettext("Why it is lost:"), text, moment, blocked=blocked)

    played = moves_of([step.steps[step.cursor]])
    headline = f"{writer.gettext(KINDS[moment.kind])}: {writer.step_label(step.position, played)}."
    comment = Comment(headline, moment=moment, played=str(played[0]))
    if moment.kind is MomentKind.LONG_WAY:
        # No one move of it is to blame.
        comment = Comment(f"{writer.gettext(KINDS[moment.kind])}.", moment=moment)
    if shows_better and moment.better:
        return comment._replace(text=_better_way(writer, step.position, moment), arrow=str(moment.better[0]))
    has_lost = story.assessment.losing_step == step.cursor
    return comment._replace(text=_explanation(writer, moment, has_lost), has_more=bool(moment.better))


def _explanation(writer: Writer, moment: Moment, has_lost: bool) -> str:
    match moment.kind:
        case MomentKind.CIRCLE:
            message = N_("%(moves)s moves later, every card is back where it is now.")
            return writer.gettext(message, moves=moment.moves)
        case MomentKind.NEEDLESS_STOP:
            return writer.ngettext(
                "This card soon moves again. Leaving it where it is would save %(count)s move.",
                "This card soon moves again. Leaving it where it is would save %(count)s moves.",
                moment.wasted,
            )
        case MomentKind.LONG_WAY:
            if moment.wasted >= moment.moves:
                message = N_("By the solver’s count, your next %(moves)s moves bring the win no nearer.")
                return writer.gettext(message, moves=moment.moves)
            message = N_("You take %(moves)s moves here to get as far as the solver does in about %(needed)s.")
            return writer.gettext(message, moves=moment.moves, needed=moment.moves - moment.wasted)
        case MomentKind.TURNING_POINT:
            return writer.gettext("This lost the game. It is not clear whether you could have known.")
    if moment.comparison is None:
        return writer.gettext("This lost the game. You had seen every card, and another move wins.")
    return _by_the_cards_seen(writer, moment.kind, moment.comparison, has_lost)


def _by_the_cards_seen(writer: Writer, kind: MomentKind, comparison: Comparison, has_lost: bool) -> str:
    played = writer.percent(100 * comparison.played_wins / comparison.decided)
    other = writer.percent(100 * comparison.other_wins / comparison.decided)
    if comparison.played_wins:
        message = N_("It keeps a win in about %(share)s of the ways the unseen cards could lie.")
        share = writer.gettext(message, share=played)
    else:
        share = writer.gettext("It keeps no win in any of the ways that were tried for the unseen cards.")
    if kind is MomentKind.BAD_LUCK:
        return joined(writer.gettext("This lost as the cards lay, but no other plan was clearly better."), share)
    outcome = N_("This lost as the cards lay.") if has_lost else N_("You got away with it.")
    return joined(writer.gettext(outcome), share, writer.gettext("Another plan keeps one in %(share)s.", share=other))


def _better_way(writer: Writer, position: Position, moment: Moment) -> str:
    labels = [writer.label(stride) for stride in islice(strides_of(position, moment.better), MOST_MOVES_LISTED + 1)]
    moves = ", ".join(labels[:MOST_MOVES_LISTED]) + (" …" if len(labels) > MOST_MOVES_LISTED else ".")
    if moment.kind in (MomentKind.BAD_LUCK, MomentKind.TURNING_POINT):
        return writer.gettext("As the cards lay, this would have kept a win: %(moves)s", moves=moves)
    if moment.kind is MomentKind.LONG_WAY:
        return writer.gettext("The solver plays: %(moves)s", moves=moves)
    return writer.gettext("Better: %(moves)s", moves=moves)


def blockage_text(writer: Writer, blockage: Blockage) -> str:
    buried, blocker, places, lacks_partner = blockage
    if lacks_partner:
        message = N_("The %(card)s can never be paired: each of its partners has gone, or lies over or under it.")
        return writer.gettext(message, card=blocker)
    if buried:
        message = N_("The %(buried)s can never be reached, because the %(blocker)s can never be moved off it.")
    else:
        message = N_("The face-down card under the %(blocker)s can never be turned up.")
    cause = writer.gettext(message, buried=buried, blocker=blocker)
    if not places:
        return cause
    needs = N_("The %(blocker)s could go on the %(places)s, but will never get there.")
    return joined(cause, writer.gettext(needs, blocker=blocker, places=writer.one_of(places)))
