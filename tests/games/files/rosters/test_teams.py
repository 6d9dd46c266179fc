"""A team's name is kept as typed, and is never taken for a player."""

import pytest

from games.files.rosters.roster import UnreadableListError
from tests.games.files.rosters.lists import PAIRS, lines, names, read

TEAMS = ["7 Bello", "Squadra B", "B-Team", "1904", "1° Maggio", "3-7", "#1 Fans", "Team 7"]
TEAMS += ["I Soci", "Pane, amore", "Totale Assi", "A/B", "Re e Fante"]


def teams(text):
    return [entrant.team for entrant in read(text).entrants]


@pytest.mark.parametrize("team", TEAMS)
@pytest.mark.parametrize(
    "template",
    [
        "Gufi: Eva Bo - Leo Bo\n{}: Luc Roy - Pia Re",
        "1. Gufi: Eva Bo - Leo Bo\n2. {}: Luc Roy - Pia Re",
        "1 Gufi: Eva Bo - Leo Bo\n2 {}: Luc Roy - Pia Re",
        "Squadra;Giocatore 1;Giocatore 2\nGufi;Eva Bo;Leo Bo\n{};Luc Roy;Pia Re",
    ],
)
def test_a_team_is_called_what_was_typed(template, team):
    assert teams(template.format(team)) == ["Gufi", team]


@pytest.mark.parametrize(
    "text", [lines("{n}: {a} - {b}"), lines("{n};{a};{b}", "Coppia;Giocatore 1;Giocatore 2")]
)
def test_numbers_that_count_the_lines_are_no_teams(text):
    assert teams(text) == ["", "", ""]


@pytest.mark.parametrize(
    ("heading", "template"),
    [
        ("N.;Nom;Composition", "{n};As {n};{a} / {b}"),
        ("Name,Who", "As {n},{a} & {b}"),
        ("Ime;Par", "As {n};{a}, {b}"),
        ("Coppia;Squadra", "{a} - {b};As {n}"),
    ],
)
def test_a_name_beside_a_column_of_pairs_is_the_teams(heading, template):
    text = lines(template, heading)
    assert (names(text), teams(text)) == (PAIRS, ["As 1", "As 2", "As 3"])


def test_a_team_that_reads_like_a_heading_does_not_cost_its_players():
    text = "Squadra A;Luc Roy;Pia Re\nGufi;Eva Bo;Leo Bo"
    with pytest.raises(UnreadableListError, match="Line 1"):
        names(text)
    assert len(names(text, columns=((0, "team"),))) == 2
