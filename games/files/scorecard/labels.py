"""The few phrases that every form of the scorecard shares."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats.grids import dotted, in_words
from games.files.scorecard.description import Scorecard
from games.files.scorecard.remarks import Remark


def hand_name(number: int | None) -> str:
    return _("Hand %(number)d") % {"number": number} if number else _("On paper")


def what_a_hand_gives(card: Scorecard) -> str:
    return _("Deals won") if card.variant.counts_deals else pgettext("in a game", "Points")


def place_of(remark: Remark) -> str:
    entry = _("Entry %(number)d") % {"number": remark.entry}
    return dotted(remark.hand and hand_name(remark.hand), entry)


def signature_of(remark: Remark) -> str:
    return dotted(remark.by, in_words(remark.at))


def fingerprint_label(card: Scorecard) -> str:
    return _("Fingerprint of the log at entry %(number)d") % {"number": card.entries}
