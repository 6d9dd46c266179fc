"""Each form of a scorecard, fetched from its route and read back."""

import json
import re
from io import BytesIO
from uuid import uuid4

import pytest
from django.test import Client
from openpyxl import load_workbook

from games.files.formats import pdf
from games.reports.games.refereed import referee
from scoring.record import read_record
from tests.games.files.games import AWKWARD, EVENTFUL, NAPOLETANA, Played, hand, trick
from tests.games.files.readers import csv_rows, pages, sheets, squeezed
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db

AS_TEXT = {
    "pdf": lambda file: " ".join(pages(file)),
    "xlsx": lambda file: " ".join(
        str(cell) for rows in sheets(file).values() for row in rows for cell in row
    ),
    "csv": lambda file: " ".join(cell for row in csv_rows(file) for cell in row),
    "txt": bytes.decode,
    "json": lambda file: " ".join(json.loads(file)["players"]) + file.decode(),
}


def test_the_pdf_has_the_whole_game_on_its_first_page_and_the_tricks_after():
    game = Played(*EVENTFUL)
    first, second = pages(game.file("pdf"))
    state = game.state
    for expected in (*state["players"], state["verdict"], state["claims"][0]["text"]):
        assert squeezed(expected) in squeezed(first)
    assert "1Gallo774+napoletana37" in squeezed(first)
    assert "2Rossi10+ruling21918" in squeezed(first)
    assert state["head"] in first
    assert re.search(r"Wrong side.*Referee · \d{4}-\d\d-\d\d \d\d:\d\d", first)
    assert "ace of coins" in second


def test_a_long_game_to_41_still_fits_one_page():
    entries = [hand(6, 5), NAPOLETANA, hand(7, 4), hand(5, 6)] * 2 + [hand(6, 5)]
    game = Played(*entries, rules="club41")
    assert game.state["status"] == "finished"
    assert len(pages(game.file("pdf"))) == 1


def test_the_workbook_has_the_states_numbers_as_numbers():
    game = Played(*EVENTFUL)
    _, *rows = sheets(game.file("xlsx"))["Hands"]
    running = [[round(3 * row[5]), round(3 * row[9])] for row in rows]
    assert running == [played["running_thirds"] for played in game.state["hands"]]
    assert rows[0][:10] == [1, "Gallo", 7, 0, 0, 7, 4, 3, 0, 7]


def test_the_workbook_shows_thirds_as_fractions_under_frozen_headers():
    sheet = load_workbook(BytesIO(Played(*EVENTFUL).file("xlsx")))["Hands"]
    assert (sheet.freeze_panes, sheet["F4"].number_format) == ("A2", "# ?/3")
    assert sheet.column_dimensions["K"].width > sheet.column_dimensions["A"].width


def test_the_csv_depends_on_no_languages_separator_or_decimal_mark():
    file = Played(*EVENTFUL).file("csv")
    assert file.startswith(b"\xff\xfe")
    rows = csv_rows(file)
    assert rows[1][:10] == ["1", "Gallo", "7", "0", "0", "7", "4", "3", "0", "7"]
    assert rows[3][5] == "21⅓"


@pytest.mark.parametrize("name", ["=1+1", "+39", "-2", "@SUM(A1)", "＝1+1", "3-2", "007"])
def test_a_csv_keeps_as_text_a_name_that_excel_would_work_out(name):
    cells = [cell for row in csv_rows(Played(players=[name, "Neri"]).file("csv")) for cell in row]
    assert f"\u200b{name}" in cells
    assert not any(cell.startswith(name) for cell in cells)


@pytest.mark.parametrize("extension", AS_TEXT)
def test_every_name_reads_the_same_in_every_form(extension):
    text = AS_TEXT[extension](Played(hand(7, 4), players=AWKWARD).file(extension))
    assert [name for name in AWKWARD if squeezed(name) not in squeezed(text)] == []
    assert "could not be printed" not in text


def test_the_pdf_warns_of_a_name_that_it_cannot_print():
    (page,) = pages(Played(players=["Иван", "王小明"]).file("pdf"))
    assert "Иван" in page
    assert "A name could not be printed in full: Seat 2." in page


def test_the_letters_that_are_never_checked_can_all_be_printed():
    assert pdf.has_glyphs("".join(pdf.KNOWN_LETTERS | pdf.KNOWN_SIGNS))


def test_the_record_replays_to_the_same_state():
    game = Played(*EVENTFUL)
    replayed = referee(read_record(json.loads(game.file("json")))).state()
    assert replayed.pop("refused") == []
    assert replayed == {field: game.state[field] for field in replayed}


@pytest.mark.parametrize("extension", AS_TEXT)
def test_without_a_key_a_reader_sees_nothing_of_the_open_hand(extension):
    game = Played(hand(7, 4), NAPOLETANA, trick("3D AD KD 4D"))
    open_hand = re.compile('cups|coins|"AD"|"napoletana"')
    assert open_hand.search(AS_TEXT[extension](game.file(extension)))
    assert not open_hand.search(AS_TEXT[extension](game.file(extension, Client())))


@pytest.mark.parametrize("accept", ["application/pdf", "text/html", "image/png", "", "nonsense"])
def test_any_accept_header_gets_the_file_or_an_error_in_json(accept):
    client, path = Client(headers={"Accept": accept}), Played().path
    assert client.get(f"{path}/scorecard.txt")["Content-Type"] == "text/plain; charset=utf-8"
    for missing in (f"{path}/scorecard.doc", f"/api/v1/games/{uuid4()}/scorecard.pdf"):
        response = client.get(missing)
        assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_a_files_name_is_plain_whatever_the_players_are_called():
    game = Played(players=['Đuro"; x=', "../Šimić"])
    disposition = game.referee.get(f"{game.path}/scorecard.xlsx")["Content-Disposition"]
    assert disposition == 'attachment; filename="scorecard-duro-x-simic.xlsx"'


def test_a_tournaments_scorecard_says_where_it_was_played(client):
    evening = Evening()
    match = evening.draw()[1]
    text = client.get(f"/api/v1/games/{evening.game(match).id}/scorecard.txt").content.decode()
    assert text.startswith("Tressette · Friday cup · Round 1 · Table 2 · ")
