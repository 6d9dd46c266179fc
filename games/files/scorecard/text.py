"""The scorecard as text. It has no columns, which a chat's font would break."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.files.formats.grids import dotted
from games.files.scorecard import labels
from games.files.scorecard.description import Scorecard
from games.files.scorecard.lines import ScorecardLine
from games.files.scorecard.remarks import Remark
from games.store.people.text import tidy


def as_text(card: Scorecard) -> str:
    rules = "; ".join(f"{label}: {value}" for label, value in card.rules)
    paragraphs = [
        [dotted(card.title, card.occasion)],
        [
            *(
                f"{dotted(side.team, ' / '.join(side.players))}: {side.total}"
                for side in card.sides
            ),
            card.verdict,
        ],
        *(list(_hand(card, line)) for line in card.lines),
        *([title, *map(_remark, remarks)] for title, remarks in card.sections),
        [_("House rules"), f"{rules}.", " ".join(card.how_to_count)],
    ]
    if card.fingerprint:
        paragraphs.append([labels.fingerprint_label(card), card.fingerprint])
    # Names from a file may hold line ends, or codes that a terminal would obey.
    return "\n\n".join("\n".join(map(tidy, lines)) for lines in paragraphs) + "\n"


def _hand(card: Scorecard, line: ScorecardLine) -> Iterator[str]:
    dealer = line.dealer and _("%(name)s deals.") % {"name": line.dealer}
    yield dotted(labels.hand_name(line.hand), dealer)
    for side, score in zip(card.sides, line.scores, strict=True):
        yield f"• {side.name}: {score.sum}" + (f" → {score.total}" if line.counted else "")
    if line.notes:
        yield " ".join(line.notes)


def _remark(remark: Remark) -> str:
    return f"• {dotted(labels.place_of(remark), labels.signature_of(remark))}: {remark.text}"
