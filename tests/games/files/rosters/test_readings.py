"""Lists that could be read in two ways are read rightly, or asked about."""

import pytest

from games.files.rosters.reader import Choices, Reading
from games.files.rosters.roster import UnreadableListError
from tests.games.files.rosters.lists import PAIRS, lines, names, workbook

OLD = [["Team", "Points"], ["Eva Bo - Leo Bo", 4]]


@pytest.mark.parametrize(
    ("heading", "template"),
    [
        ("Titolare 1,Titolare 2", "{a},{b}"),
        ("N.;Tireur A;Tireur B", "{n};{a};{b}"),
        ("Codice coppia;Squadra;Giocatore", "C{n};;{a}\nC{n};;{b}"),
        ("N.;Joueur", "{n};{a}\n{n};{b}"),
        ("Nom;Joueur;État", "As {n};{a};Présent\nAs {n};{b};Présent"),
        ("Joueurs;;Payé", "{a};{b};oui"),
    ],
)
def test_pairs_are_found_under_any_heading(heading, template):
    assert names(lines(template, heading)) == PAIRS


def test_strangers_are_not_joined_by_an_empty_cell():
    with pytest.raises(UnreadableListError, match="Line 4: The partner"):
        names("Team,Player\nA,Luc Roy\nA,Pia Re\nB,Eva Bo\n,Leo Bo")


def test_the_names_of_teams_are_not_taken_for_players():
    with pytest.raises(UnreadableListError, match="players of “Gufi” are missing"):
        names("Pair no,Team name\n1,Gufi\n1,Gufi")


def test_a_sheet_called_entrants_wins_over_one_with_a_header():
    assert names(workbook(before=OLD, Inscrits=PAIRS)) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "Cognome e nome\nDi Marco Pio (Porto Alto)",
        "Cognome e nome\nDi Marco (Porto Alto) Pio",
        "Cognome e nome\nDI MARCO Pio (Porto Alto)",
        'Player,Paid\n"Di Marco, Pio (Porto Alto)",yes',
        "Nome;Cognome\nPio (Porto Alto);Di Marco",
    ],
)
def test_a_word_in_brackets_stays_at_the_end(text):
    assert names(text) == [("Pio Di Marco (Porto Alto)",)]


def test_common_first_names_show_that_surnames_come_first():
    assert names("Bassi Paolo - De Rosa Maria Pia") == [("Paolo Bassi", "Maria Pia De Rosa")]


@pytest.mark.parametrize(
    ("content", "answer", "first"),
    [
        (workbook(spring=PAIRS, autumn=OLD), {"sheet": "spring"}, PAIRS[0]),
        (lines("{a},{b}", "Capo,Spalla"), {"heading": 1}, PAIRS[0]),
        ("Player;Friend\nRoy;Faure", {"columns": ((1, "player"),)}, ("Roy", "Faure")),
        ("Player;Friend\nRoy;Faure", {"columns": ((1, "nothing"),)}, ("Roy",)),
        ("Roy Luc - Bo Zoe", {"surnames_first": True}, ("Luc Roy", "Zoe Bo")),
    ],
    ids=["sheet", "heading", "partner", "no partner", "order"],
)
def test_an_uncertain_reading_is_a_question_that_one_choice_answers(content, answer, first):
    with pytest.raises(UnreadableListError) as caught:
        names(content)
    assert [caught.value.asks] == list(answer)
    assert Reading(content, Choices(**answer)).roster().entrants[0].names == first
