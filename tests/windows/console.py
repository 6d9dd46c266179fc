"""Runs under Wine, whose consoles close in silence: `console.py ARGUMENTS OF PYTHON`.

At a line of input it does what Windows does when a console is closed. It starts a thread at
CtrlRoutine in the console's program, and ends the program as soon as that thread returns.
"""

import ctypes
import subprocess
import sys
from ctypes import c_void_p

CLOSE_EVENT = 2

kernel = ctypes.windll.kernel32
routine = ctypes.cast(ctypes.windll.kernelbase.CtrlRoutine, c_void_p)
program = subprocess.Popen([sys.executable, *sys.argv[1:]], stdin=subprocess.PIPE)
try:
    sys.stdin.readline()
    process, event = c_void_p(int(program._handle)), c_void_p(CLOSE_EVENT)
    thread = kernel.CreateRemoteThread(process, None, 0, routine, event, 0, None)
    assert thread
    kernel.WaitForSingleObject(thread, 200_000)
finally:
    program.kill()
