"""The same names in every encoding that a club's computer may save."""

import pytest

from tests.games.files.rosters.lists import PAIRS, lines, names


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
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
        ("cp850", ("Nicolò Bassi", "Irène Faure")),
    ],
)
def test_an_old_encoding_is_known_by_its_letters(encoding, pair):
    assert names(";".join(pair).encode(encoding)) == [pair]


def test_a_list_in_two_encodings():
    first, *others = lines("{a};{b}").splitlines(keepends=True)
    assert names(first.encode("cp1252") + "".join(others).encode()) == PAIRS


def test_text_that_was_encoded_twice():
    assert names(lines("{a};{b}").encode().decode("cp1252").encode()) == PAIRS
