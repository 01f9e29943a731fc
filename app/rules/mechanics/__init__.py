"""The rules that games are made of. Each is a small immutable value that owns its behaviour.

`Game` turns its fields into these values, and all other code asks them. `docs/adding-a-game.md` shows how to add one.
"""

from .base import AutomaticRule, Lift, PileRule, Rule
from .building import Build, Match
from .cells import Cells
from .foundations import FoundationRule, UpInSuit, WholeRuns
from .goals import AllCardsHome, Goal
from .opening import AcesHome, DealInProgress, DealStep, Row
from .stock import DealToColumns, DrawToWaste, NoStock, Stock, StockRule
from .tableau import Carry, Gap, Tableau

__all__ = [
    "AcesHome",
    "AllCardsHome",
    "AutomaticRule",
    "Build",
    "Carry",
    "Cells",
    "DealInProgress",
    "DealStep",
    "DealToColumns",
    "DrawToWaste",
    "FoundationRule",
    "Gap",
    "Goal",
    "Lift",
    "Match",
    "NoStock",
    "PileRule",
    "Row",
    "Rule",
    "Stock",
    "StockRule",
    "Tableau",
    "UpInSuit",
    "WholeRuns",
]
