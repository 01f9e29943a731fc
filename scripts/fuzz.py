"""Fuzz a parser with atheris: uv run --group checks -m scripts.fuzz move|deal|replay|import [-max_total_time=60]

Each may refuse its input in its own way and no other. Keep what is found as a test.
"""

import contextlib
import sys
import tempfile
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
        deal,
        legal_moves,
        parse_deal_number,
        play,
    )
    from app.rules.replays import BadReplay, _with_checksum, decode_replay
    from app.web.addresses import read_number_or_link
    from app.web.http.errors import RequestError

OPENINGS = [deal(game, 2) for game in GAMES.values()]
EXPORT = (Path(__file__).parent.parent / "tests/fixtures/export-1.json").read_bytes()
EXPORT_2 = (Path(__file__).parent.parent / "tests/fixtures/export-2.json").read_bytes()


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
        read_number_or_link(GAMES, "yukon", text)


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


TARGETS = {
    "move": (move, [b"t3-t5x4", b"fH-t3", b"deal", b"t4-f", b"w-c1"]),
    "deal": (deal_number, [b"#12 345", b"1,234,567.", b"https://x/play/yukon/%31"]),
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
