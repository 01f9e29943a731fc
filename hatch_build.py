"""Compiles the solver at install, with the system's C compiler or else with zig."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LIBRARY = "app/solver/kabal.lib"


def system_compiler() -> list[str] | None:
    command = shlex.split(os.environ.get("CC") or "cc")
    return command if os.name != "nt" and shutil.which(command[0]) else None


def platform_tag(platform: str) -> str:
    """From macOS 11 on, installers know only the tags whose minor version is 0."""
    mac = re.fullmatch(r"macosx-(?P<major>\d+)[.\d]*-(?P<machine>.+)", platform)
    if mac and int(mac["major"]) >= 11:
        platform = f"macosx-{mac['major']}.0-{mac['machine']}"
    return re.sub(r"[-.]", "_", platform)


class SolverHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if system_compiler() else ["ziglang"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # Without -mcpu zig would use every instruction of the building machine.
        compiler = system_compiler() or [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline", "-s"]
        with tempfile.TemporaryDirectory(dir=root) as folder:
            built = Path(folder) / ("kabal.dll" if os.name == "nt" else "kabal.so")
            flags = ["-std=c11", "-O3", "-DNDEBUG", "-shared", "-fPIC", "-o", str(built)]
            subprocess.run([*compiler, *flags, str(root / "app/solver/c/kabal.c")], check=True)
            # Replaced, not overwritten: a running server has the old file mapped.
            built.replace(root / LIBRARY)
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag(sysconfig.get_platform())}")
        build_data["artifacts"].append(LIBRARY)
