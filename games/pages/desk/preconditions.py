"""What the desk's decisions rest on, each with the words that say how it stands."""

from django.utils import timezone
from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _

from games.pages.common.stale_forms import Fact
from games.pages.desk.desk import Desk
from games.store.access.models import Key
from games.words import terms
from scoring.tournament import progress
from scoring.tournament.entrant import Attendance
from scoring.tournament.match import Match
from scoring.tournament.round import Round
from scoring.tournament.state import Tournament


def draws(tournament: Tournament) -> list[Fact]:
    """The last published draw, which its matches' ids tell from another of the same round."""
    finished = tournament.is_finished
    state = _("The tournament is finished.") if finished else _("The tournament is open again.")
    last = Fact(("draw", None), _("No draw is published."))
    if tournament.draws:
        round = tournament.rounds[tournament.draws[-1] - 1]
        name = terms.round_name(tournament, round.number)
        last = Fact(
            ("draw", [pairing.id for pairing in round.pairings]),
            _("Another draw is now the last one published: %(round)s.") % {"round": name},
        )
    return [last, Fact(("finished", finished), state)]


def next_draw(desk: Desk) -> list[Fact]:
    away = progress.qualifiers_away(desk.tournament)
    return [*draws(desk.tournament), *([qualifiers_away(desk, away)] if away else [])]


def qualifiers_away(desk: Desk, away: list[int]) -> Fact:
    names = "; ".join(str(desk.names[entrant]) for entrant in away)
    words = _("Qualified, but not checked in: %(names)s.") % {"names": names}
    return Fact(("away", away), words)


def draft(tournament: Tournament) -> list[Fact]:
    return [drafted(tournament.draft), *draws(tournament)]


def drafted(rounds: tuple[Round, ...]) -> Fact:
    words = _("The draw has just changed.") if rounds else _("No draw is waiting to be published.")
    return Fact(("draft", rounds), words)


def played_in_last_draw(desk: Desk) -> list[Fact]:
    """What withdrawing the draw would cancel."""
    first = max(desk.tournament.draws, default=1)
    matches = [match for match in desk.tournament.matches.values() if match.round >= first]
    contests = [match for match in matches if match.pairing.is_contest]
    counts = {"finished": sum(match.is_finished for match in contests), "total": len(contests)}
    words = _("Results in: %(finished)s of %(total)s") % counts + "."
    return [*draws(desk.tournament), Fact(("results", counts["finished"]), words)]


def clock(desk: Desk) -> list[Fact]:
    ends = desk.tournament.clock_ends
    words = _("The clock is stopped.")
    if ends:
        time = time_format(timezone.localtime(ends))
        words = _("The clock runs until %(time)s.") % {"time": time}
    return [*draws(desk.tournament), Fact(("clock", ends and ends.timestamp()), words)]


def call_of_time(match: Match) -> list[Fact]:
    words = _("Time is called") + "." if match.last_legs else _("Time is not called.")
    return [Fact(("time", match.last_legs), words)]


def attendance(desk: Desk, entrant_id: int) -> list[Fact]:
    entrant = desk.tournament.entrants.get(entrant_id)
    if entrant is None:
        return [Fact(("attendance", entrant_id), _("They are no longer on the list."))]
    words = f"{desk.names[entrant_id]}: {terms.ATTENDANCE[entrant.attendance]}."
    return [Fact(("attendance", entrant_id, entrant.attendance), words)]


def expected(desk: Desk) -> list[Fact]:
    listed = desk.tournament.entrants.values()
    awaited = (entrant for entrant in listed if entrant.attendance is Attendance.EXPECTED)
    return [fact for entrant in awaited for fact in attendance(desk, entrant.id)]


def players(desk: Desk, entrant_id: int) -> list[Fact]:
    entrant = desk.tournament.entrants.get(entrant_id)
    if entrant is None or entrant.attendance is Attendance.WITHDRAWN:
        return attendance(desk, entrant_id)
    words = _("The players are now %(names)s.") % {"names": desk.names[entrant_id].full}
    return [Fact(("players", entrant.players), words)]


def reserve(desk: Desk, entrant_id: int) -> list[Fact]:
    entrant = desk.tournament.entrants.get(entrant_id)
    if entrant is None or entrant.reserve is None:
        return [Fact(("reserve", None), _("They have no reserve."))]
    words = _("Their reserve is now %(name)s.") % {"name": desk.names[entrant_id].reserve}
    return [Fact(("reserve", entrant.reserve), words)]


def matches_to_play(desk: Desk, entrant_id: int) -> list[Fact]:
    line = _("They have a match to play: %(sides)s.")
    return [
        Fact(("to play", match.id), line % {"sides": desk.names.sides(match.sides)})
        for match in desk.tournament.matches_of(entrant_id)
        if match.open_leg
    ]


def result(desk: Desk, match: Match, leg: int | None = None) -> list[Fact]:
    """Of one leg, or of the whole match. The hands of a game in play do not change it."""
    legs = [leg] if leg else sorted(match.bookings)
    bookings = [match.bookings[number] for number in legs if number in match.bookings]
    state = [(booking.game is not None, booking.result) for booking in bookings]
    if match.absent:
        words = f"{terms.HOW[match.results[0].how]}: {terms.score(match)}."
    elif results := [result for _begun, result in state if result]:
        scores = terms.leg_results(results, desk.names.of_sides(match))
        words = _("The result is now %(score)s.") % {"score": scores}
        if not results[0].points:  # It opens with words, and is a sentence as it stands.
            words = f"{scores}."
    elif any(begun for begun, _result in state):
        words = _("A phone is keeping this score.")
    else:
        words = _("The match has no result.")
    return [Fact(("result", match.absent, state), words)]


def seat(match: Match) -> list[Fact]:
    day, words = match.pairing.day, _("The match is waiting for a table.")
    if day:
        words = _("The match is now on %(day)s.") % {"day": date_format(day)}
    elif match.table:
        words = _("The match is now at table %(table)d.") % {"table": match.table}
    return [Fact(("seat", match.table, day), words)]


def phone(key: Key) -> list[Fact]:
    is_in = key.state == Key.State.ACTIVE
    words = _("That phone has been let in.") if is_in else _("That phone has been shut out.")
    return [Fact(("phone", key.pk, str(key.state)), words)]
