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


@pytest.mark.parametrize(
    "text", ["N.;Paire\n1;Roy, Faure", 'Pair,Paid\n"Roy, Faure",yes', "Coppia\nRoy, Faure"]
)
def test_under_the_heading_of_a_pair_a_comma_parts_two_surnames(text):
    assert names(text) == [("Roy", "Faure")]


def test_under_players_a_comma_is_asked_about_unless_a_first_name_follows():
    assert names("N.;Joueurs\n1;Roy, Luc") == [("Luc Roy",)]
    with pytest.raises(UnreadableListError, match="one player or two"):
        names("N.;Joueurs\n1;Roy, Faure")
    assert names("N.;Joueurs\n1;Roy, Faure", columns=((1, "pair"),)) == [("Roy", "Faure")]


@pytest.mark.parametrize("bye", ["Bye", "4. BYE", "(riposo)", "Exempt", "Coppia fantasma"])
@pytest.mark.parametrize("heading", ["", "Player,Paid\n"])
def test_a_bye_is_no_player(heading, bye):
    assert names(f"{heading}Luc Roy\nTom Bye\n{bye}") == [("Luc Roy",), ("Tom Bye",)]


@pytest.mark.parametrize(
    "text", ["Nome;Cognome\nZoe;Paolo", "Nom,Prénom\nPaolo,Zoe", "Nome e cognome\nZoe Paolo"]
)
def test_headings_settle_the_order_of_a_name(text):
    assert names(text) == [("Zoe Paolo",)]


def test_a_note_that_stands_apart_is_no_player():
    assert names(lines("{n},{a},{b},,").replace("Žužul,,", "Žužul,,Bar Nord")) == PAIRS
    with pytest.raises(UnreadableListError, match="Line 2: The partner"):
        names(lines("{n},{a},{b},,").replace("Ante Žužul,,", ",,Bar Nord"))


@pytest.mark.parametrize("gap", [",", ";", "\t", "   "])
@pytest.mark.parametrize("columns", [((2, "nothing"),), ((0, "player"), (1, "player"))])
def test_choosing_columns_works_however_they_are_parted(gap, columns):
    text = lines(gap.join(["{a}", "{b}", "Bar Nord"]))
    with pytest.raises(UnreadableListError, match="say what its columns hold"):
        names(text)
    assert names(text, columns=columns) == PAIRS


def test_a_line_break_in_a_workbooks_cell_is_a_space():
    sheet = [["Player 1", "Player 2"], ["Luc_x000D_\nRoy", "Pia Re_x000D_\n"]]
    assert names(workbook(list=sheet)) == [("Luc Roy", "Pia Re")]
