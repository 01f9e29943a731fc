"""Finding a Chromium. `scripts/test` uses this before anything is installed, so it keeps to the standard library."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def installed_chromium():
    # The headless shell is the same engine without the browser's own interface, which is costly to build for
    # every profile. It is also what Playwright installs and runs by default.
    names = (os.environ.get("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)
