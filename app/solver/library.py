"""Loading the C library that the install compiled."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from cffi import FFI

FOLDER = Path(__file__).parent

ffi = FFI()
ffi.cdef(re.sub(r"(?m)^#.*$", "", (FOLDER / "c" / "kabal.h").read_text(encoding="utf-8")))


@cache
def library() -> Any:
    """SOLVER_LIBRARY may name another build, such as one with sanitizers."""
    return ffi.dlopen(os.environ.get("SOLVER_LIBRARY") or str(FOLDER / "kabal.lib"))
