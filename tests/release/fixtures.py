"""The files that each format's first release wrote, and the cookies of the players in its databases."""

import json

from tests.support.wins import FIXTURES

# The only player in `database-0001.sql`.
SMALL_DATABASE_COOKIE = "c" * 43

# In `database-0001-full.sql`, the first two browsers belong to one player, whose export is `export-1-full.json`.
FIRST_BROWSER = "a" * 43
JOINED_BROWSER = "b" * 43
OTHER_PLAYER = "d" * 43
PLAYER_WITHOUT_GAMES = "e" * 43

# These two come with `database-0004.sql`.
CIRCLE_FOUNDER = "h" * 43
CIRCLE_MEMBER = "g" * 43

# And this one with `database-0005.sql`.
SETUP_PLAYER = "i" * 43


def read_text(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def read_json(name):
    return json.loads(read_text(name))


def cookie_header(cookie):
    return {"Cookie": f"kabal={cookie}"}
