"""Two members who are one person: joined, parted, entered and erased."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from io import StringIO

import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import connection, transaction
from django.urls import reverse

from games.store.backups import automatic
from games.store.careers import joining
from games.store.log.models import Event
from games.store.people import joins, members
from games.store.people.models import Person
from games.store.people.names import names_of
from games.store.tournaments import seasons
from scoring.tournament import entrants, progress
from scoring.tournament.entrants import Newcomer
from scoring.tournament.objection import Objection
from tests.games.pages.careers.club import (
    beat,
    book,
    entered,
    join,
    member,
    offer,
    page_of,
    press,
    rating,
    roll,
)
from tests.games.pages.club import phones
from tests.games.pages.desk.buttons import buttons
from tests.games.pages.desk.pages import Organiser, text

pytestmark = pytest.mark.django_db
MISSPELT, RIGHT = "Nicolò Rossi", "Niccolò Rossi"


@pytest.fixture
def phone():
    return phones.organiser()


def page(phone, route, name):
    return phone.get(reverse(f"club:{route}", args=[member(name)]))


def part(phone, name):
    address, fields = buttons(page(phone, "member", name))[-1]
    return phone.post(address, fields, follow=True)


def test_joining_reaches_seasons_ratings_and_the_roll_and_parting_undoes_it(phone):
    season = seasons.create("Winter")
    beat(MISSPELT, "Zoe", season=season)
    beat(RIGHT, "Zoe", season=season)

    def shown():
        return seasons.table(season).rows, rating(MISSPELT), rating(RIGHT), roll()

    apart, log = shown(), list(Event.objects.values())
    assert RIGHT in text(page(phone, "choose", MISSPELT))
    assert f"Also entered as {MISSPELT}" in text(join(phone, MISSPELT, RIGHT))
    assert [row.total for row in seasons.table(season).rows] == [4, 2]
    assert rating(MISSPELT) == rating(RIGHT) > max(apart[1:3])
    assert f"{RIGHT} 2 titles" in roll()
    assert MISSPELT not in roll()
    assert f"{RIGHT} 0 0 2" in text(page_of("Zoe"))
    assert [one.name for one in members.search("Nicolo")] == [RIGHT]
    assert "a separate member again" in text(part(phone, RIGHT))
    assert shown() == apart
    assert list(Event.objects.values()) == log


def test_either_name_can_stay(phone):
    press(phone, offer(phone, RIGHT, MISSPELT), stays=member(RIGHT))
    assert joins.current() == {member(MISSPELT): member(RIGHT)}


@pytest.mark.parametrize(
    ("meet", "cause"), [(beat, "Both played in “Friday cup”"), (entered, "Both are entered in")]
)
def test_two_who_were_in_one_tournament_cannot_be_joined(phone, meet, cause):
    stale = offer(phone, MISSPELT, RIGHT)
    meet(MISSPELT, RIGHT)
    assert cause in text(press(phone, stale))
    assert buttons(offer(phone, MISSPELT, RIGHT)) == []
    assert joins.current() == {}


def test_a_third_record_joins_them_all_unless_it_met_one_of_them(phone):
    beat(MISSPELT, "Zoe")
    join(phone, MISSPELT, RIGHT)
    assert "Both played" in text(offer(phone, "Zoe", RIGHT))
    join(phone, RIGHT, "Nico")
    assert joins.current() == dict.fromkeys([member(MISSPELT), member(RIGHT)], member("Nico"))


@pytest.mark.parametrize("other", [RIGHT, MISSPELT])
def test_nobody_is_joined_to_themselves(phone, other):
    join(phone, MISSPELT, RIGHT)
    address = reverse("club:join", args=[member(RIGHT), member(other)])
    assert "one member already" in text(phone.post(address))
    assert joins.current() == {member(MISSPELT): member(RIGHT)}


def test_renaming_to_another_members_name_offers_the_join(phone):
    kept, record = member(RIGHT), member(MISSPELT)
    asked = press(phone, page(phone, "member", MISSPELT), name="niccolo rossi")
    assert "one person?" in text(asked)
    assert joins.current() == {}
    press(phone, asked)
    assert joins.current() == {record: kept}


def test_an_entry_list_takes_the_old_spelling_for_the_member(phone):
    evening = entered("Ada Bo", "Zoe Re")
    join(phone, MISSPELT, RIGHT)
    Organiser(evening.id).enter(MISSPELT)
    assert evening.now.entrants[3].players == (member(RIGHT),)


def test_someone_entered_under_one_record_cannot_enter_under_the_other(phone):
    evening = entered(MISSPELT, "Zoe Re")
    join(phone, MISSPELT, RIGHT)
    assert "Already on the list" in text(Organiser(evening.id).preview(RIGHT))
    with pytest.raises(Objection):
        evening.do(entrants.substitute, 2, member("Zoe Re"), member(RIGHT))


def test_a_record_that_never_came_cannot_be_checked_in_against_its_own_member(phone):
    evening = entered(RIGHT, "Zoe Re")
    evening.do(entrants.enter, [Newcomer([member(MISSPELT)])], evening.rng, present=False)
    evening.draw()
    book(evening, 1)
    evening.do(progress.finish)
    assert "The two are joined" in text(join(phone, MISSPELT, RIGHT))
    evening.do(progress.reopen)
    with pytest.raises(Objection, match="already_entered"):
        evening.do(entrants.check_in, 3)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_join_waits_for_an_entry_that_is_being_stored():
    evening, record = entered(RIGHT, "Zoe Re"), member(MISSPELT)
    pair = [Person.objects.get(pk=pk) for pk in (record, member(RIGHT))]

    def join_them():
        with closing(connection):
            joining.join(*pair)

    with ThreadPoolExecutor() as pool:
        with transaction.atomic():
            evening.do(entrants.enter, [Newcomer([record])], evening.rng)
            joined = pool.submit(join_them)
            wait([joined], timeout=0.5)
        with pytest.raises(ValidationError, match="Both are entered"):
            joined.result()


def test_an_erasure_takes_every_joined_name_and_finds_the_mentions_of_each(phone):
    seasons.create("Memorial Nicolò")
    records = [member(MISSPELT), member(RIGHT)]
    stale = page(phone, "erase", RIGHT), page(phone, "erase", MISSPELT)
    join(phone, MISSPELT, RIGHT)
    assert all("nothing was" in text(press(phone, one)) for one in stale)
    asked = page(phone, "erase", RIGHT)
    assert "<mark>Nicolò</mark>" in asked.text
    press(phone, asked)
    assert (
        list(Person.objects.filter(pk__in=records).values_list("name", "erased"))
        == [("", True)] * 2
    )


def restore(backup):
    call_command("restore", str(backup), "--replace", stdout=StringIO())


@pytest.mark.django_db(transaction=True)
def test_the_erasure_of_joined_records_outlasts_a_backup_from_before_the_join(no_server, phone):
    records = [member(MISSPELT), member(RIGHT)]
    backup = automatic.as_precaution("before-restore")
    join(phone, MISSPELT, RIGHT)
    press(phone, page(phone, "erase", RIGHT))
    restore(backup)
    assert set(Person.objects.filter(pk__in=records).values_list("name", flat=True)) == {""}


@pytest.mark.django_db(transaction=True)
def test_a_restore_does_not_join_anybody_to_a_member_erased_since(no_server, phone):
    record, erased = member(MISSPELT), member(RIGHT)
    join(phone, MISSPELT, RIGHT)
    backup = automatic.as_precaution("before-restore")
    part(phone, RIGHT)
    press(phone, page(phone, "erase", RIGHT))
    restore(backup)
    assert names_of([record, erased]) == {record: MISSPELT, erased: "(erased)"}
