import socket

import pytest

from tests.support.databases import dump
from tests.support.doctor import run_doctor
from tests.support.proxies import SHORTEST_RULES, nginx_rule, proxy
from tests.support.servers import serving

SECRET = "Secret9"
HOST = "proxy_set_header Host $http_host;"


@pytest.fixture(scope="module")
def trusting(new_database):
    with serving(new_database("sqlite"), trusted_proxies="*", frame_ancestors="http://dashboard.test") as address:
        yield address


def says(lines, *words):
    return any(all(word in line for word in words) for line in lines)


def test_a_server_without_a_proxy_is_well_and_nothing_is_stored(database_url):
    with serving(database_url) as address:
        report = run_doctor(address)
    assert (report.code, report.warnings, report.problems) == (0, [], [])
    assert dump(database_url, with_scores=True) == ""


def test_the_public_address_may_come_from_the_setting(server):
    assert f"Kabal answers at {server}/" in run_doctor(public_url=server).text


def test_every_wrong_setting_is_named_and_no_value_is_printed():
    names = ["host", "port", "root_path", "trusted_proxies", "circles", "public_url", "frame_ancestors"]
    report = run_doctor(**dict.fromkeys([*names, "databse_url"], f"postgresql://kabal:{SECRET}@127.0.0.1/kabal"))
    assert report.code == 1
    assert [line.partition(":")[0] for line in report.problems] == [f"KABAL_{name.upper()}" for name in names]
    assert says(report.warnings, "KABAL_DATABSE_URL", "Did you mean KABAL_DATABASE_URL?")
    assert SECRET not in report.text


def test_the_variables_of_kubernetes_are_no_fault():
    link = "tcp://10.0.0.1:8000"
    variables = {"port": link, "port_8000_tcp": link, "port_8000_tcp_addr": "10.0.0.1", "service_port_http": 8000}
    report = run_doctor(**variables, service_host="10.0.0.1", database_port=link, database_service_port=5432)
    assert (report.code, report.warnings) == (0, [])


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"host": "0.0.0.0", "trusted_proxies": "*"}, "KABAL_TRUSTED_PROXIES"),
        ({"host": "0.0.0.0", "trusted_proxies": "0.0.0.0/0"}, "KABAL_TRUSTED_PROXIES"),
        ({"host": "0.0.0.0", "rate_limit": 0}, "KABAL_RATE_LIMIT"),
        ({"port": 0}, "KABAL_PORT"),
        ({"search_megabytes": 10**9}, "KABAL_SEARCH_MEGABYTES"),
    ],
)
def test_a_risky_combination_is_a_warning(settings, named):
    report = run_doctor(**settings)
    assert report.code == 0
    assert says(report.warnings, named)


@pytest.mark.parametrize(
    "arguments",
    [
        "http://user:{secret}@{closed}",
        "http://user:top@{secret}@{closed}/kabal",
        "http://user:1/{secret}@{closed}",
        "http://user:{secret}#x@{closed}",
        "http://user:top {secret}@{closed}",
        "http://user:top --{secret}@{closed}",
        "http://{closed}/?token={secret}",
        "user:{secret}@{closed}",
        "http://user:{secret}",
        "http://[{secret}",
        "http://{closed}/æ\x1b",
        "http://",
    ],
)
def test_a_wrong_address_is_one_problem_without_its_password(arguments):
    # A port that is bound but not listening refuses connections.
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        closed = f"127.0.0.1:{unused.getsockname()[1]}"
        report = run_doctor(*arguments.format(secret=SECRET, closed=closed).split(" "))
    assert report.code == 1
    assert SECRET.lower() not in report.text.lower()


def test_a_wrong_prefix_names_the_setting(server):
    assert says(run_doctor(f"{server}/games").problems, "Set KABAL_ROOT_PATH=/games")


def test_a_setting_that_the_running_server_lacks_is_named(server):
    report = run_doctor(server, public_url="http://games.test", root_path="/games", trusted_proxies="127.0.0.1")
    for variable in ("KABAL_PUBLIC_URL", "KABAL_ROOT_PATH", "KABAL_TRUSTED_PROXIES"):
        assert says(report.warnings, variable, "Restart the server")


def test_a_prefix_that_needs_its_slash_is_named(database_url, tmp_path):
    rule = "games.example.org {\n reverse_proxy /kabal/* 127.0.0.1:8000\n}"
    with serving(database_url, root_path="/kabal") as inner, proxy("caddy", rule, inner, tmp_path) as port:
        assert says(run_doctor(f"http://127.0.0.1:{port}/kabal").warnings, "redirect it to /kabal/")


def test_a_database_path_that_lacks_a_slash_is_named(tmp_path):
    file = tmp_path / "kabal.db"
    file.touch()
    assert says(run_doctor(database_url=f"sqlite://{file}").warnings, str(file), "four slashes")


def test_a_switch_names_the_values_that_it_takes():
    assert says(run_doctor(metrics="ja").problems, "KABAL_METRICS", "true or false")


def test_a_bare_rule_gets_a_cure_for_each_thing_that_it_lacks(server, tmp_path):
    with proxy(*SHORTEST_RULES["nginx"], server, tmp_path) as port:
        report = run_doctor(f"http://127.0.0.1:{port}")
    assert report.code == 1
    assert says(report.problems, "QR codes", f"KABAL_PUBLIC_URL=http://127.0.0.1:{port}")
    assert says(report.problems, "Forms are refused")
    for cure in ("X-Forwarded-For $remote_addr", "large_client_header_buffers", "client_max_body_size"):
        assert says(report.warnings, cure)


def test_an_untrusted_proxy_is_named(server, tmp_path):
    with proxy(*SHORTEST_RULES["apache"], server, tmp_path) as port:
        report = run_doctor(f"http://127.0.0.1:{port}")
    assert says(report.problems, "QR codes", "Add 127.0.0.1 to KABAL_TRUSTED_PROXIES")
    assert says(report.warnings, "LimitRequestLine")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "problem A forged X-Forwarded-For is believed"),
        ("proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;", "A forged X-Forwarded-For is not believed"),
        ("proxy_set_header X-Forwarded-Proto https;", "problem X-Forwarded-Proto says https on plain HTTP"),
        ("proxy_set_header Origin '';", "problem A form from another site is accepted"),
        ("client_max_body_size 64k;", "problem An upload of 1 MB is refused"),
        ("add_header Content-Security-Policy 'frame-ancestors none';", "warning The proxy adds frame-ancestors"),
        ("return 200 Hello;", "answers 200, but not as Kabal does"),
        ("return 502;", "Start Kabal"),
        (f"return 302 /login?token={SECRET};", "/login. Check that address"),
    ],
)
def test_a_proxys_fault_is_found(line, words, trusting, tmp_path):
    with proxy("nginx", nginx_rule(HOST, line), trusting, tmp_path) as port:
        assert words in run_doctor(f"http://127.0.0.1:{port}").text


def test_a_small_buffer_for_answers_is_found(server, tmp_path):
    with proxy("nginx", f"large_client_header_buffers 4 32k; {nginx_rule(HOST)}", server, tmp_path) as port:
        assert says(run_doctor(f"http://127.0.0.1:{port}").warnings, "proxy_buffer_size")


def test_https_behind_a_password(trusting, tmp_path, monkeypatch):
    (tmp_path / "users").write_text(f"ann:{{PLAIN}}top/{SECRET}\n")
    rule = nginx_rule(HOST, "auth_basic Kabal; auth_basic_user_file users;")
    with proxy("nginx", rule, trusting, tmp_path, "https") as port:
        address = f"https://ann:top%2F{SECRET}@127.0.0.1:{port}"
        assert says(run_doctor(address).problems, "certificate is not trusted")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate"))
        assert says(run_doctor(f"https://127.0.0.1:{port}").problems, "401", "user:password@")
        report = run_doctor(address)
    assert says(report.warnings, "Have the proxy send X-Forwarded-Proto")
    assert "own forms pass" in report.text
    assert SECRET not in report.text
