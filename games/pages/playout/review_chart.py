"""A hand's review: a chart of what each side was sure of, and the cards that gave points away."""

from typing import NamedTuple

from games.pages.playout import jobs
from games.pages.playout.search_runner import Query
from games.pages.referee.exhibits import Exhibit, Face, exhibit, faces
from games.words.cards import points
from games.words.playouts import players_by_team, slip_text
from games.words.seat_names import SeatNames
from scoring.cards import ALL, CARDS, POINT, thirds_in
from scoring.fields import Json
from scoring.hand import Hand
from scoring.referee.playout.review import teams_of


class ChartRow(NamedTuple):
    """Each side's figure after that trick, with the start and width of its bar, in percent."""

    trick: int
    bars: list[tuple[str, str, str]]
    has_slip: bool


class ToldSlip(NamedTuple):
    trick: int
    exhibit: Exhibit | None
    text: str
    better: Face


def query(hand: Hand, seat_names: SeatNames) -> Query:
    def context(results: list[Json]) -> Json:
        tricks = results[::-1]
        first = tricks[0]["trick"]
        whole = thirds_in(ALL) + hand.table.rules.last_trick * POINT
        rows = [ChartRow(first - 1, _bars(tricks[0]["before"], whole), has_slip=False)]
        rows += [ChartRow(t["trick"], _bars(t["after"], whole), bool(t["slips"])) for t in tricks]
        return {
            "teams": players_by_team(teams_of(hand), seat_names),
            "rows": rows,
            "first": first,
            "slips": [
                _told(hand, seat_names, t["trick"], *slip) for t in tricks for slip in t["slips"]
            ],
        }

    job = jobs.to_review(hand)
    return Query(job, "playout/parts/review.html", context, shows_partial_results=True)


def _bars(sure: list[int], whole: int) -> list[tuple[str, str, str]]:
    starts = [sum(sure[:team]) for team in range(len(sure))]
    return [
        (points(thirds), f"{start / whole:.1%}", f"{thirds / whole:.1%}")
        for start, thirds in zip(starts, sure, strict=True)
    ]


def _told(
    hand: Hand, seat_names: SeatNames, number: int, seat: int, better: str, thirds: int
) -> ToldSlip:
    trick = hand.tricks[number - 1]
    card = trick.card_of(seat)
    text = slip_text(seat_names.seat(seat), card, CARDS[better], thirds)
    return ToldSlip(number, exhibit(0, trick, seat_names, [card]), text, faces([CARDS[better]])[0])
