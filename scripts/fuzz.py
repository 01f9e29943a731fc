"""Fuzz a parser with atheris: uv run --group checks -m scripts.fuzz TARGET [-max_total_time=60]

The targets are move, deal, replay, import, board and setup. Each may refuse its input in its own way and no other. Keep
what is found as a test.
"""

import contextlib
import sys
import tempfile
from itertools import chain, zip_longest
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["app"]):
    from app.play.player.preferences import DEFAULTS
    from app.play.transfer.exporting import write_export
    from app.play.transfer.faults import BadFile
    from app.play.transfer.importing import ExportReader
    from app.rules import (
        GAMES,
        BadDealNumber,
        Move,
        Refused,
        UnreadableMove,
        View,
        deal,
        legal_moves,
        parse_deal_number,
        play,
    )
    from app.rules.boards import BadBoard, read_board, write_board
    from app.rules.replays import BadReplay, _with_checksum, decode_replay
    from app.rules.setup_codes import BadSetup, decode_setup, setup_from, with_checksum
    from app.web.addresses import local_path
    from app.web.deal_field.reader import read_deal_field
    from app.web.http.errors import RequestError
    from app.web.text.board_faults import explain_board
    from app.web.text.language import load_language
    from app.web.text.names import Names

OPENINGS = [deal(game, 2) for game in GAMES.values()]
NAMES = Names(load_language("en"))
EXPORT = (Path(__file__).parent.parent / "tests/fixtures/export-1.json").read_bytes()
EXPORT_2 = (Path(__file__).parent.parent / "tests/fixtures/export-2.json").read_bytes()
DEAL_FIELD_TEXTS = [
    b"#12 345",
    b"1,234,567.",
    b"FreeCell Game #ms11982",
    b"2738-0765-3645-9263-1808",
    b"https://x/play/yukon/%31",
    b"[Try](https://x/play/yukon/5?moves=3D9&amp;seconds=3D30)",
    b"<x/review/yukon/5?attempt=0123456789abcdef&at=3|x/daily/yukon/2026-12-25>",
    b"x/open?game=spider&deal=Deal+5",
    b"x/v2/url?u=x_play_yukon-3Fkind-3Deasy&d=1 x/v3/__x/play/yukon/*5__;Iw!!",
    b"_x/replay/yukon/2/ > " + _with_checksum(GAMES["yukon"], 2, b"\x01\x00\x00").encode() + b"?at=1_",
]


def move(data):
    text = data.decode(errors="replace")
    for position in OPENINGS:
        with contextlib.suppress(UnreadableMove, Refused):
            play(position, text)
            assert Move.parse(text) in legal_moves(position)


def deal_number(data):
    text = data.decode(errors="replace")
    with contextlib.suppress(BadDealNumber):
        assert 1 <= parse_deal_number(text) < 10**20
    with contextlib.suppress(RequestError):
        path = read_deal_field(GAMES, "yukon", text).path
        assert local_path(path[:4000]) == path[:4000]


def replay(data):
    game = OPENINGS[len(data) % len(OPENINGS)].game
    # Sealed too, since chance alone would never get past the checksum.
    for code in (data.decode(errors="replace"), _with_checksum(game, 2, data)):
        with contextlib.suppress(BadReplay):
            decode_replay(game, 2, code, most_moves=200)


def export(data):
    try:
        # Small chunks put a chunk's end in every kind of place.
        deals = list(ExportReader((data[at : at + 61] for at in range(0, len(data), 61)), GAMES).deals())
    except BadFile:
        return
    read_again = ExportReader(write_export(DEFAULTS, deals), GAMES).deals()
    assert [len(played.attempts) for played in read_again] == [len(played.attempts) for played in deals]


def board(data):
    """The first byte chooses the game."""
    game = OPENINGS[data[0] % len(OPENINGS) if data else 0].game
    try:
        views = [read_board(game, data[1:].decode(errors="replace")).view]
    except BadBoard as error:
        explain_board(NAMES, game, error)
        views = [offer.view for offer in error.offers]
    for view in views:
        assert setup_from(view).given == view == read_board(game, write_board(view)).view


def setup(data):
    game = OPENINGS[data[0] % len(OPENINGS) if data else 0].game
    with contextlib.suppress(BadSetup):
        found = decode_setup(game, with_checksum(game, data[1:].decode(errors="replace")))
        assert sorted(chain(*found.position.piles)) == sorted(game.pack)
        legal_moves(found.position)


def boards_of(opening):
    rows = ["\t".join(row) for row in zip_longest(*opening.columns, fillvalue="")]
    return (
        write_board(opening),
        write_board(View.of(opening)),
        str(opening),
        "\n".join(rows),
        "\n".join(rows).expandtabs(4),
    )


TARGETS = {
    "board": (board, [bytes([n]) + text.encode() for n, each in enumerate(OPENINGS) for text in boards_of(each)]),
    "setup": (setup, [bytes([n]) + setup_from(each).code[:-5].encode() for n, each in enumerate(OPENINGS)]),
    "move": (move, [b"t3-t5x4", b"fH-t3", b"deal", b"t4-f", b"w-c1"]),
    "deal": (deal_number, DEAL_FIELD_TEXTS),
    "replay": (replay, [b"\x01\x00\x03\x25", b"AQADJQ"]),
    "import": (
        export,
        [
            EXPORT,
            EXPORT_2,
            b'{"format":"kabal","version":1,"settings":{},"games":[' + EXPORT.splitlines()[1][:-1] + b"]}",
        ],
    ),
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]
    corpus = Path(tempfile.mkdtemp())
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([sys.argv[0], f"-artifact_prefix={corpus}/", *sys.argv[2:], str(corpus)], target)
    atheris.Fuzz()
