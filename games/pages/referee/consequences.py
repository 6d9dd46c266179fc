"""What in a tournament rests on a game's result, and would feel a decision that changes it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.pages.referee.previews import Preview
from games.reports.tournaments.names import entrant_names
from games.store.tournaments import booking
from games.words import terms
from scoring.tournament import progress, results, reversals
from scoring.tournament.events import Event, Replaced
from scoring.tournament.formats.bracket import resting_on
from scoring.tournament.match import Match
from scoring.tournament.objection import Objection
from scoring.tournament.state import Tournament


def of(preview: Preview) -> list[str]:
    """It books the result on a copy of the tournament, by the rules that will book it."""
    place = booking.place_of(preview.game_view.stored) if preview.booking else None
    if place is None or preview.booking is None or preview.refusal:
        return []
    before, match, leg = place
    if match.absent:
        return [_("The match was forfeited at the desk, so this game's result does not count.")]
    try:
        after, events = progress.carry_out(
            before, results.book(before, match.id, leg, preview.booking)
        )
    except Objection:  # booking it will say why
        return []
    now = after.matches[match.id]
    in_the_bracket = list(_for_the_bracket(before, after, events))
    found = [*_for_the_match(match, now, leg), *in_the_bracket]
    if before.is_finished and not after.is_finished:
        found.append(_("The tournament is finished. This reopens it, and its places may change."))
    elif _was_followed(before, match) and match.winners != now.winners and not in_the_bracket:
        found.append(_("The next round is already drawn, and that draw stays."))
    return found


def _was_followed(tournament: Tournament, match: Match) -> bool:
    in_a_bracket = match.position in tournament.layout.slots
    return bool(match.closed_by) or (in_a_bracket and any(resting_on(tournament, match.position)))


def _for_the_match(before: Match, after: Match, leg: int) -> Iterator[str]:
    if before.is_finished and after.open_leg:
        yield _("The match was over. It would have to be played on.")
    for later in sorted(before.bookings):
        if later > leg and later in before.legs_reached and later not in after.legs_reached:
            game = terms.leg_title(before.plan, later)
            yield _("%(game)s of this match has begun, and would stop counting.") % {"game": game}


def _for_the_bracket(before: Tournament, after: Tournament, events: list[Event]) -> Iterator[str]:
    names = entrant_names(before)

    def facts(match: Match, rightful: tuple[int, ...]) -> dict[str, str]:
        is_for_third = match.pairing.third_place
        round_name = terms.THIRD_PLACE if is_for_third else terms.round_name(after, match.round)
        return {
            "round": str(round_name),
            "drawn": names.sides(match.sides),
            "rightful": names.sides([entrant] for entrant in rightful) or "–",
        }

    for event in events:
        if isinstance(event, Replaced) and event.match in before.matches:
            sentence = _("%(round)s: %(drawn)s has not begun, and becomes %(rightful)s.")
            yield sentence % facts(before.matches[event.match], event.pairing.entrants)
    known = {(doubt.match.id, doubt.rightful) for doubt in reversals.doubts(before)}
    for doubt in reversals.doubts(after):
        if (doubt.match.id, doubt.rightful) not in known:
            sentence = _(
                "%(round)s: %(drawn)s is in play or over, but should be %(rightful)s."
                " The organiser must then choose whether it stands or is played again."
            )
            if not doubt.match.has_begun:
                sentence = _(
                    "%(round)s: %(drawn)s may be under way on paper, but should be %(rightful)s."
                    " The organiser must then choose who plays."
                )
            if doubt.is_void:
                sentence = _("%(round)s: %(drawn)s rests on this result, and may be cancelled.")
            yield sentence % facts(doubt.match, doubt.rightful)
