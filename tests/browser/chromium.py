"""Finding Chromium, and the size of a phone."""

import shutil
from pathlib import Path

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# The headless shell draws the same pages, and opens each phone with a quarter of the work.
_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
]
_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
]


def find_chromium():
    found = [*map(shutil.which, _NAMES), *(place for place in _PLACES if Path(place).exists())]
    return next(filter(None, found), None)
