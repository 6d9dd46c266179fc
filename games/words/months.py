"""Puts the months into our catalogs, which overrule Django's: its Italian ones have capitals."""

from django.utils.translation import gettext_noop

MONTHS = (
    # Translators: in the nominative, as in mid-sentence.
    gettext_noop("January"),
    gettext_noop("February"),
    gettext_noop("March"),
    gettext_noop("April"),
    gettext_noop("May"),
    gettext_noop("June"),
    gettext_noop("July"),
    gettext_noop("August"),
    gettext_noop("September"),
    gettext_noop("October"),
    gettext_noop("November"),
    gettext_noop("December"),
)
