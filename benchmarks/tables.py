"""Printing the Markdown tables that the docs hold."""

from .machine import machine
from .samples import FIRST_DEAL


def print_row(cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_headings(headings):
    print(f"{machine()}; deals from {FIRST_DEAL}\n")
    print_row(headings)
    print("|---" * len(headings) + "|")


def percent(share):
    return f"{share * 100:.1f} %"


def target_cell(targets, game, unit=""):
    return f"{targets[game.id]}{unit}" if game.id in targets else "none"
