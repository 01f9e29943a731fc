"""Reading the server's answers by their released parts alone, so that additions make no difference."""

from html.parser import HTMLParser

from tests.release.released import DEFAULT_PREFERENCES, EXPORTED_GAME_FIELDS, GAME_IDS


class _Elements(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attrs):
        self.found.append(dict(attrs))


def elements_with(attribute, html):
    """The attributes of each element that has this one."""
    parser = _Elements()
    parser.feed(html)
    return [element for element in parser.found if attribute in element]


def played_and_won(player):
    """What `/me` says of each released game."""
    figures = {}
    for element in elements_with("data-played", player.get("/me").text):
        if element["data-game"] in GAME_IDS:
            figures[element["data-game"]] = [int(element["data-played"]), int(element["data-won"])]
    return figures


def board_state(board):
    return {name: board[name] for name in ("revision", "status", "verdict", "hint")}


def released_part(export):
    """The settings and games of an export, with the fields that version 1 has."""
    assert export["format"] == "kabal"
    settings = {name: export["settings"][name] for name in DEFAULT_PREFERENCES}
    games = [{name: game[name] for name in EXPORTED_GAME_FIELDS} for game in export["games"]]
    games.sort(key=lambda game: (game["game"], game["deal"]))
    return {"settings": settings, "games": games}


def exported(player):
    return released_part(player.get("/me/export").json())


def record_as_shown(player):
    """The attributes of every attempt in Past games, and of each released game on `/me`."""
    figures = {
        element["data-game"]: [element[f"data-{name}"] for name in ("played", "won", "best-seconds")]
        for element in elements_with("data-played", player.get("/me").text)
        if element["data-game"] in GAME_IDS
    }
    attempts = {
        element["data-attempt"]: [
            element[f"data-{name}"] for name in ("game", "deal", "result", "move-count", "seconds")
        ]
        for game in GAME_IDS
        for element in elements_with("data-attempt", player.get("/me/games", params={"game": game}).text)
    }
    return {"figures": figures, "attempts": attempts}


def with_fields_of(model, value):
    """A value without the fields that a later version of a format has added to the model."""
    if isinstance(model, dict):
        return {name: with_fields_of(model[name], value[name]) for name in model}
    if isinstance(model, list):
        return [with_fields_of(*pair) for pair in zip(model, value, strict=True)]
    return value
