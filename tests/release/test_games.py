"""A released game keeps its fields, its deals and its legal moves. Shared links and replay codes depend on them."""

from dataclasses import replace

import pytest

from app.rules import GAMES, Build, Carry, Game, Gap, Match, Row, Stock
from tests.release.digests import VARIANTS, deal_digests, describe_fields, opening_digest, variant, whole_game_digest
from tests.release.fixtures import read_json
from tests.release.released import GAME_IDS

RELEASED = read_json("rules-1.json")
REPLAYS = read_json("replay-codes-1.json")

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def released_arguments(game_id):
    """The arguments of `Game` that made this game."""
    fields = dict(RELEASED["fields"][game_id])
    match, either_way = fields["build"]
    fields["build"] = Build(Match[match], either_way)
    fields["rows"] = tuple(Row(tuple(columns), face_up) for columns, face_up in fields["rows"])
    fields["carry"] = Carry[fields["carry"]]
    fields["gap"] = Gap[fields["gap"]]
    fields["stock"] = Stock[fields["stock"]]
    return fields


@every_game
def test_a_game_keeps_its_fields(game_id):
    assert describe_fields(GAMES[game_id]) == RELEASED["fields"][game_id]


@every_game
def test_a_game_keeps_its_piles(game_id):
    assert list(GAMES[game_id].pile_names) == RELEASED["pile names"][game_id]
    assert dict(GAMES[game_id].foundation_suits) == RELEASED["foundation suits"][game_id]


@every_game
def test_a_deal_number_means_the_same_cards(game_id):
    assert deal_digests(GAMES[game_id]) == RELEASED["deals"][game_id]


@every_game
def test_the_legal_moves_are_the_same_from_the_opening(game_id):
    assert opening_digest(GAMES[game_id]) == RELEASED["moves from openings"][game_id]


@every_game
def test_the_legal_moves_are_the_same_all_through_a_win(game_id):
    win = REPLAYS["wins"][game_id]
    found = whole_game_digest(GAMES[game_id], int(win["deal"]), win["moves"].split())
    assert found == RELEASED["moves through a win"][game_id]


@every_game
def test_a_game_made_from_the_released_fields_plays_the_same(game_id):
    game = Game(**released_arguments(game_id))
    assert describe_fields(game) == RELEASED["fields"][game_id]
    assert opening_digest(game) == RELEASED["moves from openings"][game_id]


@every_game
def test_replacing_every_field_leaves_nothing_of_the_old_game(game_id):
    old = GAMES["freecell" if game_id.startswith("spider") else "spider"]
    game = replace(old, **released_arguments(game_id))
    assert describe_fields(game) == RELEASED["fields"][game_id]
    assert opening_digest(game) == RELEASED["moves from openings"][game_id]


@pytest.mark.parametrize("field", VARIANTS)
def test_replacing_one_field_has_the_same_effect(field):
    game = variant(field)
    _, changes = VARIANTS[field]
    assert getattr(game, field) == changes[field]
    assert opening_digest(game) == RELEASED["moves of variants"][field]
