"""Dates, searches, sheets and papers, as their readers expect them."""

from datetime import date

import pytest
from django.template import Context, Template
from django.utils import translation

from games.files.formats.grids import Grid
from games.files.formats.spreadsheets import delimited
from games.store.people import members
from games.store.people.models import Person


@pytest.mark.parametrize(
    ("language", "written"),
    [("en-GB", "5 January 2027"), ("it", "5 gennaio 2027"), ("hr", "5. siječnja 2027.")],
)
def test_a_date_is_written_as_its_language_does(language, written):
    with translation.override(translation.get_supported_language_variant(language)):
        assert Template("{{ day }}").render(Context({"day": date(2027, 1, 5)})) == written


@pytest.mark.parametrize("typed", ["djuro", "duro", "Đuro"])
def test_a_stroked_d_is_found_however_it_is_typed(db, typed):
    for name in ("Đuro Babić", "Djuro Kos", "Ante Kos"):
        Person.objects.create(name=name, member=True)

    assert [member.name for member in members.search(typed)] == ["Đuro Babić", "Djuro Kos"]


def test_text_with_a_comma_stays_in_its_cell():
    grid = Grid("Standings", ["Name", "Points"], [["Rossi, Anna; Bar Sport", 3]])

    assert '"Rossi, Anna; Bar Sport"\t3' in delimited([grid]).decode("utf-16")
