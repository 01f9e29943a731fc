"""Running a coroutine from a test."""

import asyncio
import threading


def run(coroutine):
    """On a thread of its own, since Playwright may have a loop running on this one."""
    results = []
    thread = threading.Thread(target=lambda: results.append(asyncio.run(coroutine)))
    thread.start()
    thread.join()
    return results[0]
