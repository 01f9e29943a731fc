"""The lists of released things that several tests go through."""

GAME_IDS = [
    "yukon",
    "russian",
    "alaska",
    "double-yukon",
    "beleaguered-castle",
    "castle",
    "klondike",
    "klondike-3",
    "freecell",
    "spider-1",
    "spider-2",
    "spider",
]

DEFAULT_PREFERENCES = {
    "language": "",
    "theme": "system",
    "left_handed": False,
    "four_colours": [],
    "hide_counts": False,
    "always_check": False,
    "autoplay": False,
    "deal_kind": "winnable",
}

EXPORTED_GAME_FIELDS = [
    "game",
    "deal",
    "steps",
    "cursor",
    "restarted_from",
    "clock",
    "clock_before_restart",
    "started_at",
    "played_at",
    "helped",
    "result",
    "best_clock",
    "best_moves",
    "checked_by",
    "daily",
]

# Yukon deal 101 can be won after the first eleven of these moves, and not after the twelfth.
LOST_DEAL = 101
LAST_WINNABLE_STEP = 11
LOSING_LINE = [
    *("t2-t1x5", "t1-t3x6", "t5-t1x4", "t2-t5", "t4-t2x2", "t7-t2x4", "t3-t4x11"),
    *("t6-t2x5", "t6-t3", "t4-t2x9", "t2-t4x7", "t1-t2x3", "t2-t3x8", "t2-t7x5"),
]
