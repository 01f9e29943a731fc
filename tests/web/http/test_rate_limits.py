import pytest

from app.web.http import rate_limits
from app.web.http.errors import RequestError
from app.web.http.rate_limits import RateLimit


def one_a_minute(burst):
    return RateLimit(per_second=1 / 60, burst=burst, message="Wait.", spare_loopback=False)


@pytest.mark.parametrize("address", ["203.0.113.1", "::ffff:203.0.113.1", "not an address", ""])
def test_a_burst_is_let_through_and_the_next_is_told_how_long_to_wait(address):
    limit = one_a_minute(burst=2)
    limit.take(address)
    limit.take(address)
    with pytest.raises(RequestError) as refused:
        limit.take(address)
    assert refused.value.status == 429
    assert 30 < refused.value.values["seconds"] <= 60


def test_only_the_address_that_was_seen_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_ADDRESSES", 2)
    limit = one_a_minute(burst=1)
    for address in ("203.0.113.1", "203.0.113.2", "203.0.113.3", "203.0.113.1"):
        limit.take(address)
    with pytest.raises(RequestError):
        limit.take("203.0.113.3")
