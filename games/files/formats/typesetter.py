"""A process that makes one PDF: the layout is its argument, and its inputs come as JSON.

It runs apart because typst keeps what it has laid out, which would swell the server for good.
"""

import json
import sys

import typst

if __name__ == "__main__":
    inputs = json.load(sys.stdin.buffer)
    sys.stdout.buffer.write(typst.compile(sys.argv[1], sys_inputs=inputs, ignore_system_fonts=True))
