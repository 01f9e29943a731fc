"""A review changes nothing until the player agrees to see its verdicts."""

from asyncio import to_thread

import pytest

from app.play.coach.review.reviewer import Reviewer
from app.play.deals.stored_grades import StoredGrades
from app.play.search_pool import SearchPool
from tests.support.databases import dump
from tests.support.player import attempts_of, best_seconds, games_of
from tests.support.servers import ONLY_YUKON, serving
from tests.support.wins import begin, solved_line, win

REVIEW = "/review/freecell/1"
LINE = solved_line("freecell", 1)


def shows_verdicts(response):
    assert response.status_code == 200
    return 'id="story"' in response.text or "data-stands" in response.text


def test_reading_a_review_is_no_help(player):
    player.open("freecell", 1)
    player.play(LINE[:5])
    assert not shows_verdicts(player.get(REVIEW))
    assert "counts as help" in player.get(f"{REVIEW}?at=2").text
    player.play(LINE[5:])
    assert best_seconds(player, "freecell") != ""
    assert shows_verdicts(player.get(REVIEW))


def test_verdicts_come_after_a_post_that_counts_as_help(player):
    player.open("freecell", 1)
    player.play(LINE[:5])
    for _ in range(2):
        assert shows_verdicts(player.post(REVIEW, follow_redirects=True))
    assert (player.play(LINE[5:])["status"], best_seconds(player, "freecell")) == ("won", "")


def test_in_a_won_deal_only_the_attempt_in_play_is_asked_about(player):
    player.open("freecell", 1)
    player.play([next(move for move in sorted(player.board.moves) if move != LINE[0])])
    player.do("restart")
    win(player, "freecell", 1)
    player.do("restart")
    player.play(LINE[:1])
    shown = [shows_verdicts(player.get(REVIEW, params={"attempt": each["attempt"]})) for each in attempts_of(player)]
    assert shown == [False, True, True]


def test_a_move_made_during_the_search_does_not_lose_the_mark(player, new_player, monkeypatch):
    begin(player, "freecell", 1)
    other_tab = new_player(cookies=player.cookies)
    assess = Reviewer.story

    async def move_and_assess(*arguments, **options):
        await to_thread(other_tab.open, "freecell", 1)
        assert (await to_thread(other_tab.do, "undo")).code == 200
        return await assess(*arguments, **options)

    monkeypatch.setattr(Reviewer, "story", move_and_assess)
    player.play([max(player.board.moves)])
    assert shows_verdicts(player.post(REVIEW, follow_redirects=True))
    (game,) = games_of(player)
    assert (game["cursor"], game["helped"], game["attempts"][0]["helped"]) == (1, True, True)


@pytest.mark.both_databases
def test_reading_stores_nothing_and_only_a_person_starts_a_search(new_player, database_url, monkeypatch):
    with serving(database_url, ONLY_YUKON) as address:
        player = new_player(address)
        begin(player, "yukon", 3)
        begin(player, "yukon", 2)
        player.post("/review/yukon/2")
        before = dump(database_url)
        # Grades are no part of a player's record, and `test_grades.py` says who starts them.
        monkeypatch.setattr(StoredGrades, "start_grading", lambda *_: None)
        monkeypatch.setattr(SearchPool, "run", lambda *_: pytest.fail("a search was started"))

        private_pages = ["/review/yukon/2", "/me"]
        for path in private_pages:
            assert player.head(path).status_code == 200
            for headers in ({"Sec-Purpose": "prefetch"}, {"User-Agent": "Slackbot-LinkExpanding 1.0"}):
                assert not shows_verdicts(player.get(path, headers=headers))
        others = "/ /play/yukon/4 /review/yukon/3 /share/yukon/2 /me/games /me/export /me/code /me/devices"
        for path in [*others.split(), "/me/statistics/yukon"]:
            assert player.get(path).status_code == 200
        assert dump(database_url) == before
