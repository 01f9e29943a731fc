"""The released names in plain use: what a signature cannot show."""

from contextlib import closing
from dataclasses import FrozenInstanceError

import pytest

from app import rules, solver, store
from app.rules import GAMES, Card, History, Move, Position, Reason, Refused
from app.rules.replays import BadReplay, decode_replay
from tests.release.describing import example_record

YUKON = GAMES["yukon"]
BROWSER = "0" * 64
OTHER_BROWSER = "1" * 64
NOW = 5000


@pytest.fixture
def database(database_url):
    with closing(store.Database(database_url)) as opened:
        yield opened


def test_a_card_is_its_text():
    card = Card("7H/2")
    assert card == "7H/2"
    assert (card.code, card.rank, card.suit, card.red) == ("7H", 7, "H", True)


@pytest.mark.parametrize(
    ("text", "move"),
    [("t3-t5", Move("t3", "t5")), ("t3-t5x4", Move("t3", "t5", 4)), ("fH-t3", Move("fH", "t3")), ("deal", rules.DEAL)],
)
def test_a_move_is_read_and_written(text, move):
    assert Move.parse(text) == move
    assert str(move) == text


def test_a_position_is_read_and_written():
    text = "t1: <JD> 7C | f1: AS"
    position = Position.parse(YUKON, text)
    assert str(position) == text
    assert position == Position(YUKON, position.piles, position.hidden)
    assert position["t1"] == ("JD", "7C")
    assert position.columns[0] == ("JD", "7C")
    assert position.foundations == (("AS",), (), (), ())
    assert position.face_down("t1") == 1
    assert position.foundation_for(Card("2S")) == "f1"


def test_games_and_positions_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        YUKON.columns = 8
    with pytest.raises(FrozenInstanceError):
        rules.deal(YUKON, 2).hidden = ()


def test_a_history_holds_its_steps_as_text():
    history = History.start(YUKON, 2).play("t4-f", Move("t4", "f")).play("t5-t1x5")
    assert history.steps == ("t4-f+t4-f", "t5-t1x5")
    assert history.move_count == 3
    assert history.undo().last_step == [Move("t4", "f"), Move("t4", "f")]
    assert history.undo().redo() == history
    assert history.restart().restarted_from == 2
    assert history.restart().undo() == history


def test_a_refusal_names_its_rule_and_cards():
    with pytest.raises(Refused) as caught:
        rules.play(rules.deal(YUKON, 2), "t3-t1")
    assert caught.value.reason is Reason.WRONG_SUIT
    assert (caught.value.card, caught.value.onto, caught.value.limit) == ("7D", "8D", 0)


def test_errors_carry_what_was_wrong():
    with pytest.raises(rules.UnreadableMove) as unreadable:
        Move.parse("nonsense")
    assert unreadable.value.text == "nonsense"

    with pytest.raises(rules.BadDealNumber) as bad_number:
        rules.parse_deal_number("0")
    assert bad_number.value.text == "0"
    assert bad_number.value.fault is rules.DealFault.OUT_OF_RANGE

    with pytest.raises(BadReplay) as bad_replay:
        decode_replay(YUKON, 2, "cut")
    assert bad_replay.value.newer is False


def test_the_solver_gives_a_winning_line():
    history = History.start(YUKON, 2)
    solution = solver.solve(history.position, solver.Budget(seconds=None, positions=100_000))
    assert solution.verdict is solver.Verdict.WINNABLE
    assert history.play(*solution.moves).position.won


def test_the_solver_knows_a_dead_end():
    assert solver.is_dead_end(rules.deal(GAMES["russian"], 19))
    assert not solver.is_dead_end(rules.deal(YUKON, 2))


def test_the_simple_player_plays_legal_moves():
    history = History.start(YUKON, 2)
    assert history.play(*solver.simple_line(history.position)).move_count > 0
    share_won, progress = solver.simple_results(history.position, range(3))
    assert 0 <= share_won <= 1
    assert 0 <= progress <= 1


def test_a_game_is_saved_only_over_the_revision_that_was_loaded(database):
    games = store.GameStore(database)
    first = example_record()
    second = first._replace(revision=2, clock=700)
    assert games.load(BROWSER, "yukon", "2") == (None, None)
    assert games.save(BROWSER, first, None, NOW)

    _, loaded = games.load(BROWSER, "yukon", "2")
    assert games.save(BROWSER, second, loaded, NOW)
    assert not games.save(BROWSER, second, loaded, NOW)

    preferences, loaded = games.load(BROWSER, "yukon", "2")
    assert preferences == "{}"
    assert (loaded.revision, loaded.clock, loaded.steps) == (2, 700, "t4-f")


def test_a_saved_game_is_in_the_record(database):
    store.DailyStore(database).propose("yukon", "2026-01-01", "2")
    store.GameStore(database).save(BROWSER, example_record(), None, NOW)
    records = store.RecordStore(database)
    assert [record.deal for record in records.newest(BROWSER, 10)] == ["2"]
    assert [record.deal for record in records.in_progress(BROWSER, 10)] == ["2"]
    assert [record.deal for record in records.everything(BROWSER)] == ["2"]
    assert records.daily_results(BROWSER, "2026-01-01", "2026-01-31") == [("2026-01-01", "yukon", "O")]
    assert records.unchecked(BROWSER, ["O"], 1, 10) == [("yukon", "2")]

    records.mark_checked(BROWSER, "yukon", "2", 1, "N")
    assert [(tally.game, tally.results) for tally in records.tallies(BROWSER)] == [("yukon", "N")]


def test_the_first_daily_deal_stands(database):
    daily = store.DailyStore(database)
    assert daily.deal("yukon", "2026-01-01") is None
    assert daily.propose("yukon", "2026-01-01", "2") == "2"
    assert daily.propose("yukon", "2026-01-01", "3") == "2"


def test_players_are_merged_joined_and_deleted(database):
    keep_own = store.MergeRules(games=lambda own, other: own, preferences=lambda own, other: own)
    merges = store.MergeStore(database, keep_own)
    players = store.PlayerStore(database)
    players.save_preferences(BROWSER, '{"theme":"dark"}', NOW)
    assert merges.merge(BROWSER, [example_record()], "{}", NOW) == 1
    assert merges.merge(BROWSER, [example_record()], "{}", NOW) == 0

    merges.offer_code(BROWSER, "hash", NOW, NOW + 1)
    assert merges.join(OTHER_BROWSER, "hash", NOW)
    assert players.preferences(OTHER_BROWSER) == '{"theme":"dark"}'

    players.delete(OTHER_BROWSER)
    assert players.preferences(BROWSER) is None
