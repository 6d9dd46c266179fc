"""A member's page, the roll of honour, and the ratings behind them."""

from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.pages.careers import views
from games.store import start
from games.store.careers import upkeep
from games.store.careers.models import Appearance, RatedTournament
from games.store.people.models import Person
from games.store.tournaments import seasons, visibility
from games.store.tournaments.models import TournamentRow, Visibility
from scoring.tournament import progress, results
from scoring.tournament.plan import Format
from scoring.tournament.rating import Contest, Skill, rate
from tests.games.pages.careers.club import beat, book, entered, member, page_of, press, rating, roll
from tests.games.pages.desk.pages import Organiser, text
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def cache():
    fields = ("position", "member", "place", "title", "stats", "mu", "sigma")
    return sorted(Appearance.objects.values_list(*fields))


def is_as_rebuilt():
    upkeep.catch_up()
    kept = cache()
    upkeep.rebuild()
    return kept == cache() and not upkeep.is_behind()


def test_a_members_page_has_places_partners_opponents_and_a_chart():
    beat("Ada+Bea", "Cia+Dea")
    beat("Cia+Bea", "Ada+Dea")
    page = page_of("Ada")
    words = text(page)
    assert "2 tournaments · 1 title" in words
    assert words.index("With Dea") < words.index("With Bea Rating 1079 (+79) Place 1 of 2")
    assert "each partner Player Won Drawn Lost Bea 1 0 0 Dea 0 0 1" in words
    assert "each opponent Player Won Drawn Lost Cia 1 0 1 Bea 0 0 1 Dea 1 0 0" in words
    assert page.context["chart"].line.split()[1] == "170,12"


def test_a_surprise_moves_a_rating_most_and_a_draw_between_equals_not_at_all():
    known = {1: Skill(30), 2: Skill(20)}
    expected, surprise = (rate(known, [Contest([[1], [2]], [side])]) for side in (0, 1))
    assert 0 < expected[1].mu - 30 < surprise[2].mu - 20
    assert rate({}, [Contest([[1], [2]], [0, 1])])[1].rating == 1000


def test_a_forfeit_gives_the_side_that_came_a_place_and_no_rating():
    evening = entered("Ada", "Bea")
    [match] = evening.draw()
    evening.do(results.forfeit, match.id, (match.side_of(2),))
    evening.do(progress.finish)
    assert rating("Ada") == 1000
    assert page_of("Bea").status_code == 404
    assert "Place 1 of 2" in text(page_of("Ada"))


@pytest.mark.parametrize("format", Format)
def test_every_format_gives_everyone_who_played_a_page(format):
    end = Evening(8, format, **({"qualifiers": 2} if format is Format.GROUPS else {}))
    end.play_to_the_end()
    found = [page_of(person.name).context["career"] for person in Person.objects.all()]
    met = [balance for career in found for balance in career.opponents]
    assert all(career.opponents for career in found)
    assert max(career.ratings[-1] for career in found) > 1000
    assert sum(one.won for one in met) > 0


def test_a_correction_reaches_the_roll_and_the_ratings_of_later_tournaments():
    first = beat("Ada", "Bea")
    beat("Cia", "Ada")
    before = rating("Cia")
    book(first, 2, "Sides swapped")
    first.do(progress.finish)
    assert rating("Cia") < before
    assert "Bea" in roll()
    assert "Ada" not in roll()
    assert is_as_rebuilt()


def test_a_change_of_day_rates_the_tournaments_in_their_new_order():
    first = beat("Ada", "Bea")
    beat("Bea", "Ada")
    assert rating("Bea") > rating("Ada")
    TournamentRow.objects.filter(pk=first.id).update(day=date(2031, 1, 1))
    assert rating("Ada") > rating("Bea")
    assert is_as_rebuilt()


@pytest.mark.parametrize("which", range(3))
def test_a_hidden_tournament_leaves_everything(which):
    season = seasons.create("Winter")
    played = [beat(name, "Zoe", season=season) for name in ("Ada", "Bea", "Cia")]
    before, name = rating("Zoe"), ("Ada", "Bea", "Cia")[which]
    visibility.change(played[which].id, Visibility.HIDDEN)
    assert rating("Zoe") > before
    assert page_of(name).status_code == 404
    assert name not in roll() + text(page_of("Zoe")) + str(seasons.table(season).names)
    assert is_as_rebuilt()


def test_someone_in_no_finished_tournament_has_no_page():
    entered("Ada", "Bea").draw()
    assert page_of("Ada").status_code == 404
    assert "The roll begins" in roll()


def test_an_erased_member_has_no_page_and_no_link(client):
    beat("Ada", "Bea")
    address, phone = reverse("careers:member", args=[member("Ada")]), Organiser().phone
    assert address in page_of("Bea").text
    press(phone, phone.get(reverse("club:erase", args=[member("Ada")])))
    assert client.get(address).status_code == 404
    assert f'"{address}"' not in page_of("Bea").text
    assert "(erased)" in roll()
    assert "Ada" not in roll()


def test_the_roll_goes_by_year_and_counts_titles_across_its_pages(monkeypatch):
    monkeypatch.setattr(views, "HONOURS_A_PAGE", 2)
    for year, winner in enumerate(("Ada", "Bea", "Ada"), 2027):
        beat(winner, "Zoe", day=date(year, 5, 1))
    assert "Most titles Ada 2 titles 2029 Friday cup · 1 May Ada Title no. 2 2028" in roll()
    assert "2027 Friday cup · 1 May Ada" in roll(page=2)


def test_a_long_career_is_cut_until_all_of_it_is_asked_for():
    for number in range(11):
        beat("Ada", f"Rival{number}")
    assert "Rival10" not in text(page_of("Ada"))
    assert "Show every" in text(page_of("Ada"))
    assert "Rival10" in text(page_of("Ada", all=""))


def test_the_public_pages_lead_to_members_and_to_the_roll(client):
    season = seasons.create("Winter")
    evening = beat("Ada", "Bea", season=season)
    link = reverse("careers:member", args=[member("Ada")])
    assert link in client.get(reverse("hall:entrant", args=[evening.id, 1])).text
    assert link in client.get(reverse("hall:season", args=[season.pk])).text
    assert reverse("careers:honours") in client.get(reverse("hall:tournaments")).text


def test_no_result_waits_for_ratings_and_a_reader_of_a_sound_cache_replays_nothing():
    with CaptureQueriesContext(connection) as playing:
        beat("Ada", "Bea")
    assert not any("games_appearance" in query["sql"] for query in playing)
    roll()
    with CaptureQueriesContext(connection) as reading:
        assert rating("Ada") > 1000
    assert len(reading)
    assert not any("games_event" in query["sql"] for query in reading)


def test_work_cut_short_is_taken_up_again(monkeypatch):
    first = beat("Ada", "Bea")
    beat("Bea", "Ada")
    roll()
    book(first, 2, "Sides swapped")
    first.do(progress.finish)
    play_in = upkeep._play_in
    with monkeypatch.context() as patch:
        patch.setattr(upkeep, "_play_in", lambda row: play_in(row) if row == first.row else 1 / 0)
        with pytest.raises(ZeroDivisionError):
            upkeep.catch_up()
    assert upkeep.is_behind()
    assert is_as_rebuilt()


@pytest.mark.django_db(transaction=True)
def test_verify_rebuilds_a_spoilt_cache_from_the_log():
    beat("Ada", "Bea")
    sound = rating("Ada")
    Appearance.objects.update(mu=1)
    RatedTournament.objects.update(contests=[])
    call_command("verify", "--rebuild", stdout=StringIO())
    assert rating("Ada") == sound


@pytest.mark.django_db(transaction=True)
def test_the_upgrade_of_a_first_release_club_rates_its_tournaments(no_server):
    beat("Ada", "Bea")
    call_command("migrate", "games", "0001", verbosity=0)
    start.prepare()
    assert not upkeep.is_behind()
    assert Appearance.objects.get(title=1).member == member("Ada")


def test_ratings_seed_a_draw_from_the_desk():
    beat("Ada", "Bea")
    evening = entered("Bea", "Newcomer", "Ada")
    desk = Organiser(evening.id)
    assert desk.url("seeds") in desk.get("entrants").text
    press(desk.phone, desk.get("seeds"))
    assert [one.seed for one in evening.now.entrants.values()] == [3, 2, 1]
    assert evening.now.plan.seeded


def test_seeds_are_left_alone_once_there_is_a_draw():
    evening = entered("Ada", "Bea")
    desk = Organiser(evening.id)
    stale = desk.get("seeds")
    evening.draw()
    assert "Seeds count only in a first draw" in text(press(desk.phone, stale))
    assert [one.seed for one in evening.now.entrants.values()] == [None, None]
