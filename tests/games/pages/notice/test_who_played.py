"""Being entered is not having played: places, prizes, fees, titles and seasons. All are made up."""

from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from games.reports.careers.career import career
from games.reports.tournaments.notice import Announcement
from games.store.careers import upkeep
from games.store.people.models import Person
from games.store.tournaments import seasons
from games.store.tournaments.models import TournamentRow
from scoring.tournament import entrants, results, singles
from scoring.tournament.entrants import Leaving, Newcomer
from scoring.tournament.events import Finished, Place
from scoring.tournament.plan import Format
from tests.games.pages.desk.pages import text

PRIZES = {"fee": 20, "prizes": "50\n30\n20\n10"}


def stays_away(evening, match):
    (absent,) = match.sides[1]
    evening.do(entrants.withdraw, absent, Leaving.FORFEIT)
    return absent


def points(season):
    return {row.person: row.total for row in seasons.table(season).rows}


def fees_page(cup):
    return text(cup.desk.get(cup.url("sign_up:fees")))


def member(name):
    return Person.objects.create(name=name, member=True).pk


def test_a_pair_that_never_came_is_last_in_a_swiss_and_its_table_agrees(announced):
    evening = announced(7, rounds=3).evening
    absent = stays_away(evening, evening.draw()[0])
    evening.play()
    for _ in range(2):
        for match in evening.draw():
            evening.score(match, 21, 0)
    assert evening.play_to_the_end().places[-1] == Place(absent, 7)
    page = text(Client().get(f"/t/{evening.id}/standings"))
    assert max(range(1, 8), key=lambda one: page.index(f"Rossi{one}")) == absent


def test_a_pair_that_never_came_gets_no_prize_no_points_and_no_attendance(announced):
    season = seasons.create("Winter")
    cup = announced(4, notice=PRIZES, format=Format.KNOCKOUT, season=season)
    absent = stays_away(cup.evening, cup.evening.draw()[0])
    end = cup.evening.play_to_the_end()
    upkeep.catch_up()

    assert [one.place for one in end.places] == [1, 2, 3, 4]
    assert end.places[-1].entrant == absent
    assert [award.prize for award in Announcement.of(cup.id).awards()] == [
        f"{prize}\N{NO-BREAK SPACE}€" for prize in (50, 30, 20)
    ]
    assert sorted(points(season).values()) == [1, 1, 2, 2, 3, 3]
    assert [career(person) for person in end.entrants[absent].players] == [None, None]


def test_a_substitute_named_before_a_forfeited_final_has_no_title(announced):
    season = seasons.create("Winter")
    evening = announced(4, format=Format.KNOCKOUT, season=season).evening
    evening.draw()
    evening.play()
    (final,) = evening.draw()
    (winner,) = final.sides[0]
    played, late = evening.now.entrants[winner].players, member("Ugo Tardi")
    evening.do(entrants.substitute, winner, played[0], late)
    evening.do(results.forfeit, final.id, [1])
    evening.play_to_the_end()
    upkeep.catch_up()

    assert [career(person).titles for person in played] == [1, 1]
    assert career(late) is None
    assert late not in points(season)
    assert "Tardi" not in text(Client().get("/t/honours"))


def test_a_final_that_nobody_came_to_contest_is_still_won(announced):
    cup = announced(4, notice=PRIZES, format=Format.KNOCKOUT)
    stays_away(cup.evening, first := cup.evening.draw()[0])
    cup.evening.play()
    (final,) = cup.evening.draw()
    (winner,) = first.sides[0]
    cup.evening.do(results.forfeit, final.id, [1 - final.side_of(winner)])
    end = cup.evening.play_to_the_end()
    upkeep.catch_up()

    assert end.winner == winner
    assert career(end.entrants[winner].players[0]).titles == 1


def test_a_pair_that_is_given_a_forfeit_and_then_stays_away_has_not_played(announced):
    evening = announced(4, format=Format.KNOCKOUT).evening
    stays_away(evening, first := evening.draw()[0])
    evening.play()
    (final,) = evening.draw()
    (lucky,) = first.sides[0]
    evening.do(results.forfeit, final.id, [final.side_of(lucky)])
    assert evening.play_to_the_end().places[2] == Place(lucky, 3)


def test_calling_the_referee_about_absent_opponents_is_no_game_of_theirs(announced):
    evening = announced(4, format=Format.KNOCKOUT).evening
    match = evening.draw()[0]
    evening.record(match, {"type": "protest", "seat": 0, "reason": "They are not here"})
    absent = stays_away(evening, match)
    assert evening.play_to_the_end().places[-1] == Place(absent, 4)


def test_an_upgrade_keeps_the_stored_places_and_mends_what_is_derived_from_them(announced):
    season = seasons.create("Winter")
    cup = announced(4, notice=PRIZES, format=Format.KNOCKOUT, season=season)
    absent = stays_away(cup.evening, cup.evening.draw()[0])
    first, second, third, _ = cup.evening.play_to_the_end().places
    stored = (first, second, Place(absent, 3), third)
    end = cup.evening.do(lambda now: [Finished(stored)])
    everyone = [[end.entrants[one.entrant].players, one.place] for one in stored]
    TournamentRow.objects.update(finishers=everyone)
    upkeep.catch_up()
    away = end.entrants[absent].players[0]
    assert career(away)

    import_module("games.migrations.0007_who_played").count_only_those_who_played(apps, None)

    assert upkeep.is_behind()
    upkeep.catch_up()
    assert (cup.evening.now.places, career(away)) == (stored, None)
    assert sorted(points(season).values()) == [1, 1, 2, 2, 3, 3]
    assert [len(award.winners) for award in Announcement.of(cup.id).awards()] == [1, 1, 1]


def test_a_pair_that_plays_and_leaves_still_owes_and_one_that_never_came_does_not(announced):
    cup = announced(4, notice=PRIZES)
    played, unplayed = cup.evening.draw()
    absent = stays_away(cup.evening, unplayed)
    cup.evening.play()
    (leaver,) = played.sides[0]
    cup.evening.do(entrants.withdraw, leaver)

    page = fees_page(cup)
    assert "Have paid 0 of 3 Still owed 60 €" in page
    assert (f"Rossi{leaver}" in page, f"Rossi{absent}" in page) == (True, False)
    page = text(cup.press("sign_up:fees", payer=f"entrant-{leaver}"))
    assert "Have paid 1 of 3" in page
    assert "give the fee back" not in page


def test_a_paid_pair_that_is_removed_keeps_its_name_and_pays_once_if_it_returns(announced):
    cup = announced(2, notice=PRIZES)
    cup.press("sign_up:fees", payer="entrant-1")
    players = cup.evening.now.entrants[1].players
    cup.evening.do(entrants.remove, 1)
    assert "Anna Rossi1 / Bruno Neri1 No longer entered" in fees_page(cup)

    cup.evening.do(entrants.enter, [Newcomer(players[::-1])], cup.evening.rng)
    page = fees_page(cup)
    assert "In the box 20 € Have paid 1 of 2 Still owed 20 €" in page
    assert page.count("Rossi1") == 1
    assert "In the box 0 €" in text(cup.press("sign_up:fees", payer="entrant-1"))


@pytest.fixture
def by_lot(announced):
    cup = announced(notice=PRIZES, pairs_by_lot=True)
    cup.evening.do(singles.enter, [member(f"Ada Sola{n}") for n in range(4)])
    cup.evening.do(singles.draw_pairs, cup.evening.rng)
    leaves, joins = cup.evening.now.entrants[1].players[0], member("Ugo Tardi")
    cup.press("sign_up:fees", payer=f"person-{leaves}")
    cup.evening.do(entrants.name_reserve, 1, joins)
    cup.evening.do(entrants.substitute, 1, leaves, joins)
    return cup, leaves


def test_a_substitute_takes_over_a_place_that_is_paid(by_lot):
    cup, leaves = by_lot
    page = fees_page(cup)
    assert "In the box 20 € Have paid 1 of 4 Still owed 60 €" in page
    assert f"Ugo Tardi In place of {Person.objects.get(pk=leaves).name}" in page


def test_one_fee_does_not_pay_for_two_places(by_lot):
    cup, leaves = by_lot
    cup.evening.do(entrants.name_reserve, 1, None)
    cup.evening.do(singles.enter, [leaves])
    assert "Have paid 1 of 5 Still owed 80 €" in fees_page(cup)
