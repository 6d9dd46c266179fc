"""Runs under Wine, as the volunteer's eyes and hand: `desktop.py TEXT [ACTION]`.

It waits for a window of Arbitro's that shows the text, prints all that it shows, and then presses
the button of that name, or does one of `MESSAGES`.
"""

import ctypes
import json
import sys
import time
from ctypes import c_void_p

MESSAGES = {"close": (0x10, 0), "shut down": (0x16, 1)}
CLICK = 0xF5

user = ctypes.windll.user32


def windows(parent=None):
    found = []
    note = ctypes.WINFUNCTYPE(ctypes.c_int, c_void_p, c_void_p)(
        lambda handle, _: found.append(c_void_p(handle)) or True
    )
    if parent:
        user.EnumChildWindows(parent, note, None)
    else:
        user.EnumWindows(note, None)
    return found


def text_of(handle):
    text = ctypes.create_unicode_buffer(4000)
    user.GetWindowTextW(handle, text, len(text))
    return text.value


def find(wanted):
    deadline, seen = time.monotonic() + 280, []
    while time.monotonic() < deadline:
        for window in windows():
            if text_of(window) == "Arbitro" and user.IsWindowVisible(window):
                seen = {text_of(part): part for part in windows(window)}
                if any(wanted in text for text in seen):
                    return window, seen
        time.sleep(0.1)
    sys.exit(f"No window shows {wanted!r}. The last showed {list(seen)}.")


def act(window, parts, action):
    if action in MESSAGES:
        user.SendMessageW(window, *MESSAGES[action], 0)
    else:
        user.PostMessageW(parts[action], CLICK, 0, 0)
    if action == "shut down":  # Windows ends a program as soon as it has answered
        owner = ctypes.c_ulong()
        user.GetWindowThreadProcessId(window, ctypes.byref(owner))
        kernel = ctypes.windll.kernel32
        kernel.TerminateProcess(kernel.OpenProcess(1, False, owner), 0)


window, parts = find(sys.argv[1])
print(json.dumps(" ".join(parts)))
for action in sys.argv[2:]:
    act(window, parts, action)
