"""The roll of honour: who won each tournament, and who has won most."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.reports.careers.career import Mention, mentions
from games.store.careers.models import Appearance
from games.store.people import joins
from games.store.tournaments.models import TournamentRow

MOST_LEADERS = 5


class Honour(NamedTuple):
    row: TournamentRow
    winners: list[tuple[Mention, int | None]]  # Each with which of their titles it is.
    is_shared: bool  # A shared first place is nobody's title.


def honours(rows: Iterable[TournamentRow]) -> list[Honour]:
    joined = joins.current()
    first = {
        row: [joined.of(people) for people, place in row.finishers if place == 1] for row in rows
    }
    won = Appearance.objects.filter(tournament__in=list(first), title__isnull=False)
    titles = {(at, member): n for at, member, n in won.values_list("tournament", "member", "title")}
    known = mentions(one for entrants in first.values() for people in entrants for one in people)
    return [
        Honour(
            row,
            [(known[one], titles.get((row.id, one))) for people in entrants for one in people],
            len(entrants) > 1,
        )
        for row, entrants in first.items()
    ]


def most_titles() -> list[tuple[Mention, int]]:
    """Those with several titles: the first few, and whoever is level with the last of them."""
    # Counted here, since SQLite would read every appearance to group them by member.
    again = Appearance.objects.filter(title__gt=1).values_list("member", flat=True)
    ranked = Counter(sorted(again)).most_common()
    least = min((more for _member, more in ranked[:MOST_LEADERS]), default=0)
    leaders = {member: more + 1 for member, more in ranked if more >= least}
    known = mentions(leaders)
    return [(known[member], titles) for member, titles in leaders.items()]
