"""Finding a Chromium. `scripts/test` uses this before anything is installed, so it keeps to the standard library."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def installed_chromium():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)
