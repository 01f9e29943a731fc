import doctest
import re
from pathlib import Path

import pytest
from fastapi.routing import iter_route_contexts

from app.config import Settings
from app.measurements import grade_limits_for, verdicts_for
from app.rules import GAMES
from app.web.application import create_app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def manual(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in page.read_text()], ids=lambda page: page.name)
def test_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_documented_and_no_other():
    documented = set(re.findall(r"^\| `(KABAL_\w+)`", manual("hosting.md"), re.MULTILINE))
    assert documented == {f"KABAL_{name.upper()}" for name in Settings.model_fields}


def test_the_documented_verdicts_are_the_stored_ones():
    section = manual("solver.md").partition("### Verdicts in one second")[2].partition("\n#")[0]
    rows = re.findall(r"^\| `([\w-]+)` \| (\d+) \| (\d+) \| (\d+) \|", section, re.MULTILINE)
    documented = {game: {"won": int(won), "lost": int(lost), "undecided": int(rest)} for game, won, lost, rest in rows}
    assert documented == {game.id: verdicts_for(game) for game in GAMES.values() if verdicts_for(game)}


def test_the_documented_grade_limits_are_the_stored_ones():
    rows = re.findall(r"^\| `([\w-]+)` \|.*\| ([\d.]+) \| ([\d.]+) \|$", manual("deals.md"), re.MULTILINE)
    assert rows
    for game, hard_below, easy_from in rows:
        assert grade_limits_for(GAMES[game]) == {"hard_below": float(hard_below), "easy_from": float(easy_from)}


def test_every_route_is_documented_and_no_other(database_url):
    documented = set(re.findall(r"^\| `([A-Z]+) (/[^`?]*)", manual("interface.md"), re.MULTILINE))
    app = create_app(Settings(database_url=database_url, metrics=True))
    app.state.site.database.close()
    served = set()
    for route in iter_route_contexts(app.routes):
        # A trailing slash is only another spelling, and a replay's link is one argument so that a cut one gets a page.
        plain_path = (route.path_format.rstrip("/") or "/").replace("/replay/{link}", "/replay/{game}/{deal}/{code}")
        served |= {(method, plain_path) for method in route.methods}
    assert documented == served


def test_every_documented_action_is_served(player):
    table = manual("interface.md").partition("| Action |")[2].partition("\n\n")[0]
    actions = re.findall(r"`(\w+)`", " ".join(row.split("|")[1] for row in table.splitlines()[2:]))
    player.open("yukon", 2)
    assert {action for action in [*actions, "no-such"] if player.do(action).code == 404} == {"no-such"}
    assert "move" in actions


def test_the_map_has_every_folder_of_the_application():
    folders = {path.parent.relative_to(ROOT).as_posix() for path in (ROOT / "app").rglob("__init__.py")} - {"app"}
    assert {folder for folder in folders if f"| `{folder}/` |" not in manual("architecture.md")} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"`((?:app|tests|templates|static|scripts|benchmarks|deploy)/[\w./-]*)`", page.read_text())
    assert [path for path in named if not (ROOT / path).exists()] == []
