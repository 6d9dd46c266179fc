"""The same names in every encoding that a club's computer may save."""

import pytest

from games.files.rosters.reader import Choices, Reading
from games.files.rosters.roster import UnreadableListError
from tests.games.files.rosters.lists import PAIRS, lines, names


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_unicode_and_windows_files(encoding, line_end):
    text = lines("{a};{b}", "Joueur 1;Joueur 2").replace("\n", line_end)
    assert names(text.encode(encoding)) == PAIRS


@pytest.mark.parametrize(
    ("encoding", "pair"),
    [
        ("cp1250", ("Đuro Kovačić", "Ana Šarić")),
        ("cp1250", ("Ivan Maček", "Ana Horvat")),
        ("iso8859_2", ("Ante Žužul", "Ana Šarić")),
        ("cp1252", ("Ève Noè", "Irène Faure")),
        ("cp1252", ("Ante Šimun", "Irène Faure")),
        ("cp1252", ("Søren Ibáñez", "Noël Müller")),
        ("mac_roman", ("Nicolò Bassi", "Irène Faure")),
        ("mac_roman", ("René Roy", "Pia Re")),
        ("cp1252", ("Irène Faure", "Pia Re")),
        ("cp850", ("Nicolò Bassi", "Irène Faure")),
    ],
)
def test_an_old_encoding_is_read_rightly_or_asked_about(encoding, pair):
    content = ";".join(pair).encode(encoding)
    try:
        read = names(content)
    except UnreadableListError as question:
        read = question.asks
    assert read in ([pair], "encoding")
    assert Reading(content, Choices(encoding=encoding)).roster().entrants[0].names == pair


def test_a_short_croatian_list_needs_no_question():
    assert names("Ivo Tkač;Ana Maček".encode("cp1250")) == [("Ivo Tkač", "Ana Maček")]


def test_a_list_in_two_encodings_is_asked_about():
    first, *others = lines("{a};{b}").splitlines(keepends=True)
    with pytest.raises(UnreadableListError, match="encoding"):
        names(first.encode("cp1252") + "".join(others).encode())


def test_text_that_was_encoded_twice_is_refused():
    with pytest.raises(UnreadableListError, match="Line 1: A letter"):
        names(lines("{a};{b}").encode().decode("cp1252").encode())
