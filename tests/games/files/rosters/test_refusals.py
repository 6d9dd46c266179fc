"""What cannot be read gets its line and its cause, and nothing else is ever raised."""

import tracemalloc
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.files.rosters.roster import LARGEST_FILE, UnreadableListError
from games.store.people.names import clean_name
from scoring.tournament.plan import MOST_ENTRANTS
from tests.games.files.rosters.lists import PAIRS, names, read, workbook

TABLE = [["Player 1", "Player 2"], *PAIRS]
SHEET = "xl/worksheets/sheet1.xml"


def refusal(content, size=None):
    with pytest.raises(UnreadableListError) as caught:
        read(content, size)
    return caught.value


def with_part(name, change):
    original, file = ZipFile(BytesIO(workbook(list=TABLE))), BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as changed:
        for part in original.namelist():
            content = original.read(part)
            changed.writestr(part, change(content) if part == name else content)
    return file.getvalue()


def understated(content):
    """The same workbook, with a directory which says that the sheet unpacks to 100 bytes."""
    size_field = content.rindex(SHEET.encode()) - 22
    return content[:size_field] + (100).to_bytes(4, "little") + content[size_field + 4 :]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Player 1,Player 2\n\nLuc Roy,Pia Re\nEva Bo,", 4, "partner of “Eva Bo” is missing"),
        ("Player 1;Player 2\n;Eva Bo", 2, "partner of “Eva Bo” is missing"),
        ("Player 1;Player 2\nEva Bo;n/a", 2, "partner of “Eva Bo” is missing"),
        ('Player 1,Player 2,Notes\nA Bo,B Bo,"x\n\ny"\nEva Bo,?', 5, "partner of “Eva Bo”"),
        ("Eva Bo\nLuc Roy - Pia Re\nIda Bo - Max Bo", 1, "partner of “Eva Bo” is missing"),
        ("1. Luc Roy - Pia Re\n2. Eva Bo - cerca compagno", 2, "partner of “Eva Bo” is missing"),
        ("1. Luc Roy - Pia Re\n2. Eva Bo e", 2, "partner of “Eva Bo” is missing"),
        ("Team,Name\nA,Luc Roy\nA,Pia Re\nB,Eva Bo", 4, "partner of “Eva Bo” is missing"),
        ("Team,Player 1,Player 2\nAssi,,", 2, "players of “Assi” are missing"),
        ("Luc Roy, Pia Re, Eva Bo", 1, "more than two names"),
        ("Luc Roy, Pia Re e Eva Bo", 1, "more than two names"),
        ("Player 1,Player 2\nLuc Roy,Pia Re,Eva Bo", 2, "Is “Eva Bo” a player?"),
        ("Player,Friend\nLuc Roy,Pia Re", 2, "Is “Pia Re” a player?"),
        ("Luc Roy\n" * 4 + "Eva Bo - Leo Bo", 5, "list of single players"),
        ("Luc Roy - Pia Re\nEva Bo\nLeo Bo", 2, "partner of “Eva Bo” is missing"),
        ("Roy;Luc\nDi Marco;Pio", 1, "one player or two?"),
        ('Player 1,Player 2\n"Luc Roy,Pia Re\nEva Bo,Leo Bo', 2, "never closed"),
        ("Nicol\ufffd Bassi - Pia Re", 1, "was lost"),
        ("Luc Roy - " + "Re" * 31, 1, "limit is 60 characters"),
        ("\n" + "Luc Roy - Pia Re " * 400, 2, "line is too long"),
        ("Player 1,Player 2", None, "no names"),
        ("", None, "no names"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    refused = refusal(text)
    assert refused.line == line
    assert cause in str(refused)


def test_a_list_of_singles_is_refused_for_a_tournament_of_pairs():
    assert "Line 1: The partner" in str(refusal("Luc Roy\nPia Re", size=2))


def test_two_sheets_with_a_list_are_both_named():
    assert "spring, autumn" in str(refusal(workbook(spring=TABLE, autumn=TABLE)))


@pytest.mark.parametrize(
    "content",
    [
        b"%PDF-1.7\n",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00\x00\x01",
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
        b"{\\rtf1 Luc Roy}",
        workbook(list=TABLE)[:900],
        with_part(SHEET, lambda xml: xml[:-40]),
        with_part(SHEET, lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml),
    ],
    ids=["pdf", "xls", "picture", "rtf", "cut workbook", "cut sheet", "entities"],
)
def test_another_kind_of_file_is_told_which_kinds_work(content):
    assert "XLSX, CSV or text" in str(refusal(content))


def test_the_longest_list_is_read_and_a_longer_one_is_not():
    assert len(names("Luc Roy\n" * MOST_ENTRANTS)) == MOST_ENTRANTS
    assert "limit is 512 entrants" in str(refusal("Luc Roy\n" * (MOST_ENTRANTS + 1)))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"a" * (LARGEST_FILE + 1), "limit is 2 MB"),
        (lambda: b"a\n" * (LARGEST_FILE // 2), "limit is 3000 lines"),
        (lambda: with_part(SHEET, lambda xml: xml + b" " * 30_000_000), "8 MB once unpacked"),
        (lambda: with_part(SHEET, lambda xml: xml + b"<c/>" * 400_000), "too many cells"),
        (lambda: (b"a;" * 150 + b"\n") * 2900, "limit is 64000 characters"),
        (lambda: understated(with_part(SHEET, lambda xml: xml + b" " * 30_000_000)), "cannot"),
    ],
)
def test_a_file_past_a_limit_is_refused_in_little_memory(make, cause):
    content = make()
    tracemalloc.start()
    try:
        assert cause in str(refusal(content))
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_a_row_numbered_in_the_billions_is_not_counted_up_to():
    far_down = with_part(SHEET, lambda xml: xml.replace(b'<row r="4"', b'<row r="9000000000"'))
    assert "limit is 3000 lines" in str(refusal(far_down))


PIECES = [*"\n\n\n\t;,|\"'-/&:()1.=*# \x00\r✅\u0301\ud800", " e ", "Luc Roy", "RE", "Pia", "ok"]
HEADINGS = ["Player 1", "Player 2", "Cognome", "Nome", "Team", "Cognome e nome", "Coppia 1"]


@given(
    st.lists(st.sampled_from(PIECES + HEADINGS), max_size=30).map("".join) | st.binary(),
    st.sampled_from([None, 1, 2]),
)
def test_anything_is_either_refused_or_read_as_entrants_of_one_size(content, size):
    with suppress(UnreadableListError):
        entrants = names(content, size)
        assert {len(entrant) for entrant in entrants} in ([{size}] if size else [{1}, {2}])
        assert all(name == clean_name(name) for entrant in entrants for name in entrant)


@pytest.mark.parametrize("error", ["#REF!", "#DIV/0!"])
def test_a_broken_formula_does_not_cost_its_line(error):
    assert refusal(f"{error},Luc Roy,Pia Re\n2,Eva Bo,Leo Bo").line == 1
