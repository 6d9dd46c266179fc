"""QR codes for papers."""

from io import BytesIO

import segno


def svg(link: str) -> str:
    """Without a border, which the layout gives it."""
    drawing = BytesIO()
    segno.make(link, error="m", micro=False).save(drawing, kind="svg", border=0)
    return drawing.getvalue().decode()
