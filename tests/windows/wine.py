"""A Windows laptop, played by Wine: an Italian Windows 10 whose browser notes what it is asked."""

import json
import os
import subprocess
import time
from pathlib import Path
from zipfile import ZipFile

from games.management.windows import tools

PATIENCE = 300
DESKTOP = Path(__file__).with_name("desktop.py")

# Rust's libraries ask for this, and Wine 8 lacks it.
_RANDOM_BYTES = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *to, SIZE_T n) { return RtlGenRandom(to, n); }
"""
_REGISTRY = r"""REGEDIT4

[HKEY_CURRENT_USER\Software\Wine]
"Version"="win10"

[HKEY_CURRENT_USER\Software\Wine\Drivers]
"Graphics"="null"
"Audio"=""

[HKEY_CURRENT_USER\Software\Wine\WineDbg]
"ShowCrashDialog"=dword:0
"""


def eventually(look, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.1)
    return found


class Wine:
    def __init__(self, folder):
        self.folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.env = {
            "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(folder),
            "LOCPATH": str(folder),
            "LANG": "it_IT.UTF-8",
            "TZ": "Europe/Rome",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # so it fetches nothing
        }
        self._opened = folder / "opened"

    def __enter__(self):
        tools.run("localedef", "-i", "it_IT", "-f", "UTF-8", self.folder / "it_IT.UTF-8")
        browser = self.folder / "xdg-open"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        (self.folder / "settings.reg").write_text(_REGISTRY)
        (self.folder / "random.c").write_text(_RANDOM_BYTES)
        self.drive.mkdir(parents=True)
        try:
            self._quietly("wine", "regedit", "/S", self.folder / "settings.reg")
            self._quietly("wineserver", "--wait")  # the settings hold from its next start
            self._quietly("wineserver", "--persistent")
            self._quietly("wine", "cmd", "/c", "exit")
            library = self.drive / "windows/system32/bcryptprimitives.dll"
            if not library.exists():
                tools.run(tools.COMPILER, "-shared", "-o", library, self.folder / "random.c")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)

    @property
    def home(self):
        (user,) = (each for each in (self.drive / "users").iterdir() if each.name != "Public")
        return user

    def unpack(self, download, name):
        with ZipFile(download) as archive:
            archive.extractall(self.drive / name)
        for unloadable in (self.drive / name).glob("program/_wmi.pyd"):  # Python does without it
            unloadable.unlink()
        return self.drive / name

    def start(self, program, *arguments, **env):
        """With pipes, since Python under Wine cannot use a file as a standard stream."""
        return subprocess.Popen(
            ["wine", program, *map(str, arguments)],
            env=self.env | env,
            cwd=self.drive,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, program, *arguments, **env):
        process = self.start(program, *arguments, **env)
        process.wait(timeout=PATIENCE)
        with process:
            os.set_blocking(process.stdout.fileno(), False)  # Wine's desktop may hold the pipe
            output = (process.stdout.read() or b"").decode(errors="replace")
        assert process.returncode == 0, output
        return output

    def on_desktop(self, python, *arguments):
        return json.loads(self.run(python, "-X", "utf8", DESKTOP, *arguments))

    def next_link(self):
        """The one page that the browser has been asked to open since the last."""
        text = eventually(lambda: self._opened.exists() and self._opened.read_text())
        self.forget_links()
        (link,) = text.split()
        return link

    def forget_links(self):
        self._opened.unlink(missing_ok=True)

    def _quietly(self, *command):
        """Without pipes, which Wine's own services would inherit and keep open."""
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.env, check=True, timeout=PATIENCE, **nowhere)
