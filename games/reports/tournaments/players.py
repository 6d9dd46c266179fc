"""Answers "Where do I sit?": everyone by surname, and one entrant's matches and place."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.tournaments.board import Board
from games.reports.tournaments.lines import MatchLine, match_line
from games.reports.tournaments.names import EntrantName
from games.reports.tournaments.pairings import current_rounds
from games.store.people.names import by_surname, split_name, without_epithet
from games.store.people.text import searchable
from games.words import terms
from scoring.tournament.formats import best_of_tables
from scoring.tournament.match import Match
from scoring.tournament.progress import next_stage
from scoring.tournament.result import How
from scoring.tournament.round import Stage
from scoring.tournament.score_line import Fate, line_of
from scoring.tournament.state import Tournament


class Whereabouts(NamedTuple):
    """An entrant's next match, or else in a few words why there is none."""

    line: MatchLine | None = None
    why_not: str = ""


class Player(NamedTuple):
    surname: str
    given_names: str
    search: str
    entrant: int
    name: EntrantName
    whereabouts: Whereabouts


class Company(NamedTuple):
    partner: str  # Empty unless partners change each round.
    opponents: str


class Outing(NamedTuple):
    """One round of an entrant's tournament."""

    round_name: str
    verdict: str
    line: MatchLine | None = None


def everyone(board: Board) -> list[Player]:
    found = {entrant: whereabouts(board, entrant) for entrant in board.names}
    people = [(person, entrant) for entrant, name in board.names.items() for person in name.players]
    players = []
    for person, entrant in sorted(people, key=lambda listed: by_surname(listed[0])):
        name = board.names[entrant]
        given_names, surname = split_name(person)
        given_names += person.removeprefix(without_epithet(person))  # It tells namesakes apart.
        search = "".join(searchable(f"{person} {name.team or ''}"))
        players.append(Player(surname, given_names, search, entrant, name, found[entrant]))
    return players


def whereabouts(board: Board, entrant_id: int) -> Whereabouts:
    tournament, entrant = board.tournament, board.tournament.entrants[entrant_id]
    matches = tournament.matches_of(entrant_id)
    if due := [match for match in matches if match.open_leg]:
        soonest = min(due, key=lambda match: (match.pairing.day or board.row.day, match.round))
        return Whereabouts(match_line(board, soonest))
    if tournament.is_finished:
        return Whereabouts()
    if not entrant.is_present:
        return Whereabouts(why_not=str(terms.ATTENDANCE[entrant.attendance]))
    if entrant_id in board.may_buy_a_life:
        return Whereabouts(why_not=_("May buy another life at the desk"))
    if _is_out(board, entrant_id):
        return Whereabouts(why_not=_("No more matches"))
    for round in current_rounds(tournament)[:1]:
        if entrant_id in round.byes:
            return Whereabouts(why_not=str(terms.HOW[How.BYE]))
        if entrant_id in round.resting:
            return Whereabouts(why_not=str(terms.FATES[Fate.REST]))
    if tournament.layout.columns:
        return Whereabouts(why_not=_("Waiting for an opponent"))
    return Whereabouts(why_not=_("Waiting for the draw"))


def company(board: Board, entrant: int, match: Match) -> Company:
    sides = list(match.sides)
    own = sides.pop(match.side_of(entrant))
    names = board.names.at(match)
    partner = names.side(other for other in own if other != entrant)
    return Company(partner, ", ".join(map(names.side, sides)))


def outings(board: Board, entrant: int) -> list[Outing]:
    tournament = board.tournament
    matches = {match.round: match for match in tournament.matches_of(entrant)}
    rounds = []
    for round in tournament.rounds:
        name = terms.round_name(tournament, round.number)
        if match := matches.get(round.number):
            verdict = _verdict(tournament, match, entrant)
            line = match_line(board, match) if match.pairing.is_contest else None
            rounds.append(Outing(line.round_name if line else name, verdict, line))
        elif round.stage is Stage.MAIN:
            missed = Fate.REST if entrant in round.resting else Fate.ABSENT
            rounds.append(Outing(name, str(terms.FATES[missed])))
    return rounds


def _verdict(tournament: Tournament, match: Match, entrant: int) -> str:
    fate = line_of(match, entrant, tournament.plan.points).fate
    if fate in (Fate.LOSS, Fate.DRAW) and _went_through(tournament, match, entrant):
        return _("Went through")
    return str(terms.FATES[fate])


def _went_through(tournament: Tournament, match: Match, entrant: int) -> bool:
    """Where the best two of a table go on, one of them has not won it."""
    if not tournament.plan.knocks_out_by_tables:
        return False
    played, *later = tournament.rounds[match.round - 1 :]
    if later:
        return entrant in later[0].entrants
    return len(played.pairings) > 1 and entrant in best_of_tables.field(tournament)


def _is_out(board: Board, entrant: int) -> bool:
    """Whether no later draw can have a match for an entrant who has none to play now."""
    tournament = board.tournament
    if not tournament.rounds_of(Stage.KNOCKOUT):
        return bool(tournament.rounds) and not _has_rounds_left(board)
    in_review = any(not match.is_finished for match in tournament.matches_of(entrant))
    return not in_review and entrant not in board.going_on


def _has_rounds_left(board: Board) -> bool:
    return board.tournament.plan.has_knockout or next_stage(board.tournament) is not None
