"""A plan of each kind, for the property tests."""

from datetime import date, time

from scoring.tournament.match_plan import Length, MatchPlan
from scoring.tournament.plan import Format, MatchPoints, ScoreWorth, SecondChance, Session, Walkover
from tests.scoring.tournament.club import BRISCOLA, CIAPANO, TO_21, TO_41

MIXED = MatchPlan((TO_41, BRISCOLA, TO_21), best_of=True)
OWN_POINTS = MatchPoints(by_score=(ScoreWorth(2, 0, 3),), bye_score=Walkover(5, 0))
DAYS = (Session(date(2027, 3, 2), time(20), group=0), Session(date(2027, 3, 1), group=1))
PLAY_OFF, CONSOLATION = SecondChance
LONGER = (Length(4, target=31), Length(2, best_of=3))
TOTALS = {"by_total_points": True, "rounds_dropped": 1}
PLANS = {
    "sets": (Format.SWISS, 8, {"match": MatchPlan((MIXED,) * 3, True), "points": OWN_POINTS}),
    "groups apart": (Format.GROUPS, 16, {"qualifiers": 2, "tables": 2, "schedule": DAYS}),
    "evenings": (Format.SWISS, 12, {"rounds": 4, "rounds_an_evening": 2}),
    "totals": (Format.SWISS, 12, {"rounds": 4, "qualifiers": 2, **TOTALS}),
    "groups by totals": (Format.GROUPS, 12, {"qualifiers": 2, **TOTALS}),
    "two dropped": (Format.INDIVIDUAL, 12, {"rounds": 4, "rounds_dropped": 2}),
    "lowest total": (Format.INDIVIDUAL, 12, {"match": MatchPlan((CIAPANO,)), **TOTALS}),
    "round robin": (Format.ROUND_ROBIN, 20, {}),
    "double round robin": (Format.ROUND_ROBIN, 10, {"double": True, "qualifiers": 2}),
    "league": (Format.ROUND_ROBIN, 12, {"first_day": date(2027, 1, 8), "qualifiers": 4}),
    "knockout": (Format.KNOCKOUT, 64, {"third_place": True, "match": MIXED}),
    "play-off": (
        Format.KNOCKOUT,
        40,
        {"second_chance": PLAY_OFF, "third_place": True, "tables": 3},
    ),
    "consolation": (Format.KNOCKOUT, 40, {"second_chance": CONSOLATION, "third_place": True}),
    "two lives": (Format.KNOCKOUT, 24, {"lives": 2, "tables": 2, "lengths": LONGER}),
    "groups, two lives": (Format.GROUPS, 16, {"qualifiers": 2, "lives": 2, "single_final": True}),
    "three lives": (Format.KNOCKOUT, 16, {"lives": 3}),
    "bought lives": (Format.KNOCKOUT, 24, {"buy_back_until": 2, "lengths": LONGER}),
    "afresh": (Format.KNOCKOUT, 12, {"buy_back_until": 1, "third_place": True}),
    "swiss": (Format.SWISS, 64, {"rounds": 5, "qualifiers": 4, "tables": 5}),
    "groups": (Format.GROUPS, 64, {"qualifiers": 2, "third_place": True}),
    "individual": (Format.INDIVIDUAL, 64, {"rounds": 3}),
    "ciapano": (Format.INDIVIDUAL, 64, {"rounds": 3, "match": MatchPlan((CIAPANO,))}),
    "tables": (Format.KNOCKOUT, 64, {"entrant_size": 1, "match": MatchPlan((CIAPANO,))}),
}
