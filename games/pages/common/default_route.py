"""Reads from the system's routing table which adapter leads to the room's router."""

import re
import subprocess
import sys
from pathlib import Path

# Only a route through a gateway counts: a VPN's default route is usually on the link itself.
_LINUX = r"^(\S+)\t0{8}\t(?!0{8})\w{8}\t\w+\t\d+\t\d+\t\d+\t0{8}\t"
_MACOS = r"^default +[\d.]+ +\S+ +(?:\d+ +\d+ +)?(\S+)"
_WINDOWS = r"^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +([\d.]+) +\d+"  # its headings are translated

_NO_CONSOLE = 0
if sys.platform == "win32":
    _NO_CONSOLE = subprocess.CREATE_NO_WINDOW  # or one would flash up beside Arbitro.exe


def adapters() -> list[str]:
    """By name, or on Windows by address. Empty if there is no router, or no table to read."""
    try:
        return _read(sys.platform)
    except (OSError, subprocess.SubprocessError):
        return []


def _read(system: str) -> list[str]:
    if system == "linux":
        pattern, table = _LINUX, Path("/proc/net/route").read_text(encoding="latin-1")
    elif system == "win32":
        pattern, table = _WINDOWS, _output_of("route", "print", "-4")
    else:
        pattern, table = _MACOS, _output_of("netstat", "-rn", "-f", "inet")
    return re.findall(pattern, table, re.MULTILINE)


def _output_of(*command: str) -> str:
    return subprocess.check_output(
        command, encoding="latin-1", timeout=5, creationflags=_NO_CONSOLE
    )
