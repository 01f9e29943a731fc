import pytest

from app.rules import GAMES, deal, legal_moves, play
from tests.support.answers import answers


def as_in_keys(position):
    piles = {"f": " ".join(sorted(pile[-1].code for pile in position.foundations if pile))}
    for name in position.game.pile_names:
        if name[0] != "f":
            down = len(position[name]) if name == "s" else position.face_down(name)
            cards = enumerate(position[name])
            piles[name] = " ".join(f"<{card.code}>" if index < down else card.code for index, card in cards)
    return piles


def notations(position):
    return sorted(map(str, legal_moves(position)))


@pytest.mark.parametrize("game", GAMES)
def test_deals_agree(game):
    for case in answers("deals.jsonl", game):
        assert as_in_keys(deal(GAMES[game], int(case["deal"]))) == case["piles"], case["deal"]


@pytest.mark.parametrize("game", GAMES)
def test_games_agree(game):
    for case in answers("games.jsonl", game):
        position = deal(GAMES[game], int(case["deal"]))
        for move, legal in case["steps"]:
            assert notations(position) == sorted(legal.split())
            position = play(position, move)
        assert as_in_keys(position) == case["piles"]
        assert notations(position) == sorted(case["legal"].split())
        assert position.won == case["won"]
