"""Tournaments and seasons as JSON, from the same reports as their public pages."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework.fields import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    DateTimeField,
    DecimalField,
    IntegerField,
    ListField,
    SerializerMethodField,
    UUIDField,
)
from rest_framework.serializers import Serializer

from games.pages.api.json_schema import TEXT, WHOLE, many, or_null, shape
from games.reports.tournaments.lines import MatchLine
from games.reports.tournaments.notice import Announcement
from games.reports.tournaments.standings import Standing
from games.store.tournaments.models import ONLY_PLACES
from games.words import terms
from scoring.tournament.entrant import Attendance
from scoring.tournament.match import Status
from scoring.tournament.plan import Format, TieBreak
from scoring.tournament.result import How
from scoring.tournament.round import Stage


def _one_of(words: Any, **options: Any) -> ChoiceField:
    return ChoiceField(list(map(str, words)), **options)


def _numbers(note: str, **options: Any) -> ListField:
    return ListField(child=IntegerField(), help_text=note, **options)


class TournamentHeadingSerializer(Serializer[Any]):
    id = UUIDField(source="row.id")
    name = CharField(source="row")
    day = DateField(source="row.day")
    format = _one_of([*Format, ONLY_PLACES], source="row.format")
    finished = BooleanField(source="row.finished")
    season = IntegerField(source="row.season_id", allow_null=True)


class ListedTournamentSerializer(TournamentHeadingSerializer):
    winners = CharField(allow_blank=True, help_text="Empty until one entrant has won.")


class EntrantSerializer(Serializer[Any]):
    id = IntegerField()
    name = CharField(help_text="As the pages call it.")
    players = ListField(child=CharField(), source="name.players")
    team = CharField(source="name.team", allow_null=True)
    reserve = CharField(source="name.reserve", allow_blank=True)
    attendance = _one_of(Attendance)


class LegResultSerializer(Serializer[Any]):
    winners = _numbers("Sides.")
    how = _one_of(How)
    points = _numbers("As booked. Empty or null where a game has only a winner.", allow_null=True)


class MatchSerializer(Serializer[Any]):
    id = UUIDField(source="match.id")
    table = IntegerField(source="match.table", allow_null=True)
    day = DateField(source="match.pairing.day", allow_null=True)
    when = CharField(allow_blank=True, help_text="In words, where there are days of play.")
    third_place = BooleanField(source="match.pairing.third_place")
    status = _one_of(Status)
    sides = ListField(child=_numbers("Entrants."), source="match.sides")
    names = SerializerMethodField(help_text="Of each side, after those who played.")
    score = SerializerMethodField(help_text="One game's points, or the games or sets won.")
    sets = ListField(child=_numbers("Games won by each side."), source="match.set_scores")
    winners = _numbers("Sides. Several have drawn.", source="match.winners")
    results = LegResultSerializer(many=True, source="match.results")
    games = SerializerMethodField(help_text="The ids of those that have begun, in order.")

    def get_games(self, line: MatchLine) -> list[UUID]:
        begun = filter(None, map(line.match.bookings.get, line.match.legs_reached))
        return [booking.game for booking in begun if booking.game]

    def get_names(self, line: MatchLine) -> list[str]:
        return [side.name for side in line.sides]

    def get_score(self, line: MatchLine) -> list[int]:
        return list(terms.figures(line.match))


class RoundSerializer(Serializer[Any]):
    number = IntegerField(source="round.number")
    name = CharField(source="sheet.name")
    stage = _one_of(Stage, source="round.stage")
    matches = MatchSerializer(many=True, source="sheet.lines")
    byes = _numbers("Entrants.", source="round.byes")
    resting = _numbers("Entrants.", source="round.resting")


class RoundPointsSerializer(Serializer[Any]):
    round = IntegerField(source="line.round")
    points = IntegerField(source="value")
    dropped = BooleanField()


class StandingSerializer(Serializer[Any]):
    place = IntegerField(source="row.place")
    entrant = IntegerField(source="row.entrant")
    name = CharField()
    points = IntegerField(source="row.points", help_text="Match or total points, as planned.")
    rounds = RoundPointsSerializer(many=True, source="row.parts", help_text="Played or missed.")
    played = IntegerField(source="row.played")
    won = IntegerField(source="row.won")
    drawn = IntegerField(source="row.drawn")
    lost = IntegerField(source="row.lost")
    difference = IntegerField(source="row.difference")
    tie_breaks = SerializerMethodField(help_text="In their order. Null where one does not apply.")
    decided_by = _one_of(TieBreak, source="row.decided_by", allow_null=True)

    @extend_schema_field({"type": "object", "additionalProperties": or_null(WHOLE)})
    def get_tie_breaks(self, standing: Standing) -> dict[str, int | None]:
        return {str(term.tie_break): term.value for term in standing.row.terms}


class StandingsTableSerializer(Serializer[Any]):
    name = CharField(allow_blank=True, help_text="Of the group or the evening, if any.")
    rows = StandingSerializer(many=True, source="standings")


class ClubEntrantSerializer(Serializer[Any]):
    entrant = IntegerField()
    points = IntegerField()


class ClubSerializer(Serializer[Any]):
    place = IntegerField()
    name = CharField(source="club")
    points = IntegerField()
    difference = IntegerField()
    counted = ClubEntrantSerializer(many=True)
    left_out = ClubEntrantSerializer(many=True)


class FinalPlaceSerializer(Serializer[Any]):
    place = IntegerField()
    entrant = IntegerField()
    name = CharField()


class DayToComeSerializer(Serializer[Any]):
    what = CharField()
    when = CharField()


class RegulationArticleSerializer(Serializer[Any]):
    title = CharField()
    sentences = ListField(child=CharField())


class NoticeSerializer(Serializer[Any]):
    place = CharField(source="notice.place", allow_null=True)
    when = CharField(help_text="As the organiser wrote it, or else the days of play.")
    deadline = DateTimeField(source="notice.deadline", allow_null=True)
    fee = DecimalField(8, 2, source="notice.fee", allow_null=True)
    life_fee = DecimalField(
        8, 2, source="notice.life_fee", allow_null=True, help_text="Null: a life costs the fee."
    )
    currency = CharField(source="notice.currency", allow_blank=True)
    most_entrants = IntegerField(source="notice.most", allow_null=True)
    by_player = BooleanField(source="is_by_player", help_text="The fee and the most count players.")
    prizes = ListField(child=CharField(), help_text="From first place down.")
    consolation_prize = CharField(source="consolation.prize", allow_null=True)
    remarks = CharField(allow_blank=True)
    open_for_sign_up = BooleanField(source="is_open")
    regulation = RegulationArticleSerializer(many=True, source="articles")
    house_rules = SerializerMethodField(help_text="Of each game; a later one's where they differ.")

    @extend_schema_field(many(shape({"game": TEXT, "rules": many(many(TEXT))})))
    def get_house_rules(self, announcement: Announcement) -> list[dict[str, object]]:
        return [{"game": game, "rules": rules} for game, rules, _differs in announcement.games()]


class TournamentSerializer(TournamentHeadingSerializer):
    notice = NoticeSerializer()
    entrants = EntrantSerializer(many=True)
    rounds = RoundSerializer(many=True, help_text="The published ones.")
    standings = StandingsTableSerializer(many=True)
    evenings = StandingsTableSerializer(many=True, help_text="In a league of evenings.")
    clubs = ClubSerializer(many=True, help_text="Where clubs have a table.")
    days_to_come = DayToComeSerializer(many=True, help_text="Of the rounds not drawn yet.")
    places = FinalPlaceSerializer(many=True, help_text="Empty until it is finished.")


class SeasonTournamentSerializer(Serializer[Any]):
    id = UUIDField()
    name = CharField()
    day = DateField()


class SeasonRowSerializer(Serializer[Any]):
    place = IntegerField(source="row.place", allow_null=True, help_text="Null: played too seldom.")
    name = CharField()
    total = IntegerField(source="row.total")
    points = ListField(
        child=IntegerField(allow_null=True),
        source="row.points",
        help_text="In each of `tournaments`. Null: did not play.",
    )


class SeasonSerializer(Serializer[Any]):
    id = IntegerField()
    name = CharField()
    how_it_counts = ListField(child=CharField())
    tournaments = SeasonTournamentSerializer(many=True, help_text="The finished, earliest first.")
    rows = SeasonRowSerializer(many=True)
