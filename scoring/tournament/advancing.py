"""A bracket needs one draw: each later match is made as soon as both its sides are known."""

from collections.abc import Collection
from datetime import date
from uuid import uuid5

from scoring.tournament import reversals
from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Advanced, Event, Undrawn
from scoring.tournament.formats import bracket
from scoring.tournament.layout import Slot
from scoring.tournament.round import Pairing, Stage
from scoring.tournament.state import Tournament


def advance(tournament: Tournament, today: date, *, anyway: bool = False) -> list[Event]:
    """Fill the slots whose sides are known. Whoever has no opponent left has a bye.

    A slot waits for an entrant who is not checked in, unless the desk says `anyway`."""
    if tournament.is_finished:
        return []
    known = {
        slot: earned
        for slot in bracket.empty_slots(tournament)
        if (earned := bracket.due(tournament, slot)) is not None
    }
    if known and not anyway:
        in_doubt = {entrant for doubt in reversals.doubts(tournament) for entrant in doubt.entrants}
        known = {
            slot: earned
            for slot, earned in known.items()
            if in_doubt.isdisjoint(earned)
            if all(_is_free(tournament, entrant, slot) for entrant in earned)
        }
    return [
        Advanced(*slot.position, _pairing(tournament, slot, earned, today))
        for slot, earned in known.items()
    ]


def call_off(tournament: Tournament) -> list[Event]:
    """Take back the matches that were made unasked and have not begun, to finish early."""
    unbegun = tuple(one.id for one in tournament.unfinished if one.is_fed and not one.has_begun)
    return [Undrawn(unbegun)] if unbegun else []


def _is_free(tournament: Tournament, entrant: int, slot: Slot) -> bool:
    """After a changed result, an entrant may still be in a match that the old one sent it to."""
    matches = tournament.matches_of(entrant)
    return (
        tournament.entrants[entrant].attendance is not Attendance.EXPECTED
        and all(match.is_finished for match in matches)
        and any(feed.source == matches[-1].position for feed in slot.feeds)
    )


def _pairing(tournament: Tournament, slot: Slot, earned: Collection[int], today: date) -> Pairing:
    drawn = tournament.rounds_of(Stage.KNOCKOUT)[0].pairings[0].id
    round, number = slot.position
    return Pairing(
        uuid5(drawn, f"{round}:{number}:{tournament.advances}"),
        tuple((entrant,) for entrant in earned if tournament.entrants[entrant].is_present),
        day=tournament.plan.day_of(round + tournament.plan.rounds_overrun(round, today)),
        third_place=slot.third_place,
    )
