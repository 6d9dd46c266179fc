"""Erasing a member's name."""

import pytest
from django.urls import reverse

from games.access import keys
from games.access.models import Key
from games.access.roles import Role
from games.people import mentions, names, notes
from games.people.models import Person
from tests.games.access.phones import organiser


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Nicolò Bassi", "NICOLO BASSI revoked; Bassi Nicolò agrees", "[…] revoked; […] agrees"),
        ("Nicolò Bassi", "bassi's card, says Nicolò", "[…]'s card, says […]"),
        ("Nicolò Bassi", "Roy-Bassi, Bassi2026", "Roy-[…], […]2026"),
        ("Nicolò Bassi", "Bassini, i ribassi", "Bassini, i ribassi"),
        ("Nicolò Bassi", "Eva Bassi and N. Bassi", "Eva Bassi and N. […]"),
        ("Rita Dell'Orto", "Dell’Orto, dellorto", "[…], […]"),
        ("Pio Di Marco", "il tre di coppe di Di Marco", "il tre di coppe di […]"),
        ("Pio Della Valle", "della partita", "della partita"),
        ("Đuro Šarić", "Straße: Duro Saric!", "Straße: […]!"),
        ("Eva Roy", "Eva led, Roy followed", "Eva led, […] followed"),
        ("Mario Rossi (Bar Sport)", "Mario Rossi at the bar", "[…] at the bar"),
        ("Rossi Mario", "Rossi and Mario", "[…] and […]"),
        ("🂡", "🂡 led", "[…] led"),
    ],
)
def test_a_name_is_taken_out_of_a_text(name, text, left):
    assert mentions.remover(name, ["Eva Bassi", "Luc Roy"])(text) == left


def test_a_namesake_does_not_shield_the_name():
    assert mentions.remover("Mario Rossi", ["Mario Rossi"])("Mario Rossi led") == "[…] led"


@pytest.fixture
def member(db):
    return Person.objects.create(name="Nicolò Bassi", member=True)


def test_erasure_reaches_friendly_games_notes_and_key_labels(member):
    guest = Person.objects.create(name="bassi nicolo")
    sister = Person.objects.create(name="Eva Bassi", member=True)
    team = notes.keep("I due Bassi")
    keys.mint(keys.CLUB, Role.REFEREE, "Nicolò")
    phone, page = organiser(), reverse("people:erase", args=[member.pk])

    phone.post(page)

    assert names.names_of([member.pk, guest.pk, sister.pk]) == {
        member.pk: "(erased)",
        guest.pk: "(erased)",
        sister.pk: "Eva Bassi",
    }
    assert list(Person.objects.exclude(name="")) == [sister]
    assert notes.texts([team]) == {team: "I due […]"}
    assert Key.objects.get(role=Role.REFEREE).label == "[…]"
    assert phone.get(page).status_code == 404


def test_the_page_shows_what_would_change_and_changes_nothing(member):
    reason = notes.keep("Bassi revoked")
    page = organiser().get(reverse("people:erase", args=[member.pk]))
    assert "[…] revoked" in page.text
    assert "Backups made before now keep the name" in page.text
    assert notes.texts([reason]) == {reason: "Bassi revoked"}
