"""QR codes for papers."""

from io import BytesIO

import segno


def svg(link: str) -> str:
    """Without a border, which the layout gives it."""
    drawing = BytesIO()
    code = segno.make(link, error="m", micro=False, encoding="utf-8")  # as a wifi's name is
    code.save(drawing, kind="svg", border=0)
    return drawing.getvalue().decode()
