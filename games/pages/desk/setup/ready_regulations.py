"""Ready regulations, each named by what it is. Set-up can start from one and change anything."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.pages.desk.setup.match_shapes import BRISCOLA
from scoring.rules import read_rules
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, MatchPoints, Plan, ScoreWorth, SecondChance, Walkover


class ReadyRegulation(NamedTuple):
    title: StrOrPromise
    line: StrOrPromise
    plan: Plan


def _game(preset: str, **house_rules: Any) -> Leg:
    return Leg(replace(read_rules(preset), **house_rules))


def _best_of(*parts: Leg | MatchPlan) -> MatchPlan:
    return MatchPlan(parts, best_of=True)


_ONE_GAME = MatchPlan((_game("classic"),))
_TO_41 = _game("club41")
_SURE_CARDS = _game("treseta", claims="sure_cards")
_SET = _best_of(_game("treseta"), BRISCOLA, _game("treseta", target=51))
_BY_SETS = (ScoreWorth(2, 0, 3), ScoreWorth(2, 1, 2), ScoreWorth(1, 2, 1), ScoreWorth(0, 2, 0))
_COINS = {"first_lead": "four_of_coins", "signals": "leader"}

READY = {
    "play-off": ReadyRegulation(
        _("A village festival, with a play-off"),
        _("A knockout. The losers of round 1 play for the places that fill the bracket."),
        Plan(Format.KNOCKOUT, _ONE_GAME, second_chance=SecondChance.PLAY_OFF),
    ),
    "bought-lives": ReadyRegulation(
        _("A knockout with a life to buy"),
        _("Each round is drawn afresh. Whoever is out by round 2 may pay to come back."),
        Plan(Format.KNOCKOUT, _ONE_GAME, afresh=True, buy_back_until=2),
    ),
    "total-points": ReadyRegulation(
        _("Total points, with changing partners"),
        _("Four rounds of four hands. The worst round is dropped."),
        Plan(
            Format.INDIVIDUAL,
            MatchPlan((_game("classic", hands=4),)),
            entrant_size=1,
            rounds=4,
            by_total_points=True,
            rounds_dropped=1,
        ),
    ),
    "three-to-31": ReadyRegulation(
        _("Three games to 31, a point for each"),
        _("Groups, then a knockout. Best of three, without declarations."),
        Plan(
            Format.GROUPS,
            _best_of(*[_game("plain31")] * 3),
            qualifiers=2,
            points=MatchPoints(per_game=True),
        ),
    ),
    "with-briscola": ReadyRegulation(
        _("Tressette, briscola, and Tressette if level"),
        _("A knockout. Tressette to 41, briscola to four deals."),
        Plan(Format.KNOCKOUT, _best_of(_TO_41, BRISCOLA, _TO_41)),
    ),
    "sure-cards": ReadyRegulation(
        _("Trešeta and briškula, with sure cards"),
        _("A round robin. A wrong claim gives the opponents 11; the last trick decides."),
        Plan(Format.ROUND_ROBIN, _best_of(_SURE_CARDS, BRISCOLA, _SURE_CARDS)),
    ),
    "sets": ReadyRegulation(
        _("Best of three sets, in groups"),
        _("A set is trešeta to 41, briscola, and trešeta to 51 if level. Points by sets."),
        Plan(
            Format.GROUPS,
            _best_of(_SET, _SET, _SET),
            qualifiers=1,
            points=MatchPoints(win=3, bye=3, by_score=_BY_SETS),
        ),
    ),
    "by-lot": ReadyRegulation(
        _("Pairs drawn by lot"),
        _("A knockout. To 41, briscola, and to 31 if level. The 4 of coins leads."),
        Plan(
            Format.KNOCKOUT,
            _best_of(_game("club41", **_COINS), BRISCOLA, _game("plain31", **_COINS)),
            pairs_by_lot=True,
        ),
    ),
    "evenings": ReadyRegulation(
        _("A league of evenings, two games to 41"),
        _("Drawn among those present. 45 minutes a game; level sides play on to 10 more."),
        Plan(
            Format.SWISS,
            MatchPlan((_game("treseta", both_over="raise"),) * 2),
            rounds=24,
            rounds_an_evening=2,
            minutes=45,
            clock_each_game=True,
            points=MatchPoints(bye_score=Walkover(5, 0)),
        ),
    ),
    "marafone": ReadyRegulation(
        _("Marafone to 41"),
        _("Tressette with trumps, as a knockout."),
        Plan(Format.KNOCKOUT, MatchPlan((_game("marafone"),))),
    ),
    "chiamatre": ReadyRegulation(
        _("Chiamatre to 21"),
        _("The partner changes each hand, and each player has a score."),
        Plan(Format.INDIVIDUAL, MatchPlan((_game("chiamatre"),)), entrant_size=1),
    ),
    "ciapano-knockout": ReadyRegulation(
        _("Ciapanò as a knockout"),
        _("The best two of each table go on, until one table is left."),
        Plan(Format.KNOCKOUT, MatchPlan((_game("ciapano"),)), entrant_size=1),
    ),
    "a-perdere": ReadyRegulation(
        _("A perdere for two"),
        _("A knockout of single players. At 31 the lower count wins."),
        Plan(
            Format.KNOCKOUT, MatchPlan((_game("other", target=31, wins="lowest"),)), entrant_size=1
        ),
    ),
}
