"""Players who enter singly, and reserves. The players are made up."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from games.store.people.models import Person
from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.pages import text

FIVE = "Carla Bo\nDino Re\nElsa Riva\nUgo Sala\nPia Conti"


@pytest.fixture
def desk(evening_of):
    return evening_of(0, pairs_by_lot=True)[1]


def press(desk, page, do, **typed):
    address, fields = button(page, do=do)
    return desk.phone.post(address, fields | typed, follow=True)


def left_over(desk):
    [person] = desk.now.singles
    return Person.objects.get(pk=person)


def test_the_lot_pairs_all_but_the_odd_one_who_then_pairs_with_a_latecomer(desk):
    press(desk, desk.enter(FIVE), "pair")
    odd = left_over(desk)
    assert len(desk.now.entrants) == 2
    assert f"{odd.name} has no partner" in desk.read("desk")
    press(desk, desk.enter(f"{FIVE}\nIvo Marin"), "pair")
    assert (desk.now.singles, odd.pk in desk.now.entrants[3].players) == ((), True)
    assert Person.objects.count() == 6


def test_singles_come_from_a_file_and_are_entered_once(desk):
    for _ in range(2):
        file = SimpleUploadedFile("list.csv", b"Cognome;Nome\nBo;Carla\nRe;Dino\n")
        preview = desk.post("add", do="read", file=file)
        desk.accept(preview)
    assert "Already on the list: Carla Bo" in text(preview)
    assert len(desk.now.singles) == 2


def test_the_odd_one_becomes_a_reserve_and_changes_places_with_a_player(desk):
    press(desk, desk.enter(FIVE), "pair")
    odd, (goes, stays) = left_over(desk), desk.now.entrants[1].players
    listed = press(desk, desk.get("entrant", 1), "reserve", reserve=odd.name)
    assert (f"Reserve: {odd.name}" in text(listed), desk.now.singles) == (True, ())
    assert press(desk, desk.get("entrant", 2), "reserve", reserve=odd.name).status_code == 422
    press(desk, desk.get("entrant", 1), "substitute", leaves=goes)
    assert desk.now.entrants[1].people == (odd.pk, stays, goes)
    press(desk, desk.get("entrant", 1), "reserve", reserve="")
    assert desk.now.entrants[1].reserve is None


def test_an_erased_single_or_reserve_is_named_nowhere(desk):
    press(desk, desk.enter(FIVE), "pair")
    press(desk, desk.get("entrant", 1), "reserve", reserve="Ivo Marin")
    for person in (left_over(desk), Person.objects.get(name="Ivo Marin")):
        address, fields = button(desk.phone.get(reverse("club:erase", args=[person.pk])))
        desk.phone.post(address, fields, follow=True)
        record = desk.phone.get(reverse("hall:paper", args=[desk.id, "tournament.json"]))
        assert person.name not in desk.read("entrants") + record.getvalue().decode()


def test_before_the_lot_no_page_says_that_nobody_has_entered(evening_of):
    _, desk = evening_of(0, pairs_by_lot=True)
    desk.enter("Carla Bo\nDino Re")
    for address in (desk.url("seeds"), reverse("hall:players", args=[desk.id])):
        assert "Players entered so far: 2." in desk.phone.get(address).text
