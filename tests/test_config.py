import pytest

from app.config import Settings, read_settings
from app.failure import Failure
from tests.support.servers import kabal_process

SERVICE = "tcp://10.0.0.1:8000"


@pytest.mark.parametrize("link", [SERVICE, "udp://[fd00::1]:53"])
@pytest.mark.parametrize("name", Settings.model_fields)
def test_the_address_of_a_kubernetes_service_is_ignored(name, link, monkeypatch):
    monkeypatch.delenv(f"KABAL_{name.upper()}", raising=False)
    default = Settings()
    monkeypatch.setenv(f"KABAL_{name.upper()}", link)
    assert Settings() == default


@pytest.mark.exhaustive
def test_a_server_starts_beside_services_that_are_named_like_it(database_url, new_player):
    services = {"port": SERVICE, "service_host": "10.0.0.1", "metrics_port": SERVICE, "port_8000_tcp_port": 8000}
    with kabal_process(database_url, "serve", "--port", "0", **services) as process:
        assert new_player(process.address).get("/healthz").status_code == 200


def test_a_server_for_the_whole_network_prints_the_default_address(database_url):
    with kabal_process(database_url, host="0.0.0.0") as process:
        assert process.address.startswith("http://127.0.0.1:")


def test_addresses_are_written_as_browsers_write_them():
    assert (
        Settings(public_url="HTTPS://Games.Example:443/kabal/", root_path="kabal").public_url == "https://games.example"
    )
    assert Settings(public_url="http://[::1]:81").public_url == "http://[::1]:81"
    assert Settings(frame_ancestors="http://nas:7575/, https://blå.example").frame_ancestors == (
        "http://nas:7575,https://xn--bl-zia.example"
    )


@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        ("public_url", "games.example", "such as https://"),
        ("public_url", "https://ann:Secret9@games.example", "no user or password"),
        ("public_url", "https://games.example/kabal", "set KABAL_ROOT_PATH"),
        ("frame_ancestors", "*", "such as https://"),
        ("frame_ancestors", "https://*.example", "such as https://"),
        ("frame_ancestors", "https://home.example/board", "no path"),
        ("frame_ancestors", "https://home.example;script-src", "such as https://"),
        ("trusted_proxies", "http://ann:Secret9@proxy", "addresses and networks"),
    ],
)
def test_a_wrong_address_names_the_cure_and_not_the_value(name, value, cure):
    with pytest.raises(Failure, match=f"KABAL_{name.upper()}: .*{cure}") as raised:
        read_settings(**{name: value})
    assert "Secret9" not in str(raised.value)
