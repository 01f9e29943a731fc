import pytest

from app.config import Settings
from app.web.http.proxies import ProxyMiddleware
from tests.support.coroutines import run


def as_seen(trusted, *headers, peer="10.0.0.1"):
    """The client, the scheme and the host that the application gets. Nothing is sent anywhere."""
    seen = {}

    async def application(scope, *_):
        seen.update(scope)

    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    scope = {"type": "http", "client": (peer, 1), "scheme": "http", "headers": encoded}
    run(ProxyMiddleware(application, Settings(trusted_proxies=trusted).trusted_proxies)(scope, None, None))
    return seen["client"][0], seen["scheme"], dict(seen["headers"]).get(b"host", b"").decode()


@pytest.mark.parametrize(
    ("trusted", "lines", "client"),
    [
        ("*", ["192.0.2.66, 192.0.2.1"], "192.0.2.1"),
        ("*", ["192.0.2.66", "192.0.2.1"], "192.0.2.1"),
        ("*", ["192.0.2.1:4711"], "192.0.2.1"),
        ("*", ["[2001:db8::1]:4711"], "2001:db8::1"),
        ("*", ["2001:db8::1"], "2001:db8::1"),
        ("*", [""], "10.0.0.1"),
        ("10.0.0.0/8", ["192.0.2.66, 192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.0/8", ["192.0.2.1, ::ffff:10.0.0.2"], "192.0.2.1"),
        ("10.0.0.0/8", ["10.0.0.3, 10.0.0.2"], "10.0.0.3"),
        ("10.0.0.2", ["192.0.2.1"], "10.0.0.1"),
    ],
)
def test_the_client_is_the_last_address_that_a_trusted_proxy_added(trusted, lines, client):
    assert as_seen(trusted, *[("x-forwarded-for", line) for line in lines])[0] == client


@pytest.mark.parametrize(
    ("own", "forwarded", "port", "host"),
    [
        ("inner:8000", "Games.example", "", "games.example"),
        ("inner:8000", "games.example:81", "82", "games.example:81"),
        ("inner:8000", "games.example", "8443", "games.example:8443"),
        ("inner:8000", "games.example", "443", "games.example"),
        ("inner:8000", "games.example", "x", "games.example"),
        ("inner:8000", "games.example, middle:81", "", "games.example"),
        ("inner:8000", "[2001:db8::1]:81", "", "[2001:db8::1]:81"),
        ("games.example:81", "games.example", "80", "games.example:81"),
        ("inner:8000", 'games.example/"><æ', "", "inner:8000"),
        ("inner:8000", "", "", "inner:8000"),
    ],
)
def test_a_trusted_proxy_names_the_host(own, forwarded, port, host):
    headers = [("host", own), ("x-forwarded-host", forwarded), ("x-forwarded-port", port)]
    assert as_seen("10.0.0.1", *headers)[2] == host
    assert as_seen("10.0.0.2", *headers)[2] == own


@pytest.mark.parametrize(("header", "scheme"), [("https", "https"), ("HTTPS, http", "https"), ("ftp", "http")])
def test_a_trusted_proxy_names_the_scheme(header, scheme):
    assert as_seen("*", ("x-forwarded-proto", header))[1] == scheme


def test_no_preflight_is_granted_so_no_other_site_can_send_a_header(player):
    asking = {"Origin": "http://elsewhere.test", "Access-Control-Request-Method": "POST"}
    answer = player.options("/play/yukon/2/move", headers=asking | {"Access-Control-Request-Headers": "kabal-script"})
    assert [name for name in answer.headers if name.startswith("access-control")] == []


def test_no_header_outweighs_what_the_browser_says_of_the_sender(player):
    headers = {"Sec-Fetch-Site": "same-site", "Kabal-Script": "1", "Origin": "http://a", "X-Forwarded-Host": "a"}
    assert player.post("/settings", headers=headers).status_code == 403
