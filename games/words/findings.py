"""Each finding explains itself, with names, cards and trick numbers."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.words.cards import SIGNALS, SUITS, card_names, declared, the_card
from games.words.entries import entry_text
from games.words.seat_names import SeatNames
from scoring.entries import Declaration, Protest
from scoring.hand import PlayedTrick
from scoring.referee.findings import Disproof, Finding, Kind, Sighting
from scoring.referee.statements import Discard, Said, Signalled

KINDS = {
    Kind.REVOKE: gettext_lazy("Revoke"),
    Kind.FALSE_DECLARATION: gettext_lazy("False declaration"),
    Kind.FALSE_SIGNAL: gettext_lazy("False signal"),
    Kind.CONTRADICTION: gettext_lazy("Contradiction"),
    Kind.LEAD_OUT_OF_TURN: gettext_lazy("Lead out of turn"),
    Kind.FORBIDDEN_SIGNAL: gettext_lazy("Forbidden signal"),
    Kind.PROTEST: gettext_lazy("Protest"),
}


def finding_text(finding: Finding, seat_names: SeatNames) -> str:
    grounds = finding.grounds
    name = "" if finding.seat is None else seat_names.seat(finding.seat)
    if isinstance(grounds, Disproof):
        return _disproof_text(grounds, seat_names)
    if isinstance(grounds, Protest):
        return entry_text(grounds, seat_names)
    if isinstance(grounds, PlayedTrick):
        facts = {"name": name, "trick": grounds.number, "other": seat_names.seat(grounds.on_lead)}
        return _("%(name)s led trick %(trick)d, but %(other)s was on lead.") % facts
    if isinstance(grounds, Signalled):
        facts = {"name": name, "signal": SIGNALS[grounds.kind], "trick": grounds.trick}
        return (
            _("%(name)s signalled %(signal)s in trick %(trick)d, against the house rules.") % facts
        )
    opening = _("These cannot all be true, but the record does not show which is false.")
    return " ".join([opening, *(said_text(said, seat_names) for said in grounds)])


def said_text(said: Said, seat_names: SeatNames) -> str:
    facts = _facts_of(said, seat_names)
    if isinstance(said.how, Declaration):
        return _("%(name)s declared %(declaration)s.") % facts
    if isinstance(said.how, Discard):
        return _("%(name)s played %(card)s on %(suit)s in trick %(trick)d.") % facts
    return _("%(name)s signalled %(signal)s in %(suit)s in trick %(trick)d.") % facts


def _facts_of(said: Said, seat_names: SeatNames) -> dict[str, object]:
    how, name = said.how, seat_names.seat(said.statement.seat)
    if isinstance(how, Declaration):
        return {"name": name, "declaration": declared(how)}
    facts = {"name": name, "card": the_card(how.card), "trick": how.trick}
    if isinstance(how, Discard):
        return facts | {"suit": SUITS[how.led]}
    return facts | {"suit": SUITS[how.card.suit], "signal": SIGNALS[how.kind]}


def _disproof_text(proof: Disproof, seat_names: SeatNames) -> str:
    said, cards = proof.said, proof.cards
    if cards and cards[0].seat == said.statement.seat:
        return _own_card_text(said, cards[0], seat_names)
    sentences = [said_text(said, seat_names)]
    missing = {"name": seat_names.seat(said.statement.seat), "cards": card_names(proof.missing)}
    if proof.by_counting and proof.missing:
        sentences.append(_("But that hand has no room left for all the declared cards."))
        sentences.append(_("Missing from what %(name)s played or showed: %(cards)s.") % missing)
    elif proof.by_counting:
        sentences.append(_("But the cards that are left cannot be dealt so that this is true."))
    elif isinstance(said.how, Declaration):
        sentences.append(_("But the cards were not all in that hand."))
    else:
        sentences.append(_("But no low card of that suit was left for that hand."))
    return " ".join(sentences + [_sighting_text(each, seat_names) for each in cards])


def _own_card_text(said: Said, seen: Sighting, seat_names: SeatNames) -> str:
    if isinstance(said.how, Discard) and seen.trick:
        sentence = _(
            "%(name)s played %(card)s on %(suit)s in trick %(trick)d, "
            "but played %(held)s in trick %(later)d."
        )
    elif isinstance(said.how, Discard):
        sentence = _(
            "%(name)s played %(card)s on %(suit)s in trick %(trick)d, but showed %(held)s."
        )
    elif seen.trick:
        sentence = _(
            "%(name)s signalled %(signal)s in %(suit)s in trick %(trick)d, "
            "but played %(held)s in trick %(later)d."
        )
    else:
        sentence = _(
            "%(name)s signalled %(signal)s in %(suit)s in trick %(trick)d, but showed %(held)s."
        )
    return sentence % (
        _facts_of(said, seat_names) | {"held": the_card(seen.card), "later": seen.trick}
    )


def _sighting_text(seen: Sighting, seat_names: SeatNames) -> str:
    facts = {"name": seat_names.seat(seen.seat), "card": the_card(seen.card), "trick": seen.trick}
    if seen.trick is None:
        return _("%(name)s showed %(card)s.") % facts
    return _("%(name)s played %(card)s in trick %(trick)d.") % facts
