"""A game is data. These tests keep the knowledge of a game, and of a rule, from spreading."""

import re
from pathlib import Path

from app.rules import GAMES

ROOT = Path(__file__).parent.parent
SOURCES = [*(ROOT / "app").rglob("*.py"), *(ROOT / "templates").rglob("*.*"), *(ROOT / "static/js").rglob("*.js")]


def files_matching(pattern):
    found = [path for path in SOURCES if re.search(pattern, path.read_text(encoding="utf-8"))]
    return {path.relative_to(ROOT).as_posix() for path in found}


def test_a_game_is_named_only_in_its_two_homes():
    for game_id in GAMES:
        folders = sorted(name.rpartition("/")[0] for name in files_matching(f"[\"']{game_id}[\"']"))
        assert set(folders) == {"app/rules/games", "app/web/games"}, game_id


def test_only_the_game_reads_the_fields_that_choose_its_rules():
    fields = "build|carry|gap|aces_home|take_back|cells|limited_by_space|stock|draw|whole_runs_home"
    assert files_matching(rf"\bgame\.({fields})\b") == set()
