from dataclasses import replace

import pytest

from app.rules import GAMES, LAST_DEAL, BadDealNumber, DealFault, Position, deal, parse_deal_number
from tests.release.digests import deal_digests, opening_digest
from tests.support.wins import WINS


@pytest.mark.parametrize("game", WINS)
def test_a_deal_number_always_gives_the_same_cards(game):
    assert str(deal(GAMES[game], WINS[game]["deal"])) == WINS[game]["layout"]


@pytest.mark.parametrize("game", WINS)
def test_a_game_keeps_its_pinned_deals_and_legal_moves(game):
    assert deal_digests(GAMES[game]) == WINS[game]["deals"]
    assert opening_digest(GAMES[game]) == WINS[game]["moves"]


@pytest.mark.parametrize(("number", "card"), [(1, "3D"), (2, "8D"), (3, "2H")])
def test_first_column_of_yukon(number, card):
    assert deal(GAMES["yukon"], number)["t1"] == (card,)


def test_yukon_has_21_cards_down_and_31_up():
    position = deal(GAMES["yukon"], LAST_DEAL)
    assert [len(column) for column in position.columns] == [1, 6, 7, 8, 9, 10, 11]
    assert position.hidden == (0, 1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_no_deal_outside_the_range(number):
    with pytest.raises(BadDealNumber):
        deal(GAMES["yukon"], number)


@pytest.mark.parametrize(
    "text",
    ["12345", "#12345", "# 12345", "12 345", "12\u00a0345", "12\u202f345", "12,345", "12.345", "012345", " 12345. "],
)
def test_numbers_as_people_write_them(text):
    assert parse_deal_number(text) == 12345


@pytest.mark.parametrize("text", ["", "#", "abc", "12.5", "1,23", "1,234.567", "-1", "1e5", "1_000", "²", "١٢", "1\n2"])
def test_what_is_not_a_number(text):
    with pytest.raises(BadDealNumber) as error:
        parse_deal_number(text)
    assert error.value.fault is DealFault.NOT_A_NUMBER


@pytest.mark.parametrize("text", ["0", "000", str(LAST_DEAL + 1), "9" * 5000], ids=lambda text: text[:25])
def test_numbers_out_of_range(text):
    with pytest.raises(BadDealNumber) as error:
        parse_deal_number(text)
    assert error.value.fault is DealFault.OUT_OF_RANGE


@pytest.mark.parametrize("text", ["t1: 1S", "t8: AS", "nonsense"])
def test_an_unreadable_position_names_the_fault(text):
    with pytest.raises(ValueError, match="no card or pile of yukon"):
        Position.parse(GAMES["yukon"], text)


@pytest.mark.parametrize(
    ("change", "fault"),
    [({"columns": 6}, "outside 1 to 6"), ({"decks": 2}, "52 cards undealt"), ({"suits": "CS"}, "26 more")],
)
def test_a_row_of_data_that_cannot_be_dealt_is_refused(change, fault):
    with pytest.raises(ValueError, match=fault):
        replace(GAMES["yukon"], **change)
