"""What `make` stores of a club's year, beyond what the demo has. All players are made up."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

from games.store.access import keys, links
from games.store.access.roles import Role
from games.store.careers import joining, upkeep
from games.store.log import locks
from games.store.notices import fees, notices, sign_ups
from games.store.notices.models import SignUp
from games.store.people.models import Person
from games.store.tournaments import seasons
from scoring.rules import EVERY_PRESET, HouseRules
from scoring.tournament import (
    clock,
    draws,
    entrants,
    evenings,
    planning,
    progress,
    results,
    singles,
)
from scoring.tournament.entrants import Leaving
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, MatchPoints, ScoreWorth, Session, Walkover
from tests.formats import sample_championship, sample_knockouts
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n

DAY = date(2026, 3, 6)
SET = MatchPlan((Leg(HouseRules()), Leg(EVERY_PRESET["briscola"]), Leg(None)), best_of=True)


def store():
    season = seasons.create("Made-up season")
    seasons.change(season, name=str(season), points=[25, 18, 10, 0], best=2, least=2)
    one, other = _in_sets(season), _league_of_evenings(season)
    with locks.writing(keys.LOCK):
        joining.join(_first_player(other), _first_player(one))
    _groups_on_their_own_days()
    _league()
    _league_with_a_leaver()
    _with_changes_of_mind()
    sample_knockouts.store()
    sample_championship.store(season)
    _singles_with_a_notice()
    keys.mint(keys.CLUB, Role.HELPER, "A made-up helper")
    links.invite(Role.HELPER, "Another made-up helper")
    upkeep.catch_up()


def _in_sets(season):
    """With a bye, a forfeit, a reserve who sits in, and a reopening."""
    points = MatchPoints(
        by_score=(ScoreWorth(2, 0, 3), ScoreWorth(1, 2, 1)),
        bye_score=Walkover(21, 15),
        forfeit_score=Walkover(21, 0),
    )
    match = MatchPlan((SET,) * 3, best_of=True)
    evening = Evening(5, Format.SWISS, match, season, rounds=2, points=points)
    reserve = _member("Rosa Riserva")
    evening.do(entrants.name_reserve, 1, reserve)
    evening.draw()
    evening.play()
    evening.do(entrants.substitute, 1, evening.now.entrant(1).players[1], reserve)
    evening.do(results.forfeit, evening.draw()[-1].id, (1,))
    evening.play_to_the_end()
    evening.do(progress.reopen)
    evening.do(progress.finish)
    return evening


def _league_of_evenings(season):
    evening = Evening(4, season=season, rounds=2, rounds_an_evening=1)
    evening.draw()
    evening.play()
    evening.do(evenings.call_the_roll, 2)
    for entrant in (1, 2):
        evening.do(entrants.check_in, entrant)
    evening.play_to_the_end()
    return evening


def _groups_on_their_own_days():
    """In play and hidden, with a clock for each game."""
    schedule = (
        Session(DAY, time(20, 30), group=0),
        Session(DAY + timedelta(1), time(21), group=1),
        Session(DAY + timedelta(7), knockout=True),
    )
    evening = Evening(
        6,
        Format.GROUPS,
        MatchPlan((Leg(HouseRules()),) * 2),
        visibility="hidden",
        group_size=3,
        qualifiers=1,
        schedule=schedule,
        minutes=20,
        clock_each_game=True,
        points=MatchPoints(per_game=True),
    )
    evening.record(evening.draw()[0], n.hand(7, 4))
    evening.do(clock.start, datetime.combine(DAY, time(20, 30), UTC), 20)
    evening.do(clock.call_time)


def _league():
    """With a late entrant, and fixtures that follow a change of the game."""
    evening = Evening(3, Format.ROUND_ROBIN, first_day=DAY)
    evening.score(evening.draw()[0], 21, 12)
    evening.enter()
    evening.draw()
    to_31 = MatchPlan((Leg(EVERY_PRESET["plain31"]),))
    evening.do(planning.replan, replace(evening.now.plan, match=to_31))


def _league_with_a_leaver():
    evening = Evening(4, Format.ROUND_ROBIN, first_day=DAY)
    evening.draw()
    evening.do(entrants.withdraw, 4, Leaving.NEW_DRAW)


def _with_changes_of_mind():
    """An entry, a draw and a call of time are taken back. A player leaves after this match."""
    evening = Evening(5, match=SET, minutes=30)
    evening.do(entrants.remove, 5)
    evening.draw()
    evening.do(draws.withdraw, 1)
    match, _ = evening.draw()
    entrant = evening.now.entrant(match.sides[0][0])
    joins = _member("Sara Sostituta")
    evening.do(entrants.substitute, entrant.id, entrant.players[0], joins, after=[match.id])
    evening.do(clock.call_time)
    evening.do(clock.take_back)


def _singles_with_a_notice():
    """Not announced yet. The lot has left one player over."""
    evening = Evening(0, pairs_by_lot=True, visibility="private")
    people = [_member(f"Solo{number} Bianchi") for number in range(5)]
    evening.do(singles.enter, people)
    evening.do(singles.draw_pairs, evening.rng)
    with locks.writing(evening.id):
        notices.change(
            evening.id,
            place="Caffè Šimić",
            remarks="All made up.",
            deadline=datetime.combine(DAY, time(18), UTC),
            fee=Decimal("7.50"),
            currency="CHF",
            most=5,
            takes_sign_ups=True,
        )
        fees.tick(evening.id, f"person-{people[0]}", Decimal("7.50"))
        accepted, declined, erased, _waiting = (
            sign_ups.take(evening.id, [f"Solo{number} Bianchi"], "", f"000 000 00{number}")
            for number in (0, 5, 6, 7)
        )
        SignUp.objects.filter(pk=accepted.pk).update(answer="accepted", people=people[:1])
        SignUp.objects.filter(pk=declined.pk).update(answer="declined")
        sign_ups.forget([erased])


def _member(name):
    return Person.objects.create(name=name, member=True).pk


def _first_player(evening):
    return Person.objects.get(pk=evening.now.entrant(1).players[0])
