"""Run inside the image by scripts/check-image, so it uses the standard library alone."""

import contextlib
import json
import os
import shutil
import subprocess
import threading
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

WIN = json.loads((Path(__file__).parent.parent / "fixtures/games.json").read_text())["yukon"]
HARD_DEAL = 2
browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())


SETTINGS = {**os.environ, "KABAL_PORT": "8765", "KABAL_ROOT_PATH": "/cards", "KABAL_SEARCH_SECONDS": "20"}


def search(table):
    with contextlib.suppress(OSError):
        browser.open(table.replace(f"yukon/{WIN['deal']}", f"spider/{HARD_DEAL}/check"), b"revision=0").close()


def start():
    server = subprocess.Popen(["kabal"], env=SETTINGS, stdout=subprocess.PIPE, text=True)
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
    subprocess.run(["kabal", "health"], env=SETTINGS, check=True)
    searching = threading.Thread(target=search, args=(table,))
    searching.start()
    time.sleep(0.4)
    assert searching.is_alive(), "the search was over too soon to be interrupted"
finally:
    seconds = stop(server)
assert seconds < 2
assert not any(map(shutil.which, ["cc", "gcc", "zig"])), "the image holds a compiler"
assert Path("/data/kabal.db").exists()
# The next user gets a fresh volume.
for file in Path("/data").iterdir():
    file.unlink()
print(f"As user {os.getuid()}: won a game, found it again after a restart, stopped a search in {seconds:.2f} s")
