"""Which club each entrant plays for: the one that the desk gave it, or else its players'."""

from collections.abc import Mapping

from games.store.people import memberships, notes
from games.store.people.text import words
from scoring.tournament import clubs
from scoring.tournament.events import Event
from scoring.tournament.state import Tournament


def of_entrants(tournament: Tournament) -> dict[int, frozenset[str]]:
    """Two for a pair of different clubs. However a club was typed, it has one spelling here."""
    listed = tournament.entrants.values()
    given = notes.texts(one.club for one in listed if one.club)
    own = memberships.clubs_of(person for one in listed if not one.club for person in one.players)
    spellings: dict[tuple[str, ...], str] = {}
    found = {}
    for one in listed:
        typed = [given[one.club]] if one.club else [own.get(person, "") for person in one.players]
        found[one.id] = frozenset(
            spellings.setdefault(tuple(words(club) or [club]), club) for club in typed if club
        )
    return found


def represented(tournament: Tournament) -> dict[int, str]:
    """A pair of different clubs scores for neither, until the desk says which."""
    return {one: min(own) for one, own in of_entrants(tournament).items() if len(own) == 1}


def assign(tournament: Tournament, names: Mapping[int, str]) -> list[Event]:
    """Call it inside a decision. An empty name says that the entrant plays for no club."""
    kept = {name: notes.keep(name) for name in dict.fromkeys(names.values())}
    return clubs.assign(tournament, {one: kept[name] for one, name in names.items()})


def fix_for_good(tournament: Tournament) -> list[Event]:
    """At the finish, so that a member who changes clubs next year leaves this table as it was."""
    if tournament.is_finished or not tournament.plan.club_table:
        return []
    club_of = represented(tournament)
    unfixed = (one.id for one in tournament.entrants.values() if not one.club)
    return assign(tournament, {one: club_of.get(one, "") for one in unfixed})
