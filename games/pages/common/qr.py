"""QR codes for pages."""

import segno
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _


def svg(link: str) -> SafeString:
    """An inline SVG for a `<div class="qr">`, black on white in either theme."""
    code = segno.make(link, error="m", micro=False)
    drawing = code.svg_inline(svgclass=None, omitsize=True, light="#fff", title=_("QR code"))
    return mark_safe(drawing)  # noqa: S308 - it holds only paths, never the link as text
