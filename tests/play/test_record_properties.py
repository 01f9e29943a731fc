"""Two players do anything, in any order, on a real database, and their records stay true."""

import random
import secrets
from contextlib import closing
from itertools import groupby
from typing import NamedTuple

import pytest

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

# The ways to a time that nobody played, and to undoing a win: the share of the winning line that is played, whether it
# is restarted, and how many steps short of that point play goes on.
WAYS_BACK = [(0.4, True, 2), (0.95, True, 0), (0.95, False, 50), (1, True, 1), (1, False, 1)]
STEPS_IN_A_RUN = 25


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


class TwoPlayers:
    def __init__(self, site, seed):
        self.site = site
        self.chance = random.Random(seed)
        # What the run has come across, so that the test can tell that it proved something.
        self.met = set()
        self.cookies = [secrets.token_hex(16), secrets.token_hex(16)]
        self.records = [{}, {}]
        self.revisions = {}
        self.files = []
        # For each line of steps, the least time that its last step ever took by hand.
        self.least_time = {}
        # The states of attempts from which someone has played on.
        self.outgrown = set()

    def run(self):
        # Help soon spreads to every deal, and only before that can a best be set.
        self.go_back_and_hurry(0, self.chance.choice(DEALS))
        things_to_do = [
            self.play_some,
            self.play_any_move,
            self.press_buttons,
            self.go_back_and_hurry,
            self.take_over_a_replay,
            self.go_back_to_an_attempt,
            self.ask_for_verdicts,
            self.export_and_import,
            self.play_on_in_two_places,
            self.join,
        ]
        for _ in range(STEPS_IN_A_RUN):
            self.chance.choice(things_to_do)(self.chance.randrange(2), self.chance.choice(DEALS))
            self.the_records_are_true()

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

    def play_some(self, browser, deal):
        self.play_well(browser, deal, self.chance.choice([0.03, 0.4, 0.95, 1]), self.chance.choice([500, 5000]))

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

    def play_any_move(self, browser, deal):
        position = self.site.sessions.load(self.key(browser, deal)).session.history.position
        if moves := legal_moves(position):
            self.perform(browser, deal, PlayMove, str(self.chance.choice(moves)), spent=2000)

    def press_buttons(self, browser, deal):
        for action in self.chance.choices([Undo, Undo, Redo, Restart, Finish], k=3):
            self.perform(browser, deal, action)

    def go_back_and_hurry(self, browser, deal):
        share, restart, back = self.chance.choice(WAYS_BACK)
        self.play_well(browser, deal, share, spent=5000)
        cursor = self.site.sessions.load(self.key(browser, deal)).session.history.cursor
        if restart:
            self.perform(browser, deal, Restart)
        self.perform(browser, deal, Seek, max(0, cursor - back))
        self.the_records_are_true()
        self.play_well(browser, deal, share=1, spent=500)

    def take_over_a_replay(self, browser, deal):
        whole = History.start(GAMES[deal[0]], deal[1])
        for move in solved_line(*deal):
            whole = whole.play(move)
        self.perform(browser, deal, TakeOver, whole.at(self.chance.randint(0, whole.cursor)), whole)
        assert self.read_record(browser) == self.records[browser]

    def go_back_to_an_attempt(self, browser, _):
        if not self.records[browser]:
            return
        kept = self.chance.choice(list(self.records[browser].values()))
        key = self.key(browser, (kept.game, int(kept.deal)))
        action = self.chance.choice(
            [PlayAgain, Resume, lambda attempt: Resume(attempt, self.chance.randint(0, kept.cursor))]
        )
        assert self.site.sessions.perform_with(key, kept.id, action).session.latest.id == kept.id
        assert self.read_record(browser) == self.records[browser]

    def ask_for_verdicts(self, browser, deal):
        self.site.sessions.perform(self.key(browser, deal), AcceptVerdicts())

    def export_and_import(self, source, _):
        """The file is a new one or any older one, and goes to either player."""
        self.files.append((b"".join(self.site.player_data.export_file(self.cookies[source])), self.records[source]))
        file, attempts = self.chance.choice([self.files[-1], self.chance.choice(self.files)])
        self.import_file(self.chance.choice([1 - source, 1 - source, source]), file, attempts)

    def play_on_in_two_places(self, source, deal):
        self.play_any_move(source, deal)
        self.send_record(source)
        for browser in self.chance.choice([(0,), (1,), (0, 1)]):
            self.play_any_move(browser, deal)
        self.send_record(1 - source)
        self.send_record(source)

    def send_record(self, source):
        self.the_records_are_true()
        self.import_file(
            1 - source, b"".join(self.site.player_data.export_file(self.cookies[source])), self.records[source]
        )

    def import_file(self, target, file, attempts):
        if self.site.player_data.import_file(self.cookies[target], [file]):
            self.met.add("import")
        record = self.read_record(target)
        self.check_merge(self.records[target], attempts, record)
        assert self.site.player_data.import_file(self.cookies[target], [file]) == 0
        assert self.read_record(target) == record

    def join(self, joiner, _):
        """Afterwards a new browser takes the joiner's place, so that there are still two players."""
        owner = self.cookies[1 - joiner]
        self.site.devices.join(self.cookies[joiner], self.site.devices.offer_code(owner, "cookie").text)
        self.check_merge(self.records[1 - joiner], self.records[joiner], self.read_record(joiner))
        if all(self.records):
            self.met.add("join")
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
            self.met.add(kept.result)
            self.met.add(kept.origin)
        if len({kept.started_at for kept in after.values()}) < len(after):
            self.met.add("two copies")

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
    site = create_app(Settings(database_url=database_url)).state.site
    met = set()
    with closing(site.database):
        # PostgreSQL runs the same code more slowly, so it gets fewer runs.
        for seed in range(10 if database_kind == "sqlite" else 2):
            print("Seed", seed)
            players = TwoPlayers(site, seed)
            players.run()
            met |= players.met
    if database_kind == "sqlite":
        assert met >= {"W", "w", "F", "O", "A", "branch", "replay", "import", "join", "two copies"}
