import doctest
import re
from pathlib import Path

import pytest

from app.config import Settings
from app.web.shares import WON_AND_LOST

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in page.read_text()], ids=lambda page: page.name)
def test_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_documented_and_no_other():
    documented = set(re.findall(r"^\| `(KABAL_\w+)`", (ROOT / "docs/hosting.md").read_text(), re.MULTILINE))
    assert documented == {f"KABAL_{name.upper()}" for name in Settings.model_fields}


def test_the_rules_pages_give_the_measured_shares():
    rows = re.findall(
        r"^\| `([\w-]+)` \| (\d+) \| (\d+) \| (\d+) \|", (ROOT / "docs/solver.md").read_text(), re.MULTILINE
    )
    counts = {game: list(map(int, figures)) for game, *figures in rows}
    assert {
        game: tuple(round(100 * part / sum(each), 1) for part in each[:2]) for game, each in counts.items()
    } == WON_AND_LOST
