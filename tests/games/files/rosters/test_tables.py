"""Lists with a header."""

import pytest

from tests.games.files.rosters.lists import PAIRS, lines, names, read, workbook


@pytest.mark.parametrize(
    ("heading", "template"),
    [
        ("Player 1,Player 2", "{a},{b}"),
        ("GIOCATORE1;GIOCATORE2", "{a};{b};;"),
        ("1er joueur\t2ème joueur", "{a}\t{b}"),
        ("Igrač A|Igrač B", "{a}|{b}"),
        ("| G1 | G2 |\n|---|---|", "| {a} | {b} |"),
        ("Player 1      Player 2", "{a}    {b}"),
        ("sep=;\nNome;Compagno", "{a};{b}"),
        ("player_2,player_1", "{b},{a}"),
        ('"Ime i prezime","Partner"', '"{a}", "{b}"'),
        ("Coppie, 3 maggio\nSala grande\n;;\n;Socio 1;Socio 2", ";{a};{b}\n;;"),
        ("N.;Giocatore 1;Tel. giocatore 1;Giocatore 2;Circolo", "{n};{a};333 12;{b};Bar Sport"),
        ("Player 1 (name),Player 2 (name),Notes", '{a},{b},"late,\nby train"'),
        ("N.;Coppia;Quota", "{n};{a} / {b};10,50"),
        ("Joueurs,Payé", "{a} et {b},oui"),
        ("Coppia;Nome 1;Nome 2", "{n};{a};{b}"),
        ("Coppia;Giocatore", "{n};{a}\n;{b}"),
        ("Team,Name", "Team {n},{a}\nTeam {n},{b}"),
        ("Player 1,Player 2,Player 3", "{a},{b},"),
        ("Player 1,Player 2", "{a};{b}"),
        ("Player 1,Player 2", "{a},{b}\nplayer 1,player 2"),
    ],
)
def test_every_shape_of_table_reads_the_same(heading, template):
    assert names(lines(template, heading)) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "Cognome;Nome\nDi Marco;Pio",
        "Nome;Cognome\nPio;DI MARCO",
        "Nom,Prénom\nDi Marco,Pio",
        "Prénom,Nom de famille\nPio,Di Marco",
        "Prezime\tIme\nDi Marco\tPio",
        "LastName,First name,Club\nDi Marco,Pio,Bar Sport",
        "Name,Surname\npio,di marco",
        "Cognome e nome\nDi Marco Pio",
        "N.;Nom et prénom\n1;DI MARCO Pio",
        "Prezime i ime\nDi Marco, Pio",
        'Player,Paid\n"Di Marco, Pio",yes',
        "Nome e cognome\nPio Di Marco",
    ],
)
def test_a_name_in_two_halves_is_put_together(text):
    assert names(text) == [("Pio Di Marco",)]


@pytest.mark.parametrize(
    "heading",
    [
        "Cognome 1;Nome 1;Cognome 2;Nome 2",
        "Joueur 1;;Joueur 2;\nNom;Prénom;Nom;Prénom",
        "Surname;First name;Partner's surname;Partner's first name",
    ],
)
def test_pairs_in_four_columns(heading):
    assert names(f"{heading}\nRoy;Luc;Faure;Irène") == [("Luc Roy", "Irène Faure")]


@pytest.mark.parametrize("heading", ["Team name", "Squadra", "Nom de l'équipe", "Tim", "Nome"])
def test_a_team_keeps_its_name(heading):
    roster = read(f"{heading};Player 1;Player 2\nRe e Assi;Luc Roy;Pia Re\n;Eva Bo;Leo Bo")
    assert [entrant.team for entrant in roster.entrants] == ["Re e Assi", ""]


def test_titles_totals_and_unfilled_rows_are_left_out_and_reported():
    text = lines("{n};{a};{b}", "Festa del borgo\nN;Giocatore 1;Giocatore 2") + "4;;\nTotale;3;3"
    roster = read(text)
    assert [entrant.line for entrant in roster.entrants] == [3, 4, 5]
    assert [row.text for row in roster.skipped] == ["Festa del borgo", "Totale 3 3"]


def test_a_formula_or_a_tag_stays_text():
    assert names("Player 1,Player 2\n=1+1,<b>\n'=2+2,<i>x</i>") == [
        ("=1+1", "<b>"),
        ("=2+2", "<i>x</i>"),
    ]


def test_single_players_are_not_paired_by_their_club_team():
    assert names("Team,Name\nA,Luc Roy\nA,Pia Re", size=1) == [("Luc Roy",), ("Pia Re",)]


def test_a_workbook_is_read_from_the_sheet_that_has_the_list():
    table = [[], [None, "N.", "Joueur 1", "Joueur 2"], *([None, 1, *pair] for pair in PAIRS)]
    assert names(workbook(notes=[["Bring cards"]], hidden=table[:3], list=table, empty=[])) == PAIRS


def test_a_workbook_needs_no_header():
    assert names(workbook(list=[[n, *pair, 10.5, True] for n, pair in enumerate(PAIRS)])) == PAIRS


def test_a_team_called_total_is_not_a_total():
    assert names("Team,Player 1,Player 2\nTotal War,Luc Roy,Pia Re") == [("Luc Roy", "Pia Re")]


@pytest.mark.parametrize(
    "text",
    [
        "Socio 1;Tessera;Circolo;Socio 2;Tessera;Circolo\nLuc Roy;011;Nord;Pia Re;A-12;Nord",
        "Player 1,Player 2,Card 2,Card 1,Club\nLuc Roy,Pia Re,A-12,011,Nord",
        "Paire;Club;N° de licence\nLuc Roy - Pia Re;Nord;011 / A-12",
        "Par;Igrač;Klub;Broj iskaznice\n1;Luc Roy;Nord;011\n1;Pia Re;Nord;A-12",
    ],
)
def test_each_player_has_a_club_and_a_card_number(text):
    [entrant] = read(text).entrants
    assert entrant.players == [("Luc Roy", ("Nord", "011")), ("Pia Re", ("Nord", "A-12"))]


@pytest.mark.parametrize(
    ("heading", "number"),
    [
        ("Tessera FIGS", "011"),
        ("N. tessera F.I.G.S.", "011"),
        ("TESSERA ARCI", "011"),
        ("Licence FFJT", "011"),
        ("Scadenza tessera FIGS", ""),
        ("QUOTA TESSERA", ""),
        ("FIGS", ""),
    ],
)
def test_a_heading_of_card_numbers_may_name_the_federation(heading, number):
    [entrant] = read(f"Socio 1;Socio 2;{heading}\nLuc Roy;Pia Re;011 / 012").entrants
    assert entrant.players[0] == ("Luc Roy", ("", number))


@pytest.mark.parametrize("cells", ["sì;-", "12;"])
def test_a_tick_or_one_number_for_two_is_nobodys_card(cells):
    [entrant] = read(f"Socio 1;Socio 2;Tessera;Circolo\nLuc Roy;Pia Re;{cells}").entrants
    assert entrant.memberships == (("", ""), ("", ""))
