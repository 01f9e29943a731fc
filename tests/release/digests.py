"""A game's fields, deals and legal moves in the short form that `rules-1.json` holds."""

import hashlib
import random
from dataclasses import replace

from app import rules
from app.rules import GAMES, Build, Carry, Gap, Match, Row, Stock

# The shuffle changes at 32,000, and in FreeCell at 2**31, 2**32 and 2**33. These lie on both sides of each.
DEAL_NUMBERS = [1, 2, 31_999, 32_000, 999_999_999, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**33 - 1, 2**33, 10**20 - 1]

PLAIN_FIELDS = [
    "id",
    "columns",
    "decks",
    "suits",
    "aces_home",
    "take_back",
    "cells",
    "limited_by_space",
    "draw",
    "whole_runs_home",
    "microsoft_deals_below",
]

# Games that a user could make with `dataclasses.replace`. Between them they change every released field.
VARIANTS = {
    "id": ("yukon", {"id": "mine"}),
    "columns": ("freecell", {"columns": 9}),
    "rows": ("klondike", {"rows": (Row(range(1, 8), face_up=False), Row((7, 6, 5, 4, 3, 2, 1), face_up=True))}),
    "build": ("freecell", {"build": Build(Match.SAME_SUIT)}),
    "carry": ("spider-2", {"carry": Carry.ANY_GROUP}),
    "gap": ("yukon", {"gap": Gap.ANY_CARD}),
    "decks": ("klondike", {"decks": 2}),
    "suits": ("spider", {"suits": "SSDD"}),
    "aces_home": ("klondike", {"aces_home": True}),
    "take_back": ("castle", {"take_back": True}),
    "cells": ("yukon", {"cells": 2}),
    "limited_by_space": ("freecell", {"limited_by_space": False}),
    "stock": ("klondike", {"stock": Stock.TO_COLUMNS}),
    "draw": ("klondike", {"draw": 2}),
    "whole_runs_home": ("spider-1", {"whole_runs_home": False}),
    "microsoft_deals_below": ("yukon", {"microsoft_deals_below": 0}),
}


def variant(field):
    game_id, changes = VARIANTS[field]
    return replace(GAMES[game_id], **changes)


def describe_fields(game):
    fields = {name: getattr(game, name) for name in PLAIN_FIELDS}
    fields["rows"] = [[list(row.columns), row.face_up] for row in game.rows]
    fields["build"] = [game.build.match.name, game.build.either_way]
    fields["carry"] = game.carry.name
    fields["gap"] = game.gap.name
    fields["stock"] = game.stock.name
    return fields


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def deal_digests(game):
    digests = {}
    for number in DEAL_NUMBERS:
        pack = " ".join(rules.shuffled(game, number))
        digests[str(number)] = digest([pack, str(rules.deal(game, number))])
    return digests


def sorted_moves(position):
    """The list that a replay code numbers its moves by."""
    return sorted(map(str, rules.legal_moves(position)))


def pick(source, choices):
    # Of the random module, only random() is promised to give the same numbers in every Python.
    return choices[int(source.random() * len(choices))]


def walk(position, seed, length):
    """Each position of a random game, with its status and legal moves."""
    source = random.Random(seed)
    for _ in range(length):
        moves = sorted_moves(position)
        yield f"{position} {rules.status(position).value} {' '.join(moves)}"
        if not moves:
            return
        position = rules.play(position, pick(source, moves))


def opening_digest(game, deals=(1, 2, 3, 40_000)):
    lines = []
    for number in deals:
        lines.extend(walk(rules.deal(game, number), seed=number, length=40))
    return digest(lines)


def whole_game_digest(game, number, winning_line):
    """Random games seldom get far, so short ones also branch off from every position of a win."""
    position = rules.deal(game, number)
    lines = []
    for index, move in enumerate(winning_line):
        position = rules.play(position, move)
        lines.extend(walk(position, seed=index, length=3))
    return digest(lines)
