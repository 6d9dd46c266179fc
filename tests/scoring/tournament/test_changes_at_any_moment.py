"""Every format, with reversals, substitutes, comings and goings and new settings at any moment."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import pytest

from scoring.tournament import entrants, planning, progress, results, reversals
from scoring.tournament.entrant import Attendance
from scoring.tournament.entrants import Leaving
from scoring.tournament.final_places import published_standings
from scoring.tournament.formats import lives
from scoring.tournament.layout import Wing
from scoring.tournament.lineup import players_of
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format, MatchPoints
from scoring.tournament.progress import NextStep
from scoring.tournament.round import Stage
from scoring.tournament.standings import standings
from tests.scoring.tournament.club import Club, PaperClub
from tests.scoring.tournament.plans import PLANS as USUAL_PLANS

PLANS = USUAL_PLANS | {
    "groups with byes": (Format.GROUPS, 0, {"qualifiers": 3, "third_place": True}),
    "plain knockout": (Format.KNOCKOUT, 0, {}),
}
CHANGES = 25


def win(club, match, **options):
    score = (10, 31) if match.plan.lowest_wins else (41, club.rng.randrange(30))
    club.win(club.rng.choice(match.pairing.entrants), *score, round=match.round, **options)


def reverse(club):
    played = [match for match in club.now.matches.values() if match.has_begun and not match.absent]
    if played:
        win(club, club.rng.choice(played), leg=1)


def substitute(club):
    entrant = club.rng.choice(list(club.now.entrants.values()))
    club.do(entrants.substitute, entrant.id, entrant.players[0], 1000 + len(club.events))


def change_a_setting(club):
    plan, rng = club.now.plan, club.rng
    settings = [
        {"minutes": rng.randint(20, 60)},
        {"third_place": not plan.third_place},
        {"points": MatchPoints(win=rng.randint(2, 3))},
        {"days_between": rng.randint(1, 14)},
        {"first_day": plan.first_day and plan.first_day + timedelta(days=1)},
    ]
    club.do(planning.replan, replace(plan, **rng.choice(settings)))


def leave_or_return(club):
    entrant = club.rng.choice(list(club.now.entrants.values()))
    if entrant.is_present and len(club.now.present) > 4:
        club.do(entrants.withdraw, entrant.id, Leaving.FORFEIT)
    else:
        club.do(entrants.check_in, entrant.id)


def nobody_comes(club):
    for match in club.now.unfinished[:1]:
        club.do(results.forfeit, match.id, range(len(match.sides)))


def go_on(club):
    step = progress.next_step(club.now)
    if step is NextStep.DECIDE:
        answer = club.rng.choice([reversals.uphold, reversals.replay_match])
        club.do(answer, reversals.doubts(club.now)[0].match.id)
    elif step is NextStep.WAIT:
        win(club, club.now.unfinished[0])
    elif step is NextStep.FINISH:
        club.do(progress.finish)
    elif step is not NextStep.DONE:
        club.draw()


def check_players(before, after):
    """A played match keeps its players."""
    for match in before.matches.values():
        later = after.matches.get(match.id)
        if later and match.is_finished and later.results == match.results:
            for entrant in match.pairing.entrants:
                assert players_of(after, later, entrant) == players_of(before, match, entrant)


def check_nobody_is_unseated(before, after):
    """A match that has been sent to a table goes only by the organiser's answer."""
    seated = (match for match in before.unfinished if match.table)
    assert before.plan.knocks_out_by_tables or all(match.id in after.matches for match in seated)


def check_draws(now):
    for round in now.rounds:
        assert len(round.entrants) == sum(len(pairing.entrants) for pairing in round.pairings)
    for match in now.unfinished:
        assert all(now.entrants[entrant].is_present for entrant in match.pairing.entrants) or (
            match.has_begun
        )
        assert match.has_begun or match.pairing.day == now.plan.day_of(match.round)
    if now.plan.is_league and not now.is_finished and not now.rounds_of(Stage.KNOCKOUT):
        for match in now.matches.values():
            if len(match.absent) == 1 and not match.has_begun:
                (absent,) = match.sides[match.absent[0]]
                assert now.entrants[absent].attendance is Attendance.WITHDRAWN


def check_bracket(now):
    """Nobody plays in two places at once, and no table is free while a match is ready."""
    if not now.layout.columns:
        return
    seated = [one for one in now.unfinished if one.table]
    playing = {entrant for match in seated for entrant in match.pairing.entrants}
    for entrant in now.entrants:
        path = [one.position for one in now.matches_of(entrant) if one.stage is Stage.KNOCKOUT]
        for earlier, later in pairwise(path):
            assert earlier in [feed.source for feed in now.layout.slots[later].feeds]
    if not (now.plan.is_league or now.plan.schedule) and len(seated) < (now.plan.tables or 99):
        waiting = [one for one in now.unfinished if not one.table]
        for at, match in enumerate(waiting):
            held = playing.union(*(one.pairing.entrants for one in waiting[:at]))
            assert held.intersection(match.pairing.entrants)


def check_seeds(now):
    """Unless the organiser is being asked or has let a match stand, no group's lower place has a
    bye that a higher one lacks."""
    if not now.rounds_of(Stage.MAIN) or reversals.doubts(now):
        return
    for round in now.rounds_of(Stage.KNOCKOUT)[:1]:
        if not any(now.matches[pairing.id].upheld for pairing in round.pairings):
            for table in standings(now):
                byes = [row.entrant in round.byes for row in table if row.entrant in round.entrants]
                assert byes == sorted(byes, reverse=True)


def check_places(end):
    """Places follow the matches that stand."""
    place = {one.entrant: one.place for one in end.places}
    holders = Counter(place.values())
    if not end.rounds_of(Stage.KNOCKOUT):
        for table in published_standings(end):
            assert [place[row.entrant] for row in table] == sorted(
                place[row.entrant] for row in table
            )
        return
    aside = {column.round for column in end.layout.columns if column.wing is Wing.CONSOLATION}
    last = [round for round in end.rounds if round.number not in aside][-1]
    final, *for_third = (end.matches[pairing.id] for pairing in last.pairings)
    if end.plan.is_drawn_afresh:
        alive = lives.still_in(end)
        assert alive in ([], [end.winner])
        return
    if len(final.sides) < 2:
        return
    if not final.winners:
        assert end.winner is None
        return
    for match, best in zip([final, *for_third], (1, 3), strict=False):
        if len(match.sides) == 2 and not match.absent:
            won = match.winners[0]
            assert [place[match.sides[side][0]] for side in (won, 1 - won)] == [best, best + 1]
            assert holders[best] == holders[best + 1] == 1


@pytest.mark.parametrize("name", PLANS)
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("kind", [Club, PaperClub])
def test_whatever_changes_and_whenever_all_that_rests_on_it_follows(name, seed, kind):
    format, _, options = PLANS[name]
    club = kind(format, 4 + seed % (3 if format is Format.ROUND_ROBIN else 8), seed=seed, **options)
    changes = [reverse] * 4 + [substitute, change_a_setting, leave_or_return, nobody_comes]
    left = CHANGES
    while left or not club.now.is_finished:
        before = club.now
        if left and (before.is_finished or club.rng.random() < 0.3):
            left -= 1
            change = club.rng.choice(changes)
            with suppress(Objection):
                change(club)
            check_nobody_is_unseated(before, club.now)
            if before.is_finished and change is not reverse:
                assert (club.now.places, club.now.rounds) == (before.places, before.rounds)
        else:
            go_on(club)
        check_players(before, club.now)
        check_draws(club.now)
        check_bracket(club.now)
        check_seeds(club.now)
        if club.now.is_finished and not before.is_finished:
            check_places(club.now)
