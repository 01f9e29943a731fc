"""Keeping a server's memory small, and its collection of garbage short."""

import ctypes
import gc
import platform

# With Python's own figure of 700, nearly every page sets off several.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
FREE_BYTES_KEPT = 2_000_000

# From glibc's `malloc.h`.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3


def tune_memory() -> None:
    """Call this once the application is made, in a process that is its own."""
    # What exists by now lasts for good. Looking through it for garbage would stop every move for tens of milliseconds.
    gc.collect()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if platform.libc_ver()[0] == "glibc":
        _limit_free_memory()


def _limit_free_memory() -> None:
    """Left to itself, glibc lets each search thread keep up to 64 MB that its searches have freed."""
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_TRIM_THRESHOLD, FREE_BYTES_KEPT)
    libc.mallopt(_M_MMAP_THRESHOLD, 2 * FREE_BYTES_KEPT)
