"""What `make` stores of a championship between clubs. All players and clubs are made up."""

from datetime import date

from games.store.people import joins, memberships, notes
from games.store.people.memberships import Membership
from games.store.people.models import Person
from games.store.tournaments import clubs, heats, past
from games.store.tournaments import store as tournaments
from games.store.tournaments.models import TournamentRow
from scoring.tournament.entrants import Newcomer
from scoring.tournament.plan import Format, TieBreak
from scoring.tournament.qualifying import Selection
from tests.games.store.tournaments.evening import ORGANISER, Evening

CLUBS = ("Caffè Šimić", "Bar Sport")


def store(season):
    """Its final takes two entrants from each heat, and has not begun."""
    played, added = _heat_by_total_points(), _heat_of_places_only(season)
    sources = [heats.load(row, singly=False) for row in (played, added)]
    chosen = [(heat.id, one) for heat in sources for one in heat.candidates[:2]]
    final, same = Evening(0, Format.KNOCKOUT), joins.current().__getitem__
    final.do(lambda now: Selection(now, sources, 2, same).take(chosen, final.rng, present=True))


def _heat_by_total_points():
    evening = Evening(
        6,
        rounds=3,
        by_total_points=True,
        rounds_dropped=1,
        tie_breaks=(TieBreak.GAMES_WON, TieBreak.LOT),
        clubmates_apart=True,
        club_table=True,
        counted_for_a_club=2,
    )
    memberships.bring(
        {
            person: Membership(CLUBS[entrant.id % 2], f"00{person}")
            for entrant in evening.now.entrants.values()
            for person in entrant.players
        },
        replaces=True,
    )
    evening.do(clubs.assign, {1: "Guests", 2: ""})
    evening.play_to_the_end()
    return TournamentRow.objects.get(pk=evening.id)


def _heat_of_places_only(season):
    """With a shared place, and a correction."""
    pairs = [
        [Person.objects.create(name=f"{name}{n}", member=True).pk for name in ("Ugo Re", "Lia Re")]
        for n in range(4)
    ]
    *first, forgotten = zip(
        [Newcomer(pairs[0], notes.keep("The Aces")), *map(Newcomer, pairs[1:])],
        (1, 2, 3, 3),
        strict=True,
    )
    heading = past.Heading("Last year's cup", date(2025, 5, 1), season)
    row = TournamentRow.objects.get(pk=past.add(heading, 2, first, actor=ORGANISER.actor))
    staying = {one.entrant: one.place for one in tournaments.load(row.id).places}
    past.correct(row, heading, staying, [forgotten], actor=ORGANISER.actor)
    row.refresh_from_db()
    return row
