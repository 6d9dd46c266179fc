"""The preview shows what becomes of every word, and asks who a name may be."""

import re
from html import unescape

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.store.people import members, memberships
from games.store.people.models import Note, Person
from tests.games.pages.desk.pages import FormValues, Organiser, text
from tests.games.store.tournaments.evening import Evening

HEADINGS = ["", "Torneo 2026", "N.;Coppia;Quota", "Squadra;Socio 1;Socio 2;Circolo;Tessera"]
STARTS = ["", "1. ", "4 ", "Coppia 3: ", "4 Assi: ", "1911;", "A-Team;", "[1/2, 20:31] Zia: "]
NAMES = ["Luc Roy", "FAURE Irène", "de rosa, pia", "Eva Bo (pagato)", "Ugo Manca 333 123 4567"]
JOINTS = [" - ", " e ", ";", " / "]
ENDS = ["", ";arriva tardi", ";Bar Nord;77", " ok", ";;10,50", "\nBye", "\n9."]
LINES = st.tuples(*map(st.sampled_from, (STARTS, NAMES, JOINTS, ["Partner{}x Neri"], ENDS)))


def words(*texts):
    return set(re.findall(r"[^\W_]+", unescape(" ".join(texts)).casefold()))


def stored_words():
    people = Person.objects.values_list("name", "club", "card_number")
    return words(*map(" ".join, people), *Note.objects.values_list("text", flat=True))


@pytest.fixture
def organiser(db):
    return Organiser(Evening(0).id)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(heading=st.sampled_from(HEADINGS), lines=st.lists(LINES, min_size=1, max_size=3))
def test_every_typed_word_is_stored_or_shown_struck_out(organiser, heading, lines):
    body = ("".join(line).format("abc"[index]) for index, line in enumerate(lines))
    typed = "\n".join([heading, *body])
    with transaction.atomic():
        preview = organiser.preview(typed)
        if 'name="list"' in preview.text:
            asked = dict.fromkeys(re.findall(r'"radio" name="(who-[^"]+)"', preview.text), "new")
            fields = FormValues(preview, "list").values | asked
            organiser.phone.post(organiser.url("add"), {"do": "enter", **fields})
            struck = words(*re.findall(r"<del>(.*?)</del>", preview.text, re.DOTALL))
            assert organiser.now.entrants
            assert words(typed) - {"e"} <= stored_words() | struck
        transaction.set_rollback(True)


@pytest.mark.parametrize(
    ("typed", "struck"),
    [
        ("1. Luc Roy e Tea Re\n2. Eva Bo e Ugo Manca", []),
        ("17;Luc Roy;Tea Re\n18;Eva Bo;Ugo Manca", []),
        ("1. Luc Roy e Tea Re (pagato)\n2. Eva Bo e Ugo Manca", ["pagato"]),
        ("4 Luc Roy e Tea Re\nEva Bo e Ugo Manca", ["4"]),
    ],
)
def test_the_numbering_and_the_word_between_partners_are_not_struck_out(organiser, typed, struck):
    assert re.findall(r"<del>(.*?)</del>", organiser.preview(typed).text) == struck


def test_a_team_is_struck_out_where_pairs_are_drawn_by_lot(organiser):
    organiser.id = Evening(0, pairs_by_lot=True).id
    assert "<del>Gufi</del>" in organiser.preview("Gufi: Luc Roy").text


def test_a_members_own_spelling_shows_beside_the_typed_one(organiser):
    Person.objects.create(name="Nicolò Bassi", member=True)
    assert "<del>Nicolo Bassi</del> Nicolò Bassi" in organiser.preview("Nicolo Bassi - Pia Re").text


@pytest.mark.parametrize(
    ("member", "typed"),
    [
        ("Pio De Rosa", "Pio Derosa"),
        ("Pio De Rosa", "Derosa Pio"),
        ("Pio Derosa", "Pio De Rosa"),
        ("Zoe D'Elia", "Zoe Delia"),
        ("Anna Rita Bo", "Annarita Bo"),
        ("Pio De Rosa", "Derosa"),
        ("Pio De Rosa", "P. De Rosa"),
        ("De Rosa", "Pio De Rosa"),
    ],
)
def test_a_name_that_may_be_a_members_is_asked_about(organiser, member, typed):
    Person.objects.create(name=member, member=True)
    assert f"Which {typed} is this?" in text(organiser.preview(f"{typed} - Tea Re"))


def test_a_renamed_members_earlier_name_is_asked_about(organiser):
    members.rename(Person.objects.create(name="Zoe Faure", member=True), "Zoe Roy")
    assert "Zoe Roy, member no." in text(organiser.preview("Zoe Faure - Tea Re"))


def test_a_reserve_whose_name_may_be_a_members_is_asked_about(organiser):
    Person.objects.create(name="Pio De Rosa", member=True)
    organiser.enter("Luc Roy - Tea Re")
    asked = organiser.post("entrant", 1, do="reserve", reserve="Pio Derosa")
    assert "Which Pio Derosa is this?" in text(asked)


def with_card(name, number):
    return f"Socio 1;Tessera;Circolo;Socio 2;Tessera;Circolo\n{name};{number};Nord;Tea Re;;"


def test_a_list_brings_clubs_and_cards_and_an_empty_cell_takes_none_away(organiser):
    tea = Person.objects.create(name="Tea Re", member=True, club="Sud", card_number="5")
    organiser.enter(with_card("Luc Roy", "011"))
    [luc, _tea] = organiser.now.entrants[1].players
    assert memberships.of([luc, tea.pk]) == {luc: ("Nord", "011"), tea.pk: ("Sud", "5")}


def test_a_card_number_tells_namesakes_apart(organiser):
    Person.objects.create(name="Luc Roy", member=True, card_number="10")
    second = Person.objects.create(name="Luc Roy", member=True, card_number="011")
    organiser.enter(with_card("Luc Roy", "11"))
    assert organiser.now.entrants[1].players[0] == second.pk


@pytest.mark.parametrize(
    ("name", "number", "why"),
    [("Luc Roy", "12", "has another card number"), ("Lucien Leroy", "11", "has this card number")],
)
def test_a_card_that_disagrees_with_the_name_is_asked_about(organiser, name, number, why):
    Person.objects.create(name="Luc Roy", member=True, card_number="11")
    assert why in text(organiser.preview(with_card(name, number)))
