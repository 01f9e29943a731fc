"""Positions to start from, and opening them as a player does."""

import re
from functools import cache
from itertools import count

from app.play.puzzles.examination import examine
from app.play.puzzles.finder import find_puzzle
from app.rules import GAMES, HOME, PileKind, Position, deal, legal_moves, play
from app.rules.boards import BadBoard, read_board, write_board
from app.rules.setup_checks import capacity, codes_in
from app.rules.setup_codes import decode_setup
from app.solver.budget import NEVER_CANCELLED
from app.web.games import advice_by_theme


def cards_of(cards):
    """What a position or a view is, whichever twin lies where."""
    return codes_in(cards), cards.hidden, cards.redeals


def random_play(game, chance, moves):
    """The positions along one game that is not won. Cards go home often, so that the foundations fill."""
    position = deal(game, chance.randrange(1, 10**9))
    for _ in range(moves):
        choices = legal_moves(position)
        if not choices:
            return
        yield position
        homeward = [move for move in choices if move.target == HOME]
        position = play(position, chance.choice(homeward if homeward and chance.random() < 0.8 else choices))


def jumbled(game, chance):
    """A position that the reader accepts, though play might never lead to it."""
    while True:
        *_, position = deal(game, 1), *random_play(game, chance, chance.randint(1, 80))
        names = list(game.pile_names[: game.foundation_span.start])
        piles = {name: list(position[name]) for name in names}
        for _ in range(chance.choice([3, 30, 300])):
            source, target = chance.choice(names), chance.choice(names[: chance.randint(1, len(names))])
            if (
                piles[source]
                and len(piles[target]) < capacity(game, target)
                and game.kinds[source] is not PileKind.PLACE
            ):
                piles[target].append(piles[source].pop(chance.randrange(len(piles[source]))))
        hides = game.hides_cards_in_tableau
        hidden = tuple(chance.randrange(len(piles[name]) or 1) * hides for name in game.column_names)
        moved = position.with_piles({name: tuple(cards) for name, cards in piles.items()})
        try:
            return read_board(
                game, write_board(Position(game, moved.piles, hidden, position.redeals))
            ).view.filled_with([])
        except BadBoard:
            continue


def puzzles_of(game_id):
    game = GAMES[game_id]
    found = (find_puzzle(game, advice_by_theme(game), f"test {seed}", NEVER_CANCELLED) for seed in count())
    return filter(None, found)


@cache
def a_puzzle(game_id):
    return next(puzzles_of(game_id))


def traps_in(puzzle):
    return [str(trap.stride.move) for trap in examine(puzzle.position, NEVER_CANCELLED).traps]


def follow(player, response):
    """Open the table that a redirect leads to, and give its setup."""
    assert response.status_code in (302, 303), response.text
    game, code = re.fullmatch(r"/play/([\w-]+)/(\w+)", response.headers["location"]).groups()
    player.open(game, code)
    return decode_setup(GAMES[game], code)


def open_board(player, game_id, text):
    return follow(player, player.post("/boards", data={"game": game_id, "board": text}))
