"""The manual's rules and the shortest ones, under the real programs."""

import re
import time

import pytest

from app.web.routes.actions import LARGEST_OUTBOX
from tests.support.doctor import run_doctor
from tests.support.name_server import name_server
from tests.support.player import Board, upload
from tests.support.proxies import SHORTEST_RULES, deployed_nginx, documented_rule, proxy
from tests.support.servers import serving

LONG_REPLAY = "/replay/yukon/2/" + "A" * 13_357
MOVE = {"revision": 0, "move": "t4-f"}


@pytest.fixture(scope="module")
def trusting(new_database):
    with serving(new_database("sqlite"), trusted_proxies="127.0.0.1", root_path="/kabal") as address:
        yield address


@pytest.fixture
def visitor(new_player):
    """Makes a client that sends what a browser does to kabal.test on plain HTTP."""

    def make(port, prefix=""):
        headers = {"Host": f"kabal.test:{port}", "Origin": f"http://kabal.test:{port}"}
        return new_player(f"http://127.0.0.1:{port}{prefix}", headers=headers)

    return make


def preview_link(player):
    return re.search(r'property="og:image" content="([^"]+)"', player.get("/play/yukon/2").text)[1]


@pytest.mark.parametrize("program", ["nginx", "caddy", "apache"])
def test_the_manuals_rule_lets_everything_through(program, trusting, visitor, tmp_path):
    with proxy(program, documented_rule(program), trusting, tmp_path) as port:
        player = visitor(port, "/kabal")
        assert player.post("/play/yukon/2/move", data=MOVE).status_code == 303
        assert preview_link(player) == f"http://kabal.test:{port}/kabal/preview/yukon/2.png"
        assert player.get(f"http://127.0.0.1:{port}/kabal").headers["location"].endswith("/kabal/")
        assert player.get("/preview/yukon/2.png").headers["content-type"] == "image/png"
        # The link is made up, so Kabal's own complaint shows that it arrived.
        assert "replay link" in Board(player.get(LONG_REPLAY)).text_of("problem")
        assert Board(upload(player, b" " * 2_000_000)).text_of("problem")
        report = run_doctor(f"http://127.0.0.1:{port}/kabal")
    # Apache adds to the header, and the doctor runs at the trusted address.
    expected = ["This machine can forge"] if program == "apache" else []
    assert (report.problems, [line[:22] for line in report.warnings]) == ([], expected)


@pytest.mark.parametrize("is_trusted", [False, True])
@pytest.mark.parametrize("name", SHORTEST_RULES)
def test_the_shortest_rule_works_or_names_the_cure(name, is_trusted, server, trusting, visitor, tmp_path):
    with proxy(*SHORTEST_RULES[name], trusting if is_trusted else server, tmp_path) as port:
        player = visitor(port)
        scripted = {"HX-Request": "true", "Kabal-Script": "1"}
        assert player.post("/play/yukon/2/move", data=MOVE, headers=scripted).status_code == 200

        form = Board(player.post("/settings", data={"theme": "dark"}))
        if name == "nginx":
            assert form.code == 403
            assert re.search("KABAL_PUBLIC_URL.*Host header", form.text_of("problem"))
        else:
            assert form.code == 303
        for origin in ("http://elsewhere.test", f"http://kabal.test:{port + 1}", "http://kabal.test", "null"):
            assert player.post("/settings", headers={"Origin": origin}).status_code == 403

        knows_address = name == "caddy" or (is_trusted and name != "nginx")
        assert preview_link(player).startswith(f"http://kabal.test:{port}/") == knows_address


def test_the_public_address_cures_a_bare_rule(database_url, new_player, tmp_path):
    public = "http://kabal.test:8080"
    with (
        serving(database_url, public_url=public) as address,
        proxy(*SHORTEST_RULES["nginx"], address, tmp_path) as port,
    ):
        player = new_player(f"http://127.0.0.1:{port}")
        assert player.post("/settings", headers={"Origin": public}).status_code == 303
        assert player.post("/settings", headers={"Origin": "http://kabal.test"}).status_code == 403
        assert preview_link(player) == f"{public}/preview/yukon/2.png"
        # The host can still play without the proxy.
        assert new_player(address).post("/settings", headers={"Origin": address}).status_code == 303


def test_the_largest_outbox_fits_under_the_default_limit_of_nginx(server, new_player, tmp_path):
    outbox = b'{"revision": 0, "clock": 0, "line": [], "entries": []}'.ljust(LARGEST_OUTBOX)
    with proxy(*SHORTEST_RULES["nginx"], server, tmp_path) as port:
        player = new_player(f"http://127.0.0.1:{port}", headers={"HX-Request": "true"})
        assert player.post("/play/yukon/2/outbox", content=outbox).status_code == 200


def test_the_deployed_nginx_finds_a_server_that_has_moved(server, new_player, tmp_path):
    # At first the name leads nowhere, as while the containers are being made anew.
    addresses = []
    with name_server(addresses) as names, proxy("nginx", deployed_nginx(names, server), server, tmp_path) as port:
        player = new_player(f"http://127.0.0.1:{port}")
        assert player.get("/healthz").status_code == 502
        addresses.append("127.0.0.1")
        deadline = time.monotonic() + 10
        while player.get("/healthz").status_code != 200:
            assert time.monotonic() < deadline
            time.sleep(0.1)
        assert player.get(f"/proxy-check?padding={'x' * 20_000}").status_code == 200
