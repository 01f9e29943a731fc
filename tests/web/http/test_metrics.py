from prometheus_client.parser import text_string_to_metric_families

from tests.support.circles import found
from tests.support.servers import ONLY_YUKON, kabal_process, serving


def samples(player):
    families = text_string_to_metric_families(player.get("/metrics").text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def test_there_are_none_by_default(player):
    assert player.get("/metrics").status_code == 404


def test_they_count_requests_moves_searches_and_refusals_and_name_no_player(database_url, new_player):
    with serving(database_url, ONLY_YUKON, metrics=True, root_path="/cards") as address:
        player = new_player(f"{address}/cards")
        player.open("yukon", 2)
        player.play(["t4-f"])
        player.do("hint")
        circle = found(player, nickname="Ingeborg").removeprefix("/cards")
        for path in (circle, "/no-such-page", "/play/yukon/987654"):
            player.get(path)
        for _ in range(11):
            player.post("/join", data={"code": "wrong"})
        told, text = samples(player), player.get("/metrics").text
    assert told["kabal_requests_total", "/play/{game}/{deal}/{action}", "200"] == 2
    assert told["kabal_requests_total", "/play/{game}/{deal:path}", "200"] == 2
    assert told["kabal_requests_total", "none", "404"] == 1
    assert (told["kabal_move_seconds_count",], told["kabal_refusals_total", "wrong_codes"]) == (1, 1)
    assert (told["kabal_search_queue", "quick"], told["kabal_database_errors_total",]) == (0, 0)
    assert told["kabal_search_seconds_total", "quick"] > 0
    private = (circle, "Ingeborg", "yukon", "no-such-page", "127.0.0.1", player.cookies["kabal"])
    assert [each for each in private if each in text] == []


def test_several_workers_tell_their_sums(database_url, new_player):
    with kabal_process(database_url, "serve", "--workers", "2", metrics=True) as process:
        for _ in range(12):
            new_player(process.address).get("/robots.txt")
        counts = {samples(new_player(process.address))["kabal_requests_total", "/robots.txt", "200"] for _ in range(6)}
    assert counts == {12}
