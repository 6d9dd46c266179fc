"""Lists with no header, as people type them."""

import unicodedata

import pytest

from games.files.rosters.roster import UnreadableListError
from tests.games.files.rosters.lists import PAIRS, PLAYERS, lines, names, read

JOINTS = [" - ", " – ", "—", "/", " / ", " & ", "+", " e ", " et ", " and ", " i ", ",", ";", "\t"]


@pytest.mark.parametrize("joint", JOINTS)
@pytest.mark.parametrize("marker", ["", "{n}. ", "{n})", "{n} - ", "{n}\t", "• ", "- ", "#{n} "])
def test_any_marker_with_any_joint(marker, joint):
    assert names(lines(marker + "{a}" + joint + "{b}")) == PAIRS


@pytest.mark.parametrize(
    "template",
    [
        "{n}\ufe0f\u20e3 *{a}* - {b} ✅",
        "[03/05, 20:31] Zia Pina: {a} e {b}",
        "03/05/26, 20:31 - Zia Pina: {a} e {b}",
        "{a} - {b} 333 123 4567",
        "{a} - {b} (pagato)",
        "{n},{a},{b},10.50,sì,someone@example.org",
        "{a};{b};arriva tardi",
        "Coppia {n}: {a}, {b}",
        "Coppia {n},{a},{b}",
        '"{a}","{b}"',
        "{a}    {b}",
        "\u200e{a}\xa0-\xa0{b}\n",
    ],
)
def test_decoration_is_dropped(template):
    assert names(lines(template)) == PAIRS


@pytest.mark.parametrize(
    "change", [str.upper, str.lower, lambda text: unicodedata.normalize("NFD", text)]
)
def test_letter_case_and_decomposed_accents_read_as_usual(change):
    assert names(change(lines("{a} e {b}").replace("'", "’"))) == PAIRS


@pytest.mark.parametrize(
    ("above", "template", "below"),
    [
        ("Torneo di primavera - coppie iscritte", "{a} - {b}", "Totale: 3 coppie"),
        ("Sabato 3 maggio 2026", "{a}, {b}", ""),
        ("Bar Sport\n", "{a} / {b}", ""),
        ("Giocatore 1 - Giocatore 2", "{a} - {b}", ""),
        (
            "Ciao a tutti, ecco chi viene:\nBar Sport",
            "{n}. {a} - {b}",
            "4.\nCi vediamo lì alle otto",
        ),
        ("Gran Premio Borgo Antico", "{a} - {b}", ""),
        ("Gara sociale", "a) {a} - {b}", ""),
        ("sep=,", "{a},{b}", ""),
        ("```csv", "{a},{b}", "```"),
    ],
)
def test_titles_and_greetings_are_not_entrants(above, template, below):
    assert names(lines(template, above) + below) == PAIRS


def test_a_line_inside_a_numbered_list_is_never_dropped():
    text = "1. Luc Roy - Pia Re\n<Eva> - Leo Bo\n3. Ida Bo - Max Bo\nUgo Re - Lea Re"
    assert len(names(text)) == 4


def test_single_players():
    assert names("Iscritti\n" + lines("{a}\n{b}")) == PLAYERS


def test_a_player_called_tim_is_not_a_header():
    assert names("Tim, Pia Re\nLuc Roy, Eva Bo") == [("Tim", "Pia Re"), ("Luc Roy", "Eva Bo")]


@pytest.mark.parametrize(
    "line", ["Roy, Luc - Re, Pia", "Roy, Luc; Re, Pia", '"Roy, Luc","Re, Pia"', "Luc Roy-Pia Re"]
)
def test_a_comma_or_a_hyphen_is_read_by_its_surroundings(line):
    assert names(line) == [("Luc Roy", "Pia Re")]


def test_capitals_mark_the_surname():
    assert names("FAURE Irène / Pio DI MARCO") == [("Irène Faure", "Pio Di Marco")]


def test_surnames_alone_make_a_pair():
    assert names("Roy - Faure") == [("Roy", "Faure")]


def test_the_tournament_settles_whether_two_words_are_one_player():
    assert names("Roy;Luc", size=1) == [("Luc Roy",)]
    assert names("Roy;Luc", size=2) == [("Roy", "Luc")]


def test_a_team_name_stands_before_a_colon():
    [entrant] = read("1. Re e Assi: Luc Roy e Pia Re").entrants
    assert (entrant.team, entrant.names) == ("Re e Assi", ("Luc Roy", "Pia Re"))


def test_namesakes_are_both_kept():
    assert names("Luc Roy - Luc Roy") == [("Luc Roy", "Luc Roy")]


@pytest.mark.parametrize("name", ["Mario Rossi (1954)", "Pia Gara", "Player 1a"])
def test_a_name_is_not_mistaken_for_a_title(name):
    assert names(f"{name}\nLuc Roy") == [(name,), ("Luc Roy",)]


@pytest.mark.parametrize(
    "title", ["", "Polisportiva Aurora 1985\n", "Bar Sport - San Rocco 2026\n"]
)
@pytest.mark.parametrize("partner", ["Mario Rossi 1962", "Pia Re"])
def test_a_year_of_birth_does_not_make_a_pair_a_title(title, partner):
    text = f"{title}Mario Rossi 1950 / {partner}\nLuc Roy / Eva Bo"
    assert names(text) == [("Mario Rossi 1950", partner), ("Luc Roy", "Eva Bo")]


@pytest.mark.parametrize("title", ["", "Polisportiva Aurora 1985\n", "Giocatore\n"])
def test_nor_a_single_player(title):
    players = ["Mario Rossi 1950", "Luc Roy", "Mario Rossi 2004", "Pia Re 1948"]
    assert names(title + "\n".join(players)) == [(name,) for name in players]


@pytest.mark.parametrize(
    "card", ["(tessera A123)", "tess. A123", "(tessera n. A123)", "card A123", "(iskaznica A123)"]
)
def test_a_card_number_beside_a_name_does_not_become_part_of_it(card):
    first, _second = read(f"Anna Rossi - Bruno Conti {card}\nEva Bo - Leo Sala").entrants
    assert [(name, own.card_number) for name, own in first.players] == [
        ("Anna Rossi", ""),
        ("Bruno Conti", "A123"),
    ]


def test_a_surname_and_a_year_of_birth_are_no_card():
    assert names("1. Eva Bo - Leo Sala\n2. Anna Card 1950 - Ugo Neri")[1][0] == "Anna Card 1950"


@pytest.mark.parametrize("heading", ["", "Coppia\n"])
def test_a_list_of_hyphenated_surnames_is_of_pairs_where_pairs_play(heading):
    typed = f"{heading}De Rosa-Manca\nRoy-Faure"
    pairs, singles = ([one.names for one in read(typed, size).entrants] for size in (2, 1))
    assert pairs == [("De Rosa", "Manca"), ("Roy", "Faure")]
    assert singles == [("De Rosa-Manca",), ("Roy-Faure",)]


@pytest.mark.parametrize("typed", ["Jean-Luc Roy\nAnne-Marie Re", "Luc Bo - Pia Re\nRoy-Faure"])
def test_a_double_name_is_not_taken_for_a_pair(typed):
    with pytest.raises(UnreadableListError, match="The partner of"):
        read(typed, 2)
