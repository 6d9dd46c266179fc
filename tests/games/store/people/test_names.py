"""Accepting, shortening and looking up names and notes."""

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from games.store.people import names, notes
from games.store.people.models import Person


def test_a_name_is_stored_composed_on_one_line_with_nothing_invisible():
    assert names.clean_name(" Nicolo\u0300\n\u202e Bas\x00si\ud800 ") == "Nicolò Bassi"


@pytest.mark.parametrize(("text", "cause"), [(" \u200b", "Enter a name"), ("a" * 61, "60")])
def test_an_empty_or_endless_name_is_refused(text, cause):
    with pytest.raises(ValidationError, match=cause):
        names.clean_name(text)


@pytest.mark.parametrize(
    ("full_name", "surname"),
    [
        ("Pia", "Pia"),
        ("Pia Maria Re", "Re"),
        ("Pio Di Marco", "Di Marco"),
        ("Luc de la Tour", "de la Tour"),
        ("Rita Dell'Orto", "Dell'Orto"),
        ("Mario Rossi (Bar Sport)", "Rossi"),
        ("Mario Rossi jr.", "Rossi"),
        ("Pia R.", "Pia R."),
    ],
)
def test_surname(full_name, surname):
    assert names.surname(full_name) == surname


@pytest.mark.parametrize(
    ("full_names", "short"),
    [
        (["Pia Re", "Luc Roy"], ["Re", "Roy"]),
        (["Pia Re", "Ugo Re", "Luc Roy"], ["P. Re", "U. Re", "Roy"]),
        (["Pia Re", "Pio Re", "Ugo Re"], ["Pia Re", "Pio Re", "U. Re"]),
        (["Pia Re", "Pia Re"], ["Pia Re 1", "Pia Re 2"]),
    ],
)
def test_short_names_are_lengthened_only_as_far_as_needed(full_names, short):
    assert names.short_names(full_names) == short


@given(st.lists(st.sampled_from(["Re", "re", "Re 1", "P. Re", "Pia Re", "Pio Re", "Pia Re 2"])))
def test_short_names_are_always_distinct(full_names):
    assert len(set(names.short_names(full_names))) == len(full_names)


def test_names_are_looked_up_in_one_query(db, django_assert_num_queries):
    here, gone = Person.objects.create(name="Pia Re"), Person.objects.create(erased=True)
    with django_assert_num_queries(1):
        assert names.names_of([here.pk, gone.pk]) == {here.pk: "Pia Re", gone.pk: "(erased)"}


def test_a_note_keeps_what_any_database_can_store(db):
    note = notes.keep("<b>late</b>\x00\ud800")
    assert notes.texts([note]) == {note: "<b>late</b>"}
