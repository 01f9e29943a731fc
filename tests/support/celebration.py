"""Choosing which figure the cards dance after a win, which is otherwise left to chance."""

import re
from pathlib import Path

_SOURCE = (Path(__file__).parent.parent.parent / "static/js/table/on-demand/figures.js").read_text()
FIGURES = re.search(r"FIGURES = \{ (.*) \}", _SOURCE)[1].split(", ")


def choose_figure(page, name):
    """Every random number falls in the range that picks it. Call this before the page is opened."""
    place = FIGURES.index(name)
    page.add_init_script(f"const chance = Math.random; Math.random = () => ({place} + chance()) / {len(FIGURES)};")
