"""Finding uv, or fetching it into .tools, with nothing but the standard library."""

import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools" / "uv"
UV_INSTALLER = "https://astral.sh/uv/install.sh"


def _find_uv() -> str | None:
    folders = [os.environ.get("PATH", ""), str(TOOLS / "bin"), str(TOOLS / "Scripts")]
    return shutil.which("uv", path=os.pathsep.join(folders))


def _succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def _fetch_uv() -> None:
    python = TOOLS / ("Scripts" if os.name == "nt" else "bin") / "python"
    if _succeeds(sys.executable, "-m", "venv", TOOLS):
        subprocess.run([python, "-m", "pip", "install", "--quiet", "uv"], check=True)
        return
    # Debian and Ubuntu ship Python without pip.
    with urllib.request.urlopen(UV_INSTALLER, timeout=60) as installer:
        environment = {**os.environ, "UV_UNMANAGED_INSTALL": str(TOOLS / "bin")}
        subprocess.run(["sh"], input=installer.read(), env=environment, check=True)


def uv() -> str:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Kabal needs Python 3.11 or later.")
    if not _find_uv():
        print("Fetching uv into .tools", file=sys.stderr)
        try:
            _fetch_uv()
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not fetch uv ({error}). Check the network, or install uv and try again.")
    return _find_uv() or sys.exit("Could not fetch uv. Install it and try again.")


def uv_run(*arguments: str) -> list[str]:
    return [uv(), "run", "--project", str(ROOT), "--frozen", *arguments]


def become(command: list[str]) -> NoReturn:
    """Hand the process over, so that signals reach the command."""
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)
