"""The percentage of each game's deals that the solver won and proved lost. `docs/solver.md` has the measurement."""

WON_AND_LOST: dict[str, tuple[float, float]] = {
    "yukon": (89.6, 9.4),
    "russian": (5.5, 94.5),
    "alaska": (85.4, 14.1),
    "double-yukon": (100.0, 0.0),
    "beleaguered-castle": (68.6, 31.4),
    "castle": (98.3, 1.7),
    "klondike": (92.2, 7.5),
    "klondike-3": (81.4, 18.3),
    "freecell": (100.0, 0.0),
    "spider-1": (100.0, 0.0),
    "spider-2": (99.0, 0.0),
    "spider": (87.0, 0.0),
}
