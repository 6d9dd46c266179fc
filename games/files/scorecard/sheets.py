"""The scorecard as grids, for a workbook or CSV."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats.grids import FORMAT, Cell, Grid, dotted
from games.files.scorecard import labels
from games.files.scorecard.description import Scorecard
from games.files.scorecard.lines import ScorecardLine


def as_grids(card: Scorecard) -> list[Grid]:
    optional = (_remarks(card), _tricks(card))
    return [_hands(card), _game(card), *(grid for grid in optional if grid.rows)]


def _hands(card: Scorecard) -> Grid:
    of_the_cards = [_("Card points"), _("Declarations")]
    if not card.variant.has_tricks:
        of_the_cards = [labels.what_a_hand_gives(card)]
    terms = (*of_the_cards, _("Rulings"), _("Total"))
    scores = [dotted(side.name, term) for side in card.sides for term in terms]
    header = [_("Hand"), _("Dealer"), *scores, _("Notes")]
    return Grid(_("Hands"), header, [_hand(card, line) for line in card.lines])


def _hand(card: Scorecard, line: ScorecardLine) -> list[Cell]:
    row: list[Cell] = [line.hand or labels.hand_name(None), line.dealer]
    for score in line.scores:
        row += [score.cards, score.declared] if card.variant.has_tricks else [score.cards]
        row += [score.ruled, score.total if line.counted else None]
    return [*row, " ".join(line.notes)]


def _game(card: Scorecard) -> Grid:
    seats = enumerate(card.players, 1)
    rows: list[tuple[Cell, Cell]] = [
        *((dotted(side.team, side.name), side.total) for side in card.sides),
        (_("Result"), card.verdict),
        *((_("Seat %(number)d") % {"number": seat}, name) for seat, name in seats),
        *card.rules,
        (_("How to count"), " ".join(card.how_to_count)),
        (labels.fingerprint_label(card), card.fingerprint),
        (_("Version of this file's format"), FORMAT),
    ]
    return Grid(_("Game"), [card.title, card.occasion], rows)


def _remarks(card: Scorecard) -> Grid:
    header = [_("Kind"), _("Hand"), _("Entry"), _("Recorded by"), _("When"), _("Notes")]
    rows: list[list[Cell]] = [
        [section.title, remark.hand, remark.entry, remark.by, remark.at, remark.text]
        for section in card.sections
        for remark in section.remarks
    ]
    return Grid(_("Notes"), header, rows)


def _tricks(card: Scorecard) -> Grid:
    names = card.players
    header = [
        _("Hand"),
        _("Trick"),
        _("Entry"),
        *names,
        _("Led by"),
        _("Taken by"),
        pgettext("in a game", "Points"),
    ]
    rows: list[list[Cell]] = [
        [hand.hand, number, entry, *cards, names[leader], names[winner], worth]
        for hand in card.tricks
        for number, entry, cards, leader, winner, worth in hand.tricks
    ]
    return Grid(_("Tricks"), header, rows)
