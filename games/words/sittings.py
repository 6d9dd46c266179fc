"""The words for the terms of a sitting."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from scoring.sitting import Partnering

LENGTHS: dict[int | None, StrOrPromise] = {None: _("Open-ended"), 3: _("Best of three")}
PARTNERS: dict[Partnering, StrOrPromise] = {
    Partnering.FIXED: _("Fixed partners"),
    Partnering.ROTATING: _("Partners rotate"),
    Partnering.DRAWN: _("Partners drawn by lot"),
}
