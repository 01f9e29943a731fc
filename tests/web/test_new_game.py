"""The example in docs/adding-a-game.md, played through the web layer."""

import re
from dataclasses import fields
from pathlib import Path

from app.rules import GAMES, Game, History, legal_moves
from tests.support.player import visible_piles
from tests.support.servers import serving

PAGE = (Path(__file__).parent.parent.parent / "docs/adding-a-game.md").read_text()


def test_a_thirteenth_game_needs_only_data(database_url, new_player):
    example = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], example)
    game = example["game"]
    with serving(database_url, {**GAMES, game.id: game}) as address:
        player = new_player(address)
        assert "Bakers Game" in player.get("/").text
        history, board = History.start(game, 1), player.open(game.id, 1)
        assert player.get(re.search(r'"(/static/[^"]+/bakers-game.css)"', board.html)[1]).status_code == 200
        player.play(["t7-c1"])
        history = history.play("t7-c1")
        # Deal 1 now shows a nine of clubs and, in the cell, an eight of clubs: FreeCell would refuse this.
        player.play(["c1-t2"])
        history = history.play("c1-t2")
        for turn in range(20):
            moves = legal_moves(history.position)
            assert player.board.moves == set(map(str, moves))
            history = history.play(moves[turn % len(moves)]) if moves else history.undo()
            board = player.play([history.steps[-1]]) if moves else player.do("undo")
            assert board.piles == visible_piles(history.position)


def test_the_page_explains_every_field():
    assert [field.name for field in fields(Game) if f"`{field.name}`" not in PAGE] == []
