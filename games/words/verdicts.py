"""Claims, lay-downs, bussi and the end of a game, in sentences to read aloud."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.words.cards import card_names, combination, declared, pile_name, points, the_card
from games.words.seat_names import SeatNames, listed
from scoring.entries import Declaration
from scoring.game import Game
from scoring.hand import JudgedLaydown
from scoring.referee.busso import Busso
from scoring.referee.claims import Verdict
from scoring.sheet import Reason

REASONS = {
    Reason.TARGET: gettext_lazy("The target was reached."),
    Reason.CLAIM: gettext_lazy("The claim was right."),
    Reason.WRONG_CLAIM: gettext_lazy("The claim against them was wrong."),
    Reason.CAPPOTTO: gettext_lazy("Cappotto wins the game."),
    Reason.HANDS: gettext_lazy("All the hands are played."),
    Reason.TIME: gettext_lazy("Time was called."),
    Reason.RESULT: gettext_lazy("The score was kept on paper."),
    Reason.RULING: gettext_lazy("The referee awarded the game."),
}


def winners_text(game: Game, seat_names: SeatNames) -> str | None:
    if game.outcome is None:
        return None
    winner, *others = game.outcome.winners
    if others:
        return _("%(sides)s share the win.") % {
            "sides": listed(map(seat_names.side, game.outcome.winners))
        }
    if winner in seat_names.unnamed_sides:
        return (_("We win."), _("They win."))[winner]
    sentence = ngettext("%(side)s wins.", "%(side)s win.", seat_names.size(winner))
    return sentence % {"side": seat_names.side(winner)}


def ruled_term(thirds: int) -> str:
    """A ruling's points as a term of a sum: "− ruling 2"."""
    return " ".join(["+" if thirds > 0 else "−", _("ruling"), points(abs(thirds))])


def plain_term(declared_points: int) -> str:
    return " ".join(["+", pgettext("term of a sum", "declared"), str(declared_points)])


def claim_sum(verdict: Verdict) -> str:
    """As in "18 + napoletana 3 + 2 aces and 2 other cards 2⅔ = 23⅔"."""
    return " ".join(claim_terms(verdict))


def claim_terms(verdict: Verdict) -> list[str]:
    """The lines of the sum, each ending in its value."""
    terms = [points(verdict.before)]
    if verdict.ruled:
        terms.append(ruled_term(verdict.ruled))
    made = (judged.declaration for judged in verdict.declarations)
    terms += [_declared_term(declaration) for declaration in made]
    terms += [plain_term(declared_points) for declared_points in verdict.plain]
    if verdict.pile.thirds or len(terms) == 1:
        terms.append(f"+ {pile_name(verdict.pile)} {points(verdict.pile.thirds)}")
    if sure := [card for card, beaten_by in verdict.added if beaten_by is None]:
        terms.append(f"+ {card_names(sure)} {points(verdict.sure)}")
    return [*terms, f"= {points(verdict.count)}"]


def _declared_term(declaration: Declaration) -> str:
    # A name that ends in a number would run into its value: "tre tre 3".
    name = combination(declaration)
    return f"+ {name if declaration.kind == 'napoletana' else f'({name})'} {declaration.points}"


def claim_text(verdict: Verdict, seat_names: SeatNames) -> str:
    facts = {
        "name": seat_names.claimant(verdict.seat),
        "target": points(verdict.target),
        "sum": claim_sum(verdict),
        "short": points(verdict.target - verdict.count),
    }
    if verdict.upheld:
        sentences = [_("%(name)s claimed %(target)s and is right: %(sum)s.") % facts]
    else:
        sentences = [_("%(name)s claimed %(target)s and is %(short)s short: %(sum)s.") % facts]
    for card, beaten_by in verdict.added:
        if beaten_by:
            cards = {"card": the_card(card), "other": the_card(beaten_by)}
            sentences.append(_("Nothing is counted for %(card)s: %(other)s can beat it.") % cards)
    for judged in verdict.unverified:
        unseen = {
            "name": seat_names.seat(judged.declaration.seat),
            "declaration": declared(judged.declaration),
        }
        sentences.append(_("%(name)s has not yet shown the %(declaration)s.") % unseen)
    return " ".join(sentences)


def laydown_text(laydown: JudgedLaydown, seat_names: SeatNames) -> str:
    name, threat = seat_names.seat(laydown.seat), laydown.threat
    if threat is None:
        sentence = _("%(name)s lays down and takes the rest, however the other cards lie.")
        return sentence % {"name": name}
    return _(
        "%(name)s cannot be sure of every trick: %(other)s may hold %(card)s "
        "and keep it to beat %(beaten)s. Play goes on."
    ) % {
        "name": name,
        "other": seat_names.seat(threat.seat),
        "card": the_card(threat.card),
        "beaten": the_card(threat.beaten),
    }


def busso_text(busso: Busso, seat_names: SeatNames) -> str:
    knock = {"name": seat_names.seat(busso.seat), "trick": busso.trick}
    sentences = [_("%(name)s signalled busso in trick %(trick)d.") % knock]
    for seat, honoured in busso.honoured.items():
        if honoured:
            sentence = _("%(name)s played the highest card held in that suit.")
        else:
            sentence = _("%(name)s did not play the highest card held in that suit.")
        sentences.append(sentence % {"name": seat_names.seat(seat)})
    return " ".join(sentences)
