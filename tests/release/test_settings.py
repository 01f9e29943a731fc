"""Every `KABAL_*` variable, with its default."""

import os

import pytest
from platformdirs import user_data_path

from app.config import Settings

# Each setting's default, and another value that it takes.
SETTINGS = {
    "database_url": (f"sqlite:///{user_data_path('kabal', appauthor=False) / 'kabal.db'}", "sqlite:///other.db"),
    "host": ("127.0.0.1", "0.0.0.0"),
    "port": (8000, 8123),
    "root_path": ("", "/kabal"),
    "trusted_proxies": ("", "*"),
    "rate_limit": (100, 0),
    "search_threads": (min(4, max(1, (os.cpu_count() or 1) - 1)), 7),
    "search_queue": (8, 0),
    "search_seconds": (3, 19.5),
    "search_megabytes": (160, 16),
    "circles": (True, False),
    "others_results": (True, False),
    "metrics": (False, True),
    "public_url": ("", "https://games.example.org"),
    "frame_ancestors": ("", "https://home.example.org,http://nas:7575"),
}

every_setting = pytest.mark.parametrize("name", SETTINGS)


@pytest.fixture(autouse=True)
def _no_variables(monkeypatch):
    for name in SETTINGS:
        monkeypatch.delenv(f"KABAL_{name.upper()}", raising=False)


@every_setting
def test_a_setting_keeps_its_default(name):
    default, _ = SETTINGS[name]
    assert getattr(Settings(), name) == default


@every_setting
def test_an_empty_variable_means_the_default(name, monkeypatch):
    default, _ = SETTINGS[name]
    monkeypatch.setenv(f"KABAL_{name.upper()}", "")
    assert getattr(Settings(), name) == default


@every_setting
def test_a_setting_is_read_from_its_variable(name, monkeypatch):
    _, other = SETTINGS[name]
    monkeypatch.setenv(f"KABAL_{name.upper()}", str(other))
    assert getattr(Settings(), name) == other


@every_setting
def test_a_setting_is_taken_as_a_keyword(name):
    _, other = SETTINGS[name]
    assert getattr(Settings(**{name: other}), name) == other


def test_trusted_proxies_are_addresses_or_networks_with_commas():
    assert Settings(trusted_proxies="127.0.0.1, 10.0.0.0/8").trusted_proxies == "127.0.0.1/32,10.0.0.0/8"
