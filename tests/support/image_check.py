"""Run inside the image by scripts/check-image, so it uses the standard library alone."""

import json
import os
import subprocess
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

WIN = json.loads((Path(__file__).parent.parent / "fixtures/games.json").read_text())["yukon"]
browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())


def start():
    server = subprocess.Popen(["kabal"], env={**os.environ, "KABAL_PORT": "8765"}, stdout=subprocess.PIPE, text=True)
    return server, f"{server.stdout.readline().split()[-1]}play/yukon/{WIN['deal']}"


def stop(server):
    began = time.monotonic()
    server.terminate()
    server.wait()
    return time.monotonic() - began


assert os.getuid() != 0, "the image runs as root"
server, table = start()
try:
    for revision, move in enumerate(WIN["line"].split()):
        browser.open(f"{table}/move", urlencode({"revision": revision, "move": move}).encode()).close()
finally:
    stop(server)
server, table = start()
try:
    assert 'data-status="won"' in browser.open(table).read().decode(), "the game did not outlive a restart"
finally:
    seconds = stop(server)
assert Path("/data/kabal.db").exists()
print(f"As user {os.getuid()}: won a game, found it again after a restart, stopped in {seconds:.2f} s")
