"""Two players do anything, in any order, on a real database, and their records stay true."""

import random
import secrets
from contextlib import closing
from itertools import groupby
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from app.config import Settings
from app.play.session.actions import (
    AcceptVerdicts,
    Finish,
    PlayAgain,
    PlayMove,
    Redo,
    Restart,
    Resume,
    Seek,
    TakeOver,
    Undo,
)
from app.play.session.storage import SessionKey
from app.rules import GAMES, History, legal_moves
from app.store.attempt_lists import AttemptLists
from app.web.application import create_app
from tests.support.wins import solved_line

DEALS = [("russian", 103), ("russian", 16), ("freecell", 1)]
WINS = "WFwf"

browsers = st.sampled_from([0, 1])
deals = st.sampled_from(DEALS)
# The ways to a time that nobody played, and to undoing a win: the share of the winning line that is played, whether it
# is restarted, and how many steps short of that point play goes on.
ways_back = st.sampled_from([(0.4, True, 2), (0.95, True, 0), (0.95, False, 50), (1, True, 1), (1, False, 1)])
# Hypothesis picks a seed, and the seed picks among things that exist only by then.
choices = st.integers(0, 2**32).map(random.Random)


class Kept(NamedTuple):
    """An attempt as the database has it, without what only says where the table stands."""

    game: str
    deal: str
    id: str
    started_at: int
    result: str
    helped: int
    origin: str
    steps: str
    times: str
    cursor: int
    clock: int
    best_clock: int | None
    best_moves: int | None

    @property
    def state(self):
        return self.started_at, self.steps, self.cursor, self.clock


def recount(attempts):
    """One game's figures, worked out slowly from the rules in the manual."""
    outcomes = []
    for _, at_deal in groupby(sorted(attempts, key=lambda each: each.deal), key=lambda each: each.deal):
        at_deal = list(at_deal)
        results = {each.result for each in at_deal}
        outcome = "won" if results & set(WINS) else "open" if "O" in results else "lost"
        began = min(each.started_at for each in at_deal)
        outcomes.append((began, ["lost", "open", "won"].index(outcome), outcome, bool(results & set("WF"))))
    streak = best_streak = 0
    for *_, outcome, _ in sorted(outcomes):
        streak = {"won": streak + 1, "open": streak, "lost": 0}[outcome]
        best_streak = max(best_streak, streak)
    fair_wins = [each for each in attempts if each.result == "W" and each.origin == "deal"]
    return (
        len(outcomes),
        sum(outcome == "won" for *_, outcome, _ in outcomes),
        sum(unaided for *_, unaided in outcomes),
        streak,
        best_streak,
        min((each.clock for each in fair_wins), default=None),
        min((len(each.steps.replace("+", " ").split()) for each in fair_wins), default=None),
    )


class TwoPlayers(RuleBasedStateMachine):
    site = None
    # What the runs have come across, so that the test can tell that it proved something.
    met = frozenset()

    def __init__(self):
        super().__init__()
        self.cookies = [secrets.token_hex(16), secrets.token_hex(16)]
        self.records = [{}, {}]
        self.revisions = {}
        self.files = []
        # For each line of steps, the least time that its last step ever took by hand.
        self.least_time = {}
        # The states of attempts from which someone has played on.
        self.outgrown = set()

    def note(self, event):
        TwoPlayers.met |= {event}

    def key(self, browser, deal):
        return SessionKey(self.cookies[browser], GAMES[deal[0]], deal[1])

    def read_record(self, browser):
        lists = AttemptLists(self.site.database)
        played_deals = lists.whole_deals(self.cookies[browser], lists.keys(self.cookies[browser]))
        return {
            row.id: Kept(*played.key, *(getattr(row, name) for name in Kept._fields[2:]))
            for played in played_deals
            for row in played.attempts
            if row.result
        }

    def perform(self, browser, deal, action, *arguments, spent=1):
        loaded = self.site.sessions.load(self.key(browser, deal))
        outcome = self.site.sessions.perform_on(
            loaded, action(*arguments, revision=loaded.session.revision, spent=spent)
        )
        if before := loaded.session.latest:
            after = outcome.session.latest
            if after.id == before.id and after.played_at != before.played_at:
                self.outgrown.add(
                    (before.started_at, " ".join(before.history.steps), before.history.cursor, before.clock)
                )
        if action in (PlayMove, Finish) and not outcome.refusal:
            history = outcome.session.history
            line = (deal, history.steps[: history.cursor])
            took = spent if loaded.session.revision else 0
            self.least_time[line] = min(took, self.least_time.get(line, took))
        return outcome

    # What the players do

    @rule(browser=browsers, deal=deals, share=st.sampled_from([0.03, 0.4, 0.95, 1]), spent=st.sampled_from([500, 5000]))
    def play_well(self, browser, deal, share, spent):
        """Follow a share of the winning line, after a restart if the table has strayed from it or is past that."""
        line = solved_line(*deal)
        line = line[: round(len(line) * share)]
        history = self.site.sessions.load(self.key(browser, deal)).session.history
        cursor = history.cursor
        if list(history.steps[:cursor]) != line[:cursor] or history.position.won:
            self.perform(browser, deal, Restart)
            cursor = 0
        for move in line[cursor:]:
            assert not self.perform(browser, deal, PlayMove, move, spent=spent).refusal
        self.the_records_are_true()

    @rule(browser=browsers, deal=deals, chance=choices)
    def play_any_move(self, browser, deal, chance):
        position = self.site.sessions.load(self.key(browser, deal)).session.history.position
        if moves := legal_moves(position):
            self.perform(browser, deal, PlayMove, str(chance.choice(moves)), spent=2000)

    @rule(
        browser=browsers, deal=deals, actions=st.lists(st.sampled_from([Undo, Undo, Redo, Restart, Finish]), max_size=4)
    )
    def press_buttons(self, browser, deal, actions):
        for action in actions:
            self.perform(browser, deal, action)

    @initialize(deal=deals, way=ways_back)
    def begin(self, deal, way):
        """Help soon spreads to every deal, and only before that can a best be set."""
        self.go_back_and_hurry(0, deal, way)

    @rule(browser=browsers, deal=deals, way=ways_back)
    def go_back_and_hurry(self, browser, deal, way):
        share, restart, back = way
        self.play_well(browser, deal, share, spent=5000)
        cursor = self.site.sessions.load(self.key(browser, deal)).session.history.cursor
        if restart:
            self.perform(browser, deal, Restart)
        self.perform(browser, deal, Seek, max(0, cursor - back))
        self.the_records_are_true()
        self.play_well(browser, deal, share=1, spent=500)

    @rule(browser=browsers, deal=deals, chance=choices)
    def take_over_a_replay(self, browser, deal, chance):
        whole = History.start(GAMES[deal[0]], deal[1])
        for move in solved_line(*deal):
            whole = whole.play(move)
        self.perform(browser, deal, TakeOver, whole.at(chance.randint(0, whole.cursor)), whole)
        assert self.read_record(browser) == self.records[browser]

    @rule(browser=browsers, chance=choices)
    def go_back_to_an_attempt(self, browser, chance):
        if not self.records[browser]:
            return
        kept = chance.choice(list(self.records[browser].values()))
        key = self.key(browser, (kept.game, int(kept.deal)))
        action = chance.choice([PlayAgain, Resume, lambda attempt: Resume(attempt, chance.randint(0, kept.cursor))])
        assert self.site.sessions.perform_with(key, kept.id, action).session.latest.id == kept.id
        assert self.read_record(browser) == self.records[browser]

    @rule(browser=browsers, deal=deals)
    def ask_for_verdicts(self, browser, deal):
        self.site.sessions.perform(self.key(browser, deal), AcceptVerdicts())

    @rule(source=browsers, chance=choices)
    def export_and_import(self, source, chance):
        """The file is a new one or any older one, and goes to either player."""
        self.files.append((b"".join(self.site.player_data.export_file(self.cookies[source])), self.records[source]))
        file, attempts = chance.choice([self.files[-1], chance.choice(self.files)])
        self.import_file(chance.choice([1 - source, 1 - source, source]), file, attempts)

    @rule(source=browsers, deal=deals, players=st.sampled_from([(0,), (1,), (0, 1)]), chance=choices)
    def play_on_in_two_places(self, source, deal, players, chance):
        self.play_any_move(source, deal, chance)
        self.send_record(source)
        for browser in players:
            self.play_any_move(browser, deal, chance)
        self.send_record(1 - source)
        self.send_record(source)

    def send_record(self, source):
        self.the_records_are_true()
        self.import_file(
            1 - source, b"".join(self.site.player_data.export_file(self.cookies[source])), self.records[source]
        )

    def import_file(self, target, file, attempts):
        if self.site.player_data.import_file(self.cookies[target], [file]):
            self.note("import")
        record = self.read_record(target)
        self.check_merge(self.records[target], attempts, record)
        assert self.site.player_data.import_file(self.cookies[target], [file]) == 0
        assert self.read_record(target) == record

    @rule(joiner=browsers)
    def join(self, joiner):
        """Afterwards a new browser takes the joiner's place, so that there are still two players."""
        owner = self.cookies[1 - joiner]
        self.site.devices.join(self.cookies[joiner], self.site.devices.offer_code(owner, "cookie").text)
        self.check_merge(self.records[1 - joiner], self.records[joiner], self.read_record(joiner))
        if all(self.records):
            self.note("join")
        self.cookies[joiner] = secrets.token_hex(16)
        self.records[joiner] = {}

    def check_merge(self, own, incoming, merged):
        for kept in own.values():
            # An attempt changes only if the other side has played it further.
            has_later_copy = any(each.started_at == kept.started_at and each != kept for each in incoming.values())
            assert merged[kept.id] == kept or (has_later_copy and kept.state in self.outgrown)
        for kept in incoming.values():
            copies = [each for each in merged.values() if each.started_at == kept.started_at]
            assert any(each.clock >= kept.clock for each in copies)
            assert kept.state in self.outgrown or kept.state in [each.state for each in copies]
            assert kept.result not in "Ww" or any(each._replace(id=kept.id) == kept for each in copies)

    # What must always hold

    @invariant()
    def the_records_are_true(self):
        for browser in (0, 1):
            record = self.read_record(browser)
            self.check_nothing_is_lost(self.records[browser], record)
            self.check_statistics(browser, record)
            self.check_bests(record)
            self.check_revisions(browser)
            self.records[browser] = record

    def check_nothing_is_lost(self, before, after):
        for kept in before.values():
            assert kept.id in after
            if kept.result in "Ww":
                assert after[kept.id] == kept
            if kept.result in WINS:
                assert after[kept.id].result in WINS
        for kept in after.values():
            self.note(kept.result)
            self.note(kept.origin)
        if len({kept.started_at for kept in after.values()}) < len(after):
            self.note("two copies")

    def check_statistics(self, browser, record):
        for game, figures in self.site.logbook.statistics(self.cookies[browser]).items():
            assert figures[:7] == recount([each for each in record.values() if each.game == game.id])

    def check_bests(self, record):
        for kept in record.values():
            if kept.best_clock is not None:
                steps = tuple(kept.steps.split())
                lines = [((kept.game, int(kept.deal)), steps[:length]) for length in range(1, len(steps) + 1)]
                assert kept.best_clock >= sum(self.least_time[line] for line in lines)
                assert not kept.helped

    def check_revisions(self, browser):
        """A revision never falls, and never stands for two different tables."""
        for deal in DEALS:
            key = self.key(browser, deal)
            session = self.site.sessions.load(key).session
            table = (session.latest and session.latest.id, session.history)
            revision, earlier_table = self.revisions.get(key, (0, table))
            assert session.revision > revision or (session.revision, table) == (revision, earlier_table)
            self.revisions[key] = session.revision, table


@pytest.mark.both_databases
def test_no_attempt_disappears_no_win_changes_and_the_figures_are_true(database_url, database_kind):
    TwoPlayers.site = create_app(Settings(database_url=database_url)).state.site
    TwoPlayers.met = frozenset()
    # PostgreSQL runs the same code more slowly, so it gets fewer runs.
    runs = settings(max_examples=20 if database_kind == "sqlite" else 3, stateful_step_count=15)
    with closing(TwoPlayers.site.database):
        run_state_machine_as_test(TwoPlayers, settings=runs)
    if database_kind == "sqlite":
        assert TwoPlayers.met >= {"W", "w", "F", "O", "A", "branch", "replay", "import", "join", "two copies"}
