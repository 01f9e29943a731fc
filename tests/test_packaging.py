"""The wheel and a git URL each install outside the checkout and serve a game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.servers import kabal_process

ROOT = Path(__file__).parent.parent


def run(*command, cwd=None, **variables):
    result = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def wheel(folder):
    run(find_uv_bin(), "build", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".tools", "node_modules", "*_cache", "*.lib")
    )
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "All", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.exhaustive)])
def test_an_installed_kabal_serves_a_game(source, tmp_path, database_url, new_player):
    venv = tmp_path / "venv"
    run(find_uv_bin(), "venv", "--python", sys.executable, venv)
    # The wheel is built with the system's compiler, and the git URL with none, so with zig.
    run(find_uv_bin(), "pip", "install", "--python", venv, source(tmp_path / "source"), cwd=tmp_path, CC="no-compiler")
    shutil.rmtree(tmp_path / "source")
    run(venv / "bin" / "kabal", "solve", "yukon", "2", cwd=tmp_path)
    run(venv / "bin" / "kabal", "simulate", "yukon", "2", "--seconds", "0.05", cwd=tmp_path)
    with kabal_process(database_url, command=[venv / "bin" / "kabal"], cwd=tmp_path) as process:
        player = new_player(process.address)
        files = set(re.findall(r'"(/static/[^"#]+)', player.open("yukon", 2).html))
        assert {player.get(path).status_code for path in files} == {200}
        assert player.play(["t4-f"])["move-count"] == "1"
