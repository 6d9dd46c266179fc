"""Scorecards as a PDF."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats import pdf
from games.files.formats.grids import dotted
from games.files.scorecard import labels
from games.files.scorecard.description import Scorecard
from games.files.scorecard.remarks import Remark
from games.words.seat_names import listed


def as_pdf(cards: Sequence[Scorecard], title: str) -> bytes:
    return pdf.typeset("scorecards", title, content_of(cards))


def content_of(cards: Sequence[Scorecard]) -> dict[str, Any]:
    words = {
        "hand": _("Hand"),
        "dealer": _("Dealer"),
        "points": pgettext("in a game", "Points"),
        "total": _("Total"),
        "rules": _("House rules"),
        "signatures": _("Signatures"),
        "referee": _("Referee"),
        "tricks": _("Tricks"),
        "trick": _("Trick"),
        "entry": _("Entry"),
        "key": _("▸ marks the card led. The card that took the trick is in bold, on grey."),
    }
    return {"words": words, "cards": list(map(_content, cards))}


def _content(card: Scorecard) -> dict[str, Any]:
    return {
        "title": card.title,
        "name": card.name,
        "gives": labels.what_a_hand_gives(card),
        "occasion": card.occasion,
        "players": card.players,
        "sides": [side._asdict() for side in card.sides],
        "verdict": card.verdict,
        "warning": _warning(card),
        "lines": [
            line._asdict() | {"scores": [score._asdict() for score in line.scores]}
            for line in card.lines
        ],
        "sections": [
            {"title": title, "remarks": list(map(_remark, remarks))}
            for title, remarks in card.sections
        ],
        "rules": card.rules,
        "how_to_count": " ".join(card.how_to_count),
        "tricks": [
            {
                "title": dotted(labels.hand_name(hand), not counted and _("Not counted"), *settled),
                "tricks": [trick._asdict() for trick in tricks],
            }
            for hand, counted, tricks, settled in card.tricks
        ],
        "fingerprint": card.fingerprint,
        "fingerprint_label": labels.fingerprint_label(card),
    }


def _remark(remark: Remark) -> dict[str, str]:
    return {
        "place": labels.place_of(remark),
        "text": remark.text,
        "signature": labels.signature_of(remark),
    }


def _warning(card: Scorecard) -> str | None:
    """It names seats, since the names are what it cannot print."""
    seats = [
        _("Seat %(number)d") % {"number": seat}
        for seat, name in enumerate(card.players, 1)
        if not pdf.can_print(name)
    ]
    if not seats:
        return None
    return _("A name could not be printed in full: %(seats)s.") % {"seats": listed(seats)}
