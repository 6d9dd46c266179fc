"""One member's tournaments, partners, opponents, statistics and rating, from their cache."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from games.store.careers.models import Appearance
from games.store.careers.played import read_stats
from games.store.people import joins
from games.store.people.models import Person
from games.store.people.names import names_of
from games.store.tournaments.models import TournamentRow
from games.words.player_stats import FigureTable, figures, kind_name
from scoring.player_stats import summed
from scoring.tournament.rating import FIRST_RATING, Skill

MOST_LISTED = 10


class Mention(NamedTuple):
    id: int | None  # An erased member has no page.
    name: str


class Placing(NamedTuple):
    row: TournamentRow
    place: int
    is_title: bool
    partners: list[str]
    rating: int  # After it.
    change: int

    @property
    def out_of(self) -> int:
        return max(
            len(self.row.finishers), self.row.finishers[-1][1]
        )  # an added list may have gaps


class Balance(NamedTuple):
    """The matches played beside or against one person."""

    other: Mention
    won: int
    drawn: int
    lost: int


class Career(NamedTuple):
    ratings: list[int]  # A newcomer's, then the one after each tournament.
    tournaments: int
    titles: int
    placings: list[Placing]  # Latest first.
    partners: list[Balance]  # Most often met first.
    opponents: list[Balance]
    is_cut: bool
    stats: list[FigureTable]  # For each kind of game.


def career(member: int, most: int | None = MOST_LISTED) -> Career | None:
    """Each list is cut to `most` lines. None for someone in no tournament that counts."""
    own = Appearance.objects.filter(member=member).order_by("position")
    stored = list(own.values_list("mu", "sigma", "title", "company"))
    if not stored:
        return None
    ratings = [FIRST_RATING, *(Skill(mu, sigma).rating for mu, sigma, _title, _company in stored)]
    companies = [company for _mu, _sigma, _title, company in stored]
    partners, opponents = (_balances(met, most) for met in zip(*companies, strict=True))
    latest = own.reverse().select_related("tournament__name").defer("company", "stats")[:most]
    return Career(
        ratings,
        len(stored),
        sum(bool(title) for _mu, _sigma, title, _company in stored),
        _placings(list(latest), ratings[::-1]),
        partners[:most],
        opponents[:most],
        most is not None and max(len(stored), len(partners), len(opponents)) > most,
        _stats(own.values_list("stats", flat=True)),
    )


def mentions(people: Iterable[int]) -> dict[int, Mention]:
    names = names_of(people)
    erased = set(Person.objects.filter(pk__in=names, erased=True).values_list("pk", flat=True))
    return {pk: Mention(None if pk in erased else pk, name) for pk, name in names.items()}


def ratings_of(people: Iterable[int]) -> dict[int, int]:
    """Today's rating of each. A newcomer has the first."""
    joined = joins.current()
    members = {person: joined[person] for person in people}
    played = Appearance.objects.filter(member__in=set(members.values())).order_by("position")
    latest = {
        member: Skill(*skill) for member, *skill in played.values_list("member", "mu", "sigma")
    }
    return {person: latest.get(member, Skill()).rating for person, member in members.items()}


def _stats(stored: Iterable[list[Any]]) -> list[FigureTable]:
    """The game played most comes first."""
    totals = summed(read_stats(chain.from_iterable(stored)))
    totals.sort(key=lambda one: -one.stats.counted_hands)
    tables = (FigureTable(kind_name(one.kind), list(figures(one.stats))) for one in totals)
    return [table for table in tables if table.figures]


def _balances(met: Iterable[Sequence[list[int]]], most: int | None) -> list[Balance]:
    """One more than `most`, where there are more, which shows that the list is cut."""
    outcomes = [list(chain.from_iterable(people)) for people in zip(*met, strict=True)]
    often = Counter(sorted(chain(*outcomes))).most_common(most and most + 1)
    known = mentions(person for person, _times in often)
    won, drawn, lost = map(Counter, outcomes)
    return [Balance(known[one], won[one], drawn[one], lost[one]) for one, _times in often]


def _placings(latest: list[Appearance], ratings: list[int]) -> list[Placing]:
    joined = joins.current()

    def partners(one: Appearance) -> list[int]:
        entrants = (joined.of(people) for people, at in one.tournament.finishers if at == one.place)
        own = next((people for people in entrants if one.member in people), [])
        return [person for person in own if person != one.member]

    beside = [partners(one) for one in latest]
    names = names_of(person for people in beside for person in people)
    return [
        Placing(
            one.tournament,
            one.place,
            bool(one.title),
            [names[person] for person in people],
            after,
            after - before,
        )
        for one, people, after, before in zip(latest, beside, ratings, ratings[1:], strict=False)
    ]
