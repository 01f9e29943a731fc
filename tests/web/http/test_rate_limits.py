import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.config import Settings
from app.play.fair_shares import Asker
from app.web.http import rate_limits
from app.web.http.errors import RequestError
from app.web.http.rate_limits import RateLimit, RateLimits, network_of
from tests.support.player import code_of
from tests.support.servers import ONLY_YUKON, serving

SCHOOL = {"X-Forwarded-For": "203.0.113.7"}


def one_a_minute(burst):
    return RateLimit("test", "Wait.", per_second=1 / 60, burst=burst, spare_loopback=False)


def at(address):
    return Asker(network_of(address))


@pytest.fixture
def school(database_url, new_player):
    """Makes browsers behind one address, on a server with the default limits."""
    with serving(database_url, ONLY_YUKON, trusted_proxies="127.0.0.1") as address:
        yield lambda: new_player(address, headers=SCHOOL)


def stored(player):
    assert player.post("/settings", data={"theme": "dark"}).status_code == 303
    return player


@pytest.mark.parametrize("address", ["203.0.113.1", "::ffff:203.0.113.1", "not an address", "loopback", ""])
def test_a_burst_is_let_through_and_the_next_is_told_how_long_to_wait(address):
    limit = one_a_minute(burst=2)
    limit.take(at(address))
    limit.take(at(address))
    with pytest.raises(RequestError) as refused:
        limit.take(at(address))
    assert refused.value.status == 429
    assert 30 < refused.value.values["seconds"] <= 60


def test_only_the_address_that_was_seen_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_BUCKETS", 2)
    limit = one_a_minute(burst=1)
    for address in ("203.0.113.1", "203.0.113.2", "203.0.113.3", "203.0.113.1"):
        limit.take(at(address))
    with pytest.raises(RequestError):
        limit.take(at("203.0.113.3"))


def test_a_thousand_newcomers_are_let_in_from_an_ipv6_network_and_any_number_from_loopback():
    limits = RateLimits(Settings())

    def let_in(addresses):
        for count, address in enumerate(addresses):
            try:
                limits.new_players.take(at(address))
            except RequestError:
                return count
        return len(addresses)

    assert 1000 <= let_in([f"2001:db8::{host:x}" for host in range(2000)]) < 1020
    assert let_in(["127.0.0.1", "::1", "::ffff:127.0.0.1"] * 700) == 2100


def test_only_newcomers_who_are_stored_count_and_known_players_play_on(database_url, new_player, monkeypatch):
    monkeypatch.setattr(rate_limits, "NEWCOMERS_IN_TEN_MINUTES", 2)
    with serving(database_url, ONLY_YUKON, rate_limit=10_000) as address:
        clumsy = new_player(address)
        clumsy.open("yukon", 2)
        assert {clumsy.do("move", move="t1-t1").code for _ in range(5)} == {422}
        clumsy.play(["t4-f"])
        stored(new_player(address))
        assert new_player(address).post("/settings", data={"theme": "dark"}).status_code == 429
        clumsy.open("yukon", 14)
        assert clumsy.do("move", move="t3-f").code == 200


def test_one_who_floods_is_refused_alone(database_url, new_player):
    with serving(database_url, ONLY_YUKON, rate_limit=2) as address:
        flooder, neighbour, visitor = stored(new_player(address)), stored(new_player(address)), new_player(address)
        visitor.get("/offline")
        for greedy in (flooder, visitor):
            assert 429 in {greedy.get("/robots.txt").status_code for _ in range(60)}
        assert (neighbour.get("/").status_code, new_player(address).get("/").status_code) == (200, 200)


@pytest.mark.parametrize("new_cookie", [lambda: "", lambda: f"kabal={secrets.token_urlsafe(32)}"])
def test_visitors_cannot_escape_the_limit_by_their_cookies_or_crowd_a_player_out(database_url, new_player, new_cookie):
    with serving(database_url, ONLY_YUKON, rate_limit=1) as address:
        player, script = stored(new_player(address)), new_player(address)
        assert 429 in {script.get("/robots.txt", headers={"Cookie": new_cookie()}).status_code for _ in range(100)}
        assert player.get("/").status_code == 200


def test_a_class_checks_every_move_and_asks_for_hints_and_deals_at_once(school):
    def lesson(number):
        player = school()
        player.open("yukon", 100 + number)
        answers = [player.do("hint").code]
        for _ in range(3):
            answers += [player.do("check").code, player.do("dismiss").code]
        return {*answers, player.get("/play/yukon").status_code}

    with ThreadPoolExecutor(30) as pool:
        assert set().union(*pool.map(lesson, range(30))) == {200, 302}


def test_only_wrong_codes_count_and_a_stored_player_guesses_at_their_own_cost(school):
    def enter(player, code):
        return player.post("/join", data={"code": code}).status_code

    assert {enter(school(), code_of(school())) for _ in range(12)} == {303}
    guesser, code = stored(school()), code_of(school())
    assert [enter(guesser, "00000-00000") for _ in range(11)] == [422] * 10 + [429]
    assert (enter(guesser, code), enter(school(), code)) == (429, 303)


def test_guesses_sent_at_once_with_new_cookies_are_limited_too(school):
    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(lambda _: school().post("/join", data={"code": "00000-00000"}).status_code, range(20))
    assert sorted(answers) == [422] * 10 + [429] * 10
