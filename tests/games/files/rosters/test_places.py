"""A list of final places."""

import pytest

from games.files.rosters.places import of_a_whole_list
from games.files.rosters.roster import UnreadableListError
from tests.games.files.rosters.lists import PAIRS, read

A, B, C = map(" - ".join, PAIRS)


def places(text):
    listed = of_a_whole_list(read(text, 2, has_places=True).entrants)
    return [(one.place, one.names) for one in listed]


@pytest.mark.parametrize(
    "text",
    [
        f"1. {A}\n2. {B}\n2. {C}",
        f"Classifica\n12 maggio 2025\n1° {A} 45 punti\n2° posto: {B} (40)\n2° ex aequo {C}",
        f"🥇 {A}\n🥈{B}\n= {C}",
        f"1st Gufi: {A}\n2-3. 4 Assi: {B}\n2-3 {C}",
        f"2;{B};40\n1;{A};45\n=2;{C};40",
        f"N.;Pos.;Coppia;Punti\n1;2;{B};4\n2;1°;{A};9\n3;2;{C};4",
        f"Secondi: {B}\nSecondo posto - {C}\nVincitori: {A}",
        f"I° {A}\nII {B}\nII premio: {C}",
        f"1° premio {A}\n2ª coppia classificata {B}\n2° class. {C}",
        f"🏆 {A}\n🥈 2° {B}\n2) a pari merito {C}",
        f"*CLASSIFICA*\n*1° {A}*\n*2.* {B}\n_2._ {C}",
        f"2° posto\n{B}\n{C}\n\nPrimi:\n{A}",
        f"{B} 2°\n{A} (1° posto)\n{C}: 2°",
        f"Pos.;Coppia\nsecondi;{B}\nprimi;{A}\nII;{C}",
        f"Pos.;Coppia\n1.0;{A}\n2.0;{B}\n2,00;{C}",
        f"#,Pair\n1,{A}\nT2,{B}\nT2,{C}",
    ],
)
def test_places_are_read_as_clubs_write_them(text):
    assert places(text) == list(zip([1, 2, 2], PAIRS, strict=True))


def test_with_no_places_the_order_counts():
    assert places(f"{A}\n{B}\n{C}") == list(enumerate(PAIRS, 1))


@pytest.mark.parametrize("name", ["Primo Bassi", "Terzi Ugo", "V. Bassi", "Vi Tran"])
def test_a_name_is_not_taken_for_a_place(name):
    assert places(f"{name} - Eva Neri\n{B}") == [(1, (name, "Eva Neri")), (2, PAIRS[1])]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (f"Pos;Coppia\n1;{A}\nrit.;{B}", "Line 3: “rit.” is not a place"),
        (f"Pos;Coppia\n1;{A}\n;{B}", "Line 3: .* has no place"),
        (f"1. {A}\n2. {B}\nterzi {C}", "Line 3: .* has no place"),
        (f"1;{A}\n2,5;{B}", "Line 2: “2,5” is not a place"),
        (f"0. {A}", "Line 1: “0.” is not a place"),
        (f"45;{A}\n40;{B}", "Line 2: The best place is 40"),
        (f"Coppia;Esito\n{A};2\n{B};1", "Which column holds the places"),
    ],
)
def test_an_unreadable_place_gets_its_line_and_cause(text, refusal):
    with pytest.raises(UnreadableListError, match=refusal):
        places(text)


def test_a_place_over_its_names_is_not_said_to_be_left_out():
    assert read(f"1° posto\n{A}\n2° posto\n{B}", 2, has_places=True).skipped == []
