"""A process that typesets once: the layout is its argument, and its inputs come as JSON.

It writes a PDF or, given a resolution too, a line for each page with its PNG in base 64.
It runs apart because typst keeps what it has laid out, which would swell the server for good.
"""

import json
import sys
from base64 import b64encode

import typst

if __name__ == "__main__":
    layout, *resolution = sys.argv[1:]
    inputs = json.load(sys.stdin.buffer)
    if resolution:
        pages = typst.compile(
            layout,
            sys_inputs=inputs,
            ignore_system_fonts=True,
            format="png",
            ppi=float(resolution[0]),
        )
        made = b"\n".join(map(b64encode, pages if isinstance(pages, list) else [pages]))
    else:
        made = typst.compile(layout, sys_inputs=inputs, ignore_system_fonts=True)
    sys.stdout.buffer.write(made)
