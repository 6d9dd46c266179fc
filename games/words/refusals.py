"""A sentence for each cause of a refusal."""

import json
import reprlib

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.words.cards import card_name, declared, pile_name
from games.words.seat_names import SeatNames
from scoring.cards import Card
from scoring.entries import Declaration, Pile
from scoring.refusal import Refusal, Why

SENTENCES = {
    Why.NOT_AN_OBJECT: _("“%(field)s” must be a JSON object."),
    Why.MISSING_FIELD: _("The field “%(field)s” is missing."),
    Why.UNKNOWN_FIELD: _("There is no field “%(field)s” here. The fields are: %(choices)s."),
    Why.NOT_A_CHOICE: _("“%(field)s” cannot be %(value)s. It is one of: %(choices)s."),
    Why.NOT_A_NUMBER: _(
        "“%(field)s” must be a whole number from %(low)s to %(high)s, not %(value)s."
    ),
    Why.NOT_A_LIST: _("“%(field)s” must be a list."),
    Why.WRONG_LENGTH: _("The length of “%(field)s” must be %(wanted)s, not %(length)s."),
    Why.NOT_TEXT: _("“%(field)s” must be text, and not empty."),
    Why.TOO_LONG: _("“%(field)s” is too long: the limit is %(limit)s characters."),
    Why.NOT_A_CARD: _("%(value)s is not a card. Write the rank, then the suit, as in 3D or AC."),
    Why.REPEATED: _("“%(field)s” has %(value)s twice."),
    Why.NEWER_FORMAT: _("This record is in format %(value)s, from a newer Arbitro."),
    Why.BAD_SIDES: _("Every seat must be on exactly one side."),
    Why.CIAPANO_ALONE: _("Ciapanò is for three, four or five players, each playing alone."),
    Why.NOT_TWO_PAIRS: _("Marafone is for two pairs."),
    Why.NOT_FOUR_OR_FIVE_ALONE: _("Chiamatre is for four or five players, each with a score."),
    Why.NOT_TWO_SIDES: _("Briscola is for two sides."),
    Why.NOT_IN_THIS_GAME: _("This game has no use for an entry of the type “%(type)s”."),
    Why.NO_SURE_CARDS: _("In this game a claim cannot count cards that are still in hand."),
    Why.TRUMP_NEEDED: _("Name the trump suit before the first trick."),
    Why.TRUMP_DECLARED: _("It is too late: the napoletana of trumps has been declared."),
    Why.ONLY_TRUMPS_DECLARED: _(
        "Only %(seat)s may declare, once: the napoletana of the suit named as trumps."
    ),
    Why.PARTNERS_NEEDED: _("Say first who called, and who the partner is."),
    Why.NO_SUCH_ENTRY: _("There is no entry %(entry)s."),
    Why.NO_SUCH_HAND: _("This game has no hand %(hand)s."),
    Why.CORRECTS_A_CORRECTION: _(
        "Entry %(entry)s is a correction. Correct the entry that it changed instead."
    ),
    Why.TWO_INSERTIONS: _("A correction can insert only one entry."),
    Why.WRONG_HOLDING: _("The number of cards that %(seat)s holds is %(held)s."),
    Why.CARD_TWICE: _("The %(card)s is given twice."),
    Why.UNEVEN_HANDS: _(
        "The players hold %(held)s cards. All must hold the same number, "
        "or one fewer after playing to this trick."
    ),
    Why.NOTHING_TO_PLAY: _("Nobody has a card left to play."),
    Why.SUIT_NOT_FOLLOWED: _(
        "The %(card)s does not follow suit, yet its player holds the %(kept)s."
    ),
    Why.CARD_ALREADY_PLAYED: _("The %(card)s was already played, in trick %(trick)s."),
    Why.SHOWN_BY_ANOTHER: _("The %(card)s was shown by %(seat)s."),
    Why.NOT_AMONG_SHOWN: _("That does not fit the cards that %(seat)s has shown."),
    Why.WRONG_SUM: _("These add up to %(total)s, but a hand adds up to %(sums)s."),
    Why.BELOW_TRICKS: _("The tricks entered already give %(side)s at least %(least)s."),
    Why.NO_POINT_FOR_LAST_TRICK: _("That total leaves %(side)s no point for the last trick."),
    Why.TOTALS_DO_NOT_FIT: _("These totals cannot follow from the tricks already entered."),
    Why.DECLARATIONS_OFF: _("This game is played without declarations."),
    Why.DECLARATION_TOO_LATE: _(
        "Declarations close with trick %(trick)s. If this one was made in time, "
        "insert it in the history."
    ),
    Why.DUPLICATE_DECLARATION: _("%(seat)s has already declared %(declaration)s."),
    Why.CLAIMS_OFF: _("This game is played without claims."),
    Why.CLAIM_IN_EXTRA_HAND: _("Nobody may claim in a hand played to break a tie."),
    Why.LAYDOWN_OFF: _("This game is played without lay-downs."),
    Why.STOCK_NOT_EMPTY: _("Nobody may lay down until the stock is empty."),
    Why.NOT_ON_LEAD: _("That needs the lead, and %(seat)s is on lead."),
    Why.PILE_NEEDED: _("Count the pile: its aces, and its other scoring cards."),
    Why.IMPOSSIBLE_PILE: _("That pile must hold at least %(least)s, and at most %(most)s."),
    Why.IMPOSSIBLE_OTHER_PILE: _(
        "The pile of %(side)s must hold at least %(least)s, and at most %(most)s."
    ),
    Why.LEAVES_CLAIM_UNCOUNTED: _(
        "That would leave nothing to judge the claim in entry %(entry)s by. "
        "Give the claim its pile, or strike it out."
    ),
    Why.TRICK_RECORDED: _("It is too late: this hand already has a trick."),
    Why.NEXT_HAND_BEGUN: _("It is too late to deal again: the next hand has begun."),
    Why.RESULT_GIVEN: _("It is too late: the final score has been given."),
    Why.BREAKS_ENTRY: _("That would make entry %(entry)s impossible. %(cause)s"),
    Why.MOVES_ENTRY: _("That would move entry %(entry)s into another hand."),
    Why.CHANGES_DEALER: _("That would change who dealt the trick in entry %(entry)s."),
    Why.GAME_OVER: _("The game is over."),
    Why.GAME_FULL: _("This game has reached its limit of %(limit)s entries of that kind."),
}

_LONGEST_QUOTE = 40


def refusal_text(refusal: Refusal, seat_names: SeatNames | None = None) -> str:
    """A refusal that comes before there is a table has no `seat_names`."""
    facts = {name: _in_words(name, fact, seat_names) for name, fact in refusal.facts.items()}
    if refusal.why is Why.WRONG_LENGTH:
        facts["wanted"] = "–".join(dict.fromkeys((facts["low"], facts["high"])))
    return str(SENTENCES[refusal.why]) % facts


def _in_words(name: str, fact: object, seat_names: SeatNames | None) -> str:
    match name, fact:
        case ("value", _):
            return _quoted(fact)
        case ("field", str(field)):
            return _printable(field)
        case ("seat", int(seat)) if seat_names:
            return seat_names.seat(seat)
        case ("side", int(side)) if seat_names:
            return seat_names.side(side)
        case (_, Card() as card):
            return card_name(card)
        case (_, Declaration() as declaration):
            return declared(declaration)
        case (_, Pile() as pile):
            return pile_name(pile)
        case (_, Refusal() as cause):
            return refusal_text(cause, seat_names)
        case ("sums", [*others, last]) if others:
            words = {"others": ", ".join(map(str, others)), "last": last}
            return gettext("%(others)s or %(last)s") % words
        case (_, [*choices]):
            return ", ".join(map(str, choices))
    return str(fact)


def _quoted(value: object) -> str:
    """Whatever was sent, however long or deep, as a few harmless characters."""
    if isinstance(value, str):
        return f"“{_printable(value)}”"
    return _printable(
        json.dumps(value) if value is None or value in (True, False) else reprlib.repr(value)
    )


def _printable(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)
