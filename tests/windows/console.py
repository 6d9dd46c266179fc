"""Runs under Wine, whose consoles close in silence, and does to `serve` what Windows would.

Windows starts a thread at CtrlRoutine in the console's program, and ends the program after it.
"""

import ctypes
import os
from ctypes import c_void_p

import psutil

CLOSE_EVENT, ALL_ACCESS = 2, 0x1FFFFF

kernel = ctypes.windll.kernel32
pythons = {each.pid for each in psutil.process_iter(["name"]) if each.info["name"] == "python.exe"}
(server,) = pythons - {os.getpid()}
process = kernel.OpenProcess(ALL_ACCESS, False, server)
routine = ctypes.cast(ctypes.windll.kernelbase.CtrlRoutine, c_void_p)
thread = kernel.CreateRemoteThread(process, None, 0, routine, c_void_p(CLOSE_EVENT), 0, None)
assert thread
kernel.WaitForSingleObject(thread, 100_000)
kernel.TerminateProcess(process, 0)
