"""Making one of two records of the same deal, so that no attempt is lost and none is there twice."""

import hashlib
from collections import defaultdict
from collections.abc import Callable

from .game_records import GameRecord, record_from_deal
from .lineage import descends_from
from .records import FINISHED_WINS, WINS, AttemptRow, DealFacts, PlayedDeal, Role

# Takes the player's own game and the one that is coming in, and gives the one to show on the table.
ChooseGame = Callable[[GameRecord, GameRecord], GameRecord]


def unite(own: PlayedDeal, other: PlayedDeal, choose: ChooseGame, other_was_in_play: bool) -> PlayedDeal:
    """`other_was_in_play` says that a table of the other record may still be open in a browser."""
    facts = _united_facts(own.facts, other.facts)
    own_attempts = {attempt.id: attempt for attempt in own.attempts if attempt.role != Role.DRAFT}
    attempts, id_here = _united_attempts(own_attempts, other)

    shows_other = attempts != own_attempts and _prefers_other(own, other, choose)
    shown = other if shows_other else own
    latest = shown.in_role(Role.LATEST)
    draft = shown.in_role(Role.DRAFT)
    table_is_the_same = not shows_other
    if latest:
        kept = attempts[id_here[latest.id] if shows_other else latest.id]
        if kept.lineage != latest.lineage or kept.played_at != latest.played_at:
            # The attempt has gone further on the other side, so a draft over it is out of date.
            draft = None
            table_is_the_same = False
        latest = kept._replace(role=Role.LATEST.value)

    with_roles = [row for row in (latest, draft) if row]
    if not table_is_the_same:
        with_roles = [row._replace(notes="") for row in with_roles]
    if not table_is_the_same or (other_was_in_play and other.on_table.revision):
        # The revision passes both, so that a table left open on either side cannot play into the other's attempt.
        revision = max(own.on_table.revision, other.on_table.revision) + 1
        with_roles = [row._replace(revision=revision) for row in with_roles]

    united = {attempt_id: attempt._replace(role=None) for attempt_id, attempt in attempts.items()}
    for row in with_roles:
        if row.role == Role.DRAFT and row.id in united:
            # The other side has played on from this very draft.
            row = row._replace(id=_other_id(row))
        united[row.id] = row
    return PlayedDeal(own.key, facts, tuple(united.values()))


def _united_facts(own: DealFacts, other: DealFacts) -> DealFacts:
    return DealFacts(
        helped=max(own.helped, other.helped),
        reviewed=max(own.reviewed, other.reviewed),
        starred=max(own.starred, other.starred),
        unwinnable=max(own.unwinnable, other.unwinnable),
        checked_by=max(own.checked_by, other.checked_by),
        daily=own.daily or other.daily,
        won_on=min(filter(None, (own.won_on, other.won_on)), default=None),
        solved=max(own.solved, other.solved),
    )


def _united_attempts(own: dict[str, AttemptRow], other: PlayedDeal) -> tuple[dict[str, AttemptRow], dict[str, str]]:
    """All the attempts by their ids, and for each of the other side's the id that it has among them."""
    attempts = dict(own)
    id_here = {}
    # Every copy of an attempt began at the same moment, which spares comparing each with all.
    ids_by_start = defaultdict(list)
    for attempt in own.values():
        ids_by_start[attempt.started_at].append(attempt.id)

    for incoming in other.attempts:
        if incoming.role == Role.DRAFT:
            continue
        relatives = [attempts[attempt_id] for attempt_id in ids_by_start[incoming.started_at]]
        kept = _kept_for(incoming, relatives)
        if kept is None:
            # If the id is taken, two copies have been played on in different ways, and both are kept.
            kept = incoming._replace(id=_other_id(incoming)) if incoming.id in attempts else incoming
        attempts[kept.id] = kept
        id_here[incoming.id] = kept.id
    return attempts, id_here


def _kept_for(incoming: AttemptRow, relatives: list[AttemptRow]) -> AttemptRow | None:
    """The later state of an attempt that is on both sides, under the id that it has here. None if it is new."""
    for own in relatives:
        if _holds_all_of(own, incoming):
            return own
    for own in relatives:
        if not _holds_all_of(incoming, own):
            continue
        later = incoming._replace(id=own.id)
        if own.result in FINISHED_WINS:
            # Only its moves were missing.
            return later._replace(
                result=own.result,
                helped=own.helped,
                counted=own.counted,
                best_clock=own.best_clock,
                best_moves=own.best_moves,
            )
        return later
    return None


def _holds_all_of(later: AttemptRow, earlier: AttemptRow) -> bool:
    """Whether keeping only `later` loses nothing that the player has not undone."""
    if earlier.result in FINISHED_WINS:
        return later.result in FINISHED_WINS and _is_same_win(later, earlier)
    if earlier.result in WINS and later.result not in WINS:
        return False
    if descends_from(later, earlier):
        return True
    # Database 0001 and export 1 kept no lineage, so for their attempts the steps have to tell.
    if earlier.carried and later.steps == earlier.steps:
        return later.played_at >= earlier.played_at
    return bool(earlier.carried) and later.steps.startswith(f"{earlier.steps} ")


def _is_same_win(later: AttemptRow, earlier: AttemptRow) -> bool:
    if earlier.steps:
        return later.steps == earlier.steps and (bool(earlier.carried) or descends_from(later, earlier))
    return earlier.move_count in (0, later.move_count)


def _prefers_other(own: PlayedDeal, other: PlayedDeal, choose: ChooseGame) -> bool:
    if own.in_role(Role.LATEST) is None:
        return True
    own_record = record_from_deal(own)
    chosen = choose(own_record, record_from_deal(other))
    return any(getattr(chosen, field) != getattr(own_record, field) for field in ("steps", "cursor", "played_at"))


def _other_id(attempt: AttemptRow) -> str:
    return hashlib.sha256(f"{attempt.id} {attempt.lineage} {attempt.played_at}".encode()).hexdigest()[:16]
