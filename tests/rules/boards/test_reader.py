import json
import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules import GAMES, Position, View, deal
from app.rules.boards import LONGEST_BOARD, BadBoard, Problem, Way, read_board, write_board
from app.rules.setup_checks import Flaw
from app.rules.setup_codes import setup_from
from app.web.text.board_faults import explain_board, likelier_games
from app.web.text.language import load_language
from app.web.text.names import Names
from tests.support.answers import answer_lines
from tests.support.setups import cards_of

FREECELL = GAMES["freecell"]
OPENING = deal(FREECELL, 2)
COLUMNS = "".join(f"{' '.join(column)}\n" for column in OPENING.columns)
SIGNS = dict(zip("CSHD", "♣♠♥♦", strict=True))
LATE = "t1: KS QH JS | t3: KH QS | t4: KC JH | c2: KD | "
LATE_FOUNDATIONS = "Foundations: H-T C-Q D-Q S-10\n"


def each_card(rewrite, text=COLUMNS):
    return re.sub(r"(\w)([CSHD])\b", lambda card: rewrite(card[1], card[2]), text)


def rows_of(position, gap="", separator=" ", marks_face_down=True):
    columns = [
        [f"<{card.code}>" if index < down and marks_face_down else card.code for index, card in enumerate(column)]
        for column, down in zip(position.columns, position.hidden, strict=True)
    ]
    rows = [[card or gap for card in row if card or gap is not None] for row in zip_longest(*columns)]
    return "".join(f"{separator.join(row)}\n" for row in rows)


def refusal(game, text):
    with pytest.raises(BadBoard) as error:
        read_board(GAMES[game], text)
    return error.value


def words_for(game, text):
    return " ".join(explain_board(Names(load_language("en")), GAMES[game], refusal(game, text)))


def table_of(view):
    """The view as the rules core writes it, without the foundations."""
    return str(view.filled_with([])).partition(" | f")[0]


def test_every_answer_key_gives_its_piles_or_its_error():
    for case in map(json.loads, answer_lines("boards.jsonl")):
        if "error" in case:
            assert [word for word in case["error"] if word not in words_for(case["game"], case["board"])] == []
            continue
        position = read_board(GAMES[case["game"]], case["board"]).view.filled_with([])
        piles = {
            name: " ".join(f"<{c}>" if i < position.face_down_in(pile) else c for i, c in enumerate(position[name]))
            for name, pile in position.game.piles.items()
            if not name.startswith("f")
        }
        assert piles | {"f": " ".join(sorted(pile[-1] for pile in position.foundations if pile))} == case["piles"]


WAYS_TO_WRITE_COLUMNS = {
    "lower case": COLUMNS.lower(),
    "10 and 1": each_card(lambda rank, suit: {"T": "10", "A": "1"}.get(rank, rank) + suit),
    "suit letter first": each_card(lambda rank, suit: suit + rank.replace("T", "10")),
    "emoji": each_card(lambda rank, suit: f"{rank}{SIGNS[suit]}\ufe0f"),
    "outlined signs": each_card(lambda rank, suit: dict(zip("CSHD", "♧♤♡♢", strict=True))[suit] + rank),
    "a space before the suit": each_card(lambda rank, suit: f"{rank} {SIGNS[suit]}"),
    "a space after the suit": each_card(lambda rank, suit: f"{SIGNS[suit]} {rank}"),
    "no spaces": each_card(lambda rank, suit: rank + SIGNS[suit]).replace(" ", ""),
    "pictures": each_card(lambda rank, suit: chr(0x1F0A1 + 16 * "SHDC".index(suit) + "A23456789TJ QK".index(rank))),
    "full width": COLUMNS.translate({code: code + 0xFEE0 for code in range(48, 91)}),
    "quoted CSV": each_card(lambda rank, suit: f'"{rank}{suit}"').replace(" ", ","),
    "a spreadsheet with a margin": "\t\t\t\n"
    + "".join(f"\t{line}\t\n" for line in COLUMNS.replace(" ", "\t").splitlines()),
    "JSON": json.dumps(OPENING.columns).replace("], ", "],\n"),
    "Windows": "\ufeff" + COLUMNS.replace("\n", "\r\n") + "\x1a",
    "an old Mac": COLUMNS.replace("\n", "\r"),
    "no-break spaces": COLUMNS.replace(" ", "\xa0"),
    "numbered": "".join(f"{number}. {line}\n" for number, line in enumerate(COLUMNS.splitlines(), 1)),
    "named, in any order": "".join(f"Column {8 - n}: {line}\n" for n, line in enumerate(COLUMNS.splitlines()[::-1])),
    "named in a spreadsheet": "".join(f"Col {n},{line}\n" for n, line in enumerate(COLUMNS.splitlines(), 1)),
    "a terminal's colours": each_card(lambda rank, suit: f"\x1b[31m{rank}{suit}\x1b[0m"),
    "bold, from a web page": each_card(lambda rank, suit: f"**{rank}{suit}**").replace(" ", "&nbsp;"),
    "remarks": COLUMNS.replace("\n", "\tchecked\n"),
    "empty labels": f"Foundations:\nFreecells: - - - -\n{COLUMNS}",
    "the rules core": str(OPENING),
}


@pytest.mark.parametrize("way", WAYS_TO_WRITE_COLUMNS)
def test_columns_are_read_however_they_are_written(way):
    reading = read_board(FREECELL, WAYS_TO_WRITE_COLUMNS[way])
    assert (reading.view, reading.way) == (View.of(OPENING), Way.BY_COLUMNS)


@pytest.mark.parametrize(
    "title",
    ["FreeCell 11982", "Tableau:", "Game #11982", "As dealt", "Board as of last night", "# AS is deep", "Home game",
     "AS I typed it", "Deal: 11982", "2026-12-25 21:15", "1\t2\t3\t4\t5\t6\t7\t8", "1. try", "Stack of cards"],
)  # fmt: skip
def test_a_title_is_passed_over_and_counted(title):
    reading = read_board(FREECELL, f"{title}\n\n{COLUMNS}")
    assert (reading.view, reading.lines_passed_over) == (View.of(OPENING), 1)


@pytest.mark.parametrize("game", ["freecell", "yukon", "double-yukon", "simple-simon", "bakers-dozen", "fortress"])
@pytest.mark.parametrize(("gap", "separator"), [(None, " "), ("", "\t"), ("", ","), ("--", " "), ("", " | ")])
def test_an_opening_is_read_row_by_row_with_or_without_its_gaps(game, gap, separator):
    opening = deal(GAMES[game], 7)
    reading = read_board(GAMES[game], rows_of(opening, gap, separator))
    assert (cards_of(reading.view), reading.way) == (cards_of(opening), Way.BY_ROWS)


def test_empty_cells_at_the_start_of_a_row_are_gaps():
    mirrored = OPENING.with_piles(dict(zip(FREECELL.column_names, OPENING.columns[::-1], strict=True)))
    assert read_board(FREECELL, rows_of(mirrored, "", ",")).view == View.of(mirrored)


def test_a_table_in_markdown_is_read():
    rows = [f"| {row} |" for row in rows_of(OPENING, separator=" | ").splitlines()]
    text = "\n".join(["| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |", "|---" * 8 + "|", *rows])
    assert read_board(FREECELL, text).view == View.of(OPENING)


def test_an_opening_without_marks_gets_the_face_down_cards_of_the_deal():
    opening = deal(GAMES["yukon"], 7)
    reading = read_board(opening.game, rows_of(opening, None, marks_face_down=False))
    assert (cards_of(reading.view), reading.is_hidden_as_dealt) == (cards_of(opening), True)


@pytest.mark.parametrize(
    "text",
    [
        LATE_FOUNDATIONS + "FC: - KD\n: KS QH JS\n:\n: KH QS\n: KC JH\n",
        LATE_FOUNDATIONS + "Freecells:      KD        \nKS QH JS\n-\nKH QS\nKC JH\n",
        LATE_FOUNDATIONS + "Cell 2: KD\nKS      KH  KC\nQH      QS  JH\nJS\n",
        "Home: 10h, Qc, Qd, 10s\nCells: _ Kd\nKs,,Kh,Kc\nQh,,Qs,Jh\nJs,,,\n",
        "grunnbunker\tTH\tQC\tQD\tTS\nceller\t\tKD\nrad 1: KS - KH KC\nrad 2: QH - QS JH\nrad 3: JS\n",
        "      KD                H-10 C-Q D-Q S-10\n--- --- --- --- \n\n\n --  --  --  --  --  --  --  -- \n"
        " KS      KH  KC\n QH      QS  JH\n JS\n",
    ],
)
def test_a_game_in_progress_is_read(text):
    assert f"{table_of(read_board(FREECELL, text).view)} | " == LATE


def test_the_aces_that_the_deal_puts_home_need_not_be_written():
    for game in ("beleaguered-castle", "black-hole"):
        opening = deal(GAMES[game], 7)
        text = "\n".join(map(" ".join, opening.columns))
        assert read_board(opening.game, text).view == View.of(opening)


def test_golf_is_read_as_pysolfc_writes_it():
    opening = deal(GAMES["golf"], 24)
    columns = "\n".join(map(" ".join, opening.columns))
    text = f"Talon: {' '.join(opening['s'][::-1])}\nFoundations: {opening['w'][0]}\n{columns}"
    assert cards_of(read_board(opening.game, text).view) == cards_of(opening)


@pytest.mark.parametrize("game", ["pyramid", "tripeaks"])
def test_places_are_read_row_by_row(game):
    opening = deal(GAMES[game], 3)
    cards = iter(column[0] for column in opening.columns)
    rows = "\n".join("  " * row[0] + "  ".join(next(cards) for _ in row) for row in opening.game.tableau.rows)
    others = [line for line in write_board(opening).splitlines() if not line.startswith(":")]
    assert cards_of(read_board(opening.game, "\n".join([*others, rows])).view) == cards_of(opening)


def test_the_first_rank_of_canfield_follows_from_its_top_cards():
    view = read_board(GAMES["canfield"], "Foundations: 6S 6H 6C 4D\n: 5D\n: 6D").view
    assert (view["f1"][0], view["f4"][0], len(view["f4"])) == ("7S", "7D", 11)


def test_a_finished_run_leaves_as_it_would_in_play():
    spades, hearts = (" ".join(rank + suit for rank in "KQJT98765432A") for suit in "SH")
    view = read_board(GAMES["simple-simon"], f"Foundations: C-K D-K\n: {spades}\n: {hearts[3:]}\n: KH").view
    assert (view["t1"], len(view["f3"])) == ((), 13)


def test_unknown_cards_stay_unknown_unless_only_one_is():
    opening = deal(GAMES["klondike"], 5)
    assert read_board(opening.game, write_board(View.of(opening)).replace("<??>", "xx")).view == View.of(opening)
    one_unknown = write_board(opening).replace(f"<{opening['t2'][0]}>", "?")
    assert cards_of(read_board(opening.game, one_unknown).view) == cards_of(opening)


def test_two_readings_that_fit_are_both_offered():
    error = refusal("freecell", LATE_FOUNDATIONS + "KS QH JS\nKH QS\nKC JH\nKD")
    assert error.faults[0].problem is Problem.AMBIGUOUS
    assert [table_of(offer.view) for offer in error.offers] == [
        "t1: KS QH JS | t2: KH QS | t3: KC JH | t4: KD",
        "t1: KS KH KC KD | t2: QH QS JH | t3: JS",
    ]


def test_a_square_opening_is_told_by_its_face_down_cards_or_not_at_all():
    opening = deal(GAMES["scorpion"], 1)
    stock = f"Stock: {' '.join(opening['s'][::-1])}\n"
    assert cards_of(read_board(opening.game, stock + rows_of(opening)).view) == cards_of(opening)
    assert len(refusal("scorpion", stock + rows_of(opening, marks_face_down=False)).offers) == 2


@pytest.mark.parametrize("text", [COLUMNS.replace("\n", " "), json.dumps(OPENING.columns)])
def test_an_opening_on_one_line_could_run_by_columns_or_by_rows(text):
    by_columns, by_rows = refusal("freecell", text).offers
    assert (by_columns.view, by_rows.view["t2"][0]) == (View.of(OPENING), OPENING["t1"][1])


def test_a_board_of_another_game_is_not_turned_on_its_side():
    assert "has 8 columns, but Yukon has 7" in words_for("yukon", COLUMNS)
    (sentence,) = likelier_games(Names(load_language("en")), GAMES.values(), COLUMNS)
    assert "FreeCell" in sentence


def test_a_stock_can_be_a_number_and_one_that_is_left_out_is_offered_as_unknown():
    view = View.of(deal(GAMES["klondike"], 2))
    columns = write_board(view).partition("\n:")[2]
    assert read_board(view.game, f"Stock: 24\n:{columns}").view == view
    assert [offer.view for offer in refusal("klondike", f":{columns}").offers] == [view]
    assert "as in “Stock: 24”" in words_for("klondike", f":{columns}")


def test_cards_that_could_be_home_are_offered_but_not_taken_to_be():
    error = refusal("freecell", "c2: KD\n: KS QH JS\n:\n: KH QS\n: KC JH\n")
    (offer,) = error.offers
    assert (error.faults[0].problem, f"{table_of(offer.view)} | ") == (Problem.MISSING, LATE)


YUKON = write_board(deal(GAMES["yukon"], 2))
KLONDIKE = write_board(deal(GAMES["klondike"], 2))


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("freecell", COLUMNS.replace("JD", "oh no, I do not know what this is"), "“oh” on line 2 is not a card."),
        ("freecell", "", "No cards were found."),
        (
            "freecell",
            COLUMNS.replace("4D", "AH"),
            "AH (ace of hearts) is there twice. See line 1. One card is missing: 4D",
        ),
        ("freecell", COLUMNS.replace(" AS", ""), "One card is missing: AS (ace of spades)."),
        ("freecell", "\nMine\n" + COLUMNS.replace("9S", "9X"), "“9X” on line 4 is not a card."),
        ("freecell", COLUMNS.replace("9S", "11H").replace("QC", "Qlubs"), "“11H” on line 2 is not a card."),
        ("yukon", YUKON.replace("\n: ", "\n").replace("8D", "8F"), "“8F” on line 2 is not a card."),
        ("freecell", COLUMNS.replace(" 7D", "\n7D"), "has 9 columns, but FreeCell has 8"),
        (
            "freecell",
            "Talon: JS\n" + COLUMNS.replace(" JS", ""),
            "Line 1 has cards for “Talon”, but FreeCell has no such",
        ),
        (
            "freecell",
            COLUMNS.replace(" JS", "") + "t9: JS",
            "Line 9 has cards for “t9”, but FreeCell has no such pile.",
        ),
        ("freecell", "Freecells: AS 2S 3S 4S 5S", "Line 1 needs 5 cells, but FreeCell has only 4."),
        (
            "freecell",
            LATE_FOUNDATIONS + LATE.replace("c2: KD", "c2: KD KC").replace("KC JH", "JH"),
            "Cell 2 has too many",
        ),
        ("freecell", "t1: AS\nt1: 2S", "“t1” is given twice, on lines 1 and 2."),
        ("freecell", COLUMNS.replace("AH", "<AH>"), "Column 1 has a face-down or unknown card"),
        ("freecell", "Foundations: H-K C-K D-K S-K", "already won"),
        ("freecell", "Foundations: H-2 H-3\nKS", "FreeCell has no foundation left for 3H"),
        ("beleaguered-castle", "Freecells: 7D\nKS", "Line 1 has cards for “Freecells”"),
        ("yukon", YUKON.replace(": 8D", ": <8D>"), "Column 1 ends in a face-down card."),
        ("yukon", YUKON.replace("<QD> 4S", "4S <QD>"), "“QD” on line 3 is face down, but lies on a face-up card."),
        ("yukon", YUKON.replace("<QD>", "?? ??"), "the board has 2, but the pack has 1 left. QD"),
        ("klondike", KLONDIKE.replace("\n: 7C", "\n:") + "Waste: 7C", "Stock has too many cards."),
        ("klondike", KLONDIKE + "Redeals: 1", "There are too many redeals."),
        ("spider-1", "7H", "7H (seven of hearts) is not among the cards of Spider"),
        ("pyramid", write_board(deal(GAMES["pyramid"], 1)).replace("\n:", "\n-\n:", 1), "has 29 places"),
        ("freecell", " " * (LONGEST_BOARD + 1), "at most 10000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_its_cause(game, text, expected):
    assert expected in words_for(game, text)


def test_a_place_cannot_be_empty_under_a_card():
    opening = deal(GAMES["pyramid"], 1)
    position = opening.with_piles({"t1": (), "f1": opening["t1"]})
    assert refusal("pyramid", str(position)).faults[0].flaw is Flaw.GONE_FROM_UNDER


PIECES = [*":|<>,\t\n-? 10AKhs♦#", "t1:", "f2:", "Talon:", "Freecells:", "H-5", "====\n", "--- ", "Redeals: 1", "??"]


@settings(max_examples=400)
@given(st.sampled_from(list(GAMES.values())), st.data())
def test_a_damaged_board_is_explained_or_read_as_a_position_that_can_be_played(game, data):
    opening = deal(game, 1)
    text = data.draw(st.sampled_from([write_board(opening), write_board(View.of(opening)), rows_of(opening, "  ")]))
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(st.sampled_from(PIECES)) + text[start + data.draw(st.integers(0, 4)) :]
    try:
        view = read_board(game, text).view
    except BadBoard as error:
        explained = explain_board(Names(load_language("nb")), game, error)
        assert all(explained)
    else:
        position = setup_from(view).position
        assert Position.parse(game, str(position)) == position
