"""Pictures, text and web pages of made-up players' results."""

import re
from base64 import b64decode
from contextlib import ExitStack
from datetime import date, time
from html import unescape

import pytest

from games.files.sharing import pictures
from games.files.sharing.share_document import ShareDocument, ShareItem, ShareLine, ShareSection
from games.pages.common import export_queue
from games.store.access import club, keys
from games.store.access.roles import Role
from games.store.people.models import Person
from games.store.tournaments import seasons
from scoring.tournament import draws
from scoring.tournament.plan import Format, Session
from tests.games.pages.api.tables import Table
from tests.games.pages.desk.week import WEEK
from tests.games.pages.table.friends import played
from tests.games.store.tournaments.evening import Evening
from tests.scoring.notation import hand, napoletana

pytestmark = pytest.mark.django_db


def share_link(client, page):
    (link,) = re.findall(r'href="(/share/[^"]+)"', client.get(page).text)
    return link


def text_of(client, link):
    page = client.get(link + ("&" if "?" in link else "?") + "form=text").text
    return unescape(re.search(r"readonly>(.*)</textarea>", page, re.DOTALL)[1])


def sizes(response):
    pngs = map(b64decode, re.findall(r'image/png;base64,([^"]+)', response.text))
    return [(int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) for png in pngs]


def a_list_of(count):
    items = [ShareItem(str(place), [ShareLine("Rossi", ["4"])]) for place in range(count)]
    return ShareDocument(
        "Standings", "Friday cup", [ShareSection("Group A", items, notes=["Note"])]
    )


def test_each_page_has_one_share_that_gives_its_own_content(client):
    season = seasons.create("Winter")
    cup = Evening(4, Format.KNOCKOUT, season=season)
    first = cup.play_to_the_end().places[0].entrant
    winners = f"Rossi{first} / Neri{first}"
    expected = {
        f"/t/{cup.id}/": f"Final\n• Table 1 · {winners}: 21 ✓ – ",
        f"/t/{cup.id}/rounds/1": "Semi-finals\n• Table 1 · ",
        f"/t/{cup.id}/standings": f"Final places\n1. {winners} (Anna Rossi{first} / ",
        f"/t/{cup.id}/bracket": f"Final\n• {winners}: 21 ✓ – ",
        f"/t/seasons/{season.pk}": f"1. Anna Rossi{first}: 1 · 4\n",
    }
    for page, words in expected.items():
        assert words in text_of(client, share_link(client, page))


def test_a_draft_is_not_shared_even_by_the_organiser(client):
    evening = Evening(4)
    evening.do(draws.draft, 1, evening.rng)
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.ORGANISER)
    assert "/share/" not in client.get(f"/t/{evening.id}/").text
    for part in ("pairings", "rounds/1", "standings", "bracket"):
        assert client.get(f"/share/t/{evening.id}/{part}").status_code == 404


def test_a_bye_and_a_corrected_score_reach_the_text(client):
    evening = Evening(5)
    match = evening.draw()[0]
    evening.score(match, 21, 15)
    link = f"/share/t/{evening.id}/pairings"
    (bye,) = evening.now.rounds[0].byes
    assert f"Bye: Rossi{bye} / Neri{bye}" in text_of(client, link)
    evening.score(match, 12, 21, reason="misread")
    assert re.search(r"Table 1 · .*: 12 – .*: 21 ✓", text_of(client, link))


def test_groups_are_shared_under_their_own_days(client):
    evening = Evening(6, Format.GROUPS, group_size=3, qualifiers=2, tables=2, schedule=WEEK)
    evening.draw()
    text = text_of(client, f"/share/t/{evening.id}/pairings")
    titles = [
        "Group A · Monday",
        "Group B · Wednesday",
        "Days to come\nKnockout, round 1: Saturday",
    ]
    assert sorted(titles, key=text.index) == titles
    assert text.count("•") == 6


def test_a_leagues_fixtures_begin_with_the_days_still_to_play(client):
    late = (Session(date(2027, 6, 14), time(21, 30), round=2),)
    league = Evening(4, Format.ROUND_ROBIN, first_day=date(2027, 6, 7), schedule=late)
    for match in league.draw():
        league.score(match, 21, 15)
    text = text_of(client, f"/share/t/{league.id}/pairings")
    assert re.findall(r"(?m)^(\d+) June 2027", text) == ["14", "21", "7"]
    assert (text.count("14 June"), text.count("21:30")) == (1, 4)


def test_an_evenings_table_counts_only_that_evening(client):
    league = Evening(4, rounds=2, rounds_an_evening=1)
    league.play_to_the_end()
    text = text_of(client, share_link(client, f"/t/{league.id}/standings?evening=2"))
    assert text.startswith("Evening 2\n")
    assert re.findall(r"\d–\d–\d", text) == ["1–0–0", "1–0–0", "0–0–1", "0–0–1"]
    evenings = client.get(f"/api/v1/tournaments/{league.id}").json()["evenings"]
    assert [row["name"] for row in evenings[1]["rows"]] == re.findall(r"\d\. (.*):", text)


def test_a_scorecard_leaves_out_the_open_hand_even_for_its_table(client):
    table = Table()
    table.play(hand(7, 4), napoletana(0, "D"))
    client.cookies[keys.COOKIE] = table.key
    text = text_of(client, f"/share/games/{table.id}")
    assert "Hand 1 · Anna / Carla: +7 · 7 – Bruno / Dario: +4 · 4" in text
    assert "napoletana" not in text


def test_a_sitting_has_its_tally_and_a_line_for_each_game(client):
    games = played(client, 0, 1, 0)
    text = text_of(client, f"/share/games/{games[0]}/sitting")
    assert "Games won\n• Anna / Carla: 2\n• Bruno / Dario: 1\n" in text
    assert "• Game 2 · Anna / Carla: 0 – Bruno / Dario: 22\n" in text
    assert text.endswith("• Game 4 · Anna / Carla – Bruno / Dario\nTressette · In play\n")


def test_the_web_page_needs_no_other_file_and_names_stay_text(client):
    evening = Evening(2)
    evening.draw()
    Person.objects.filter(name="Anna Rossi1").update(name="Anna </textarea><script>#panic()")
    link = f"/share/t/{evening.id}/pairings"
    file = client.get(link, {"form": "file"})
    assert file["Content-Disposition"].startswith('attachment; filename="pairings-friday-cup')
    assert "&lt;/textarea&gt;&lt;script&gt;#panic()" in file.text
    assert not re.search(r"<script|<link|src=|href=|url\(", file.text)
    assert text_of(client, link).count("</textarea><script>") == 1
    assert len(sizes(client.get(link))) == 1


def test_64_long_names_give_pictures_that_each_fit_a_phone(client):
    evening = Evening(64)
    evening.draw()
    for person in Person.objects.all():
        Person.objects.filter(pk=person.pk).update(name=f"{person.name}-Castelbarco-Visconti")
    found = sizes(client.get(f"/share/t/{evening.id}/standings"))
    assert len(found) > 1
    assert all(width == 900 and height < 2.5 * width for width, height in found)


@pytest.mark.parametrize("count", [0, 1, 21, 22, 64, 512])
def test_cutting_loses_no_line_and_repeats_the_title(count):
    document = a_list_of(count)
    parts = [section for page in pictures.cut(document) for section in page]
    assert [item for part in parts for item in part.items] == document.sections[0].items
    assert [note for part in parts for note in part.notes] == ["Note"]
    assert {part.title for part in parts} == {"Group A"}


def test_the_page_says_when_the_pictures_stop_short(client, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PICTURES", 1)
    evening = Evening(32)
    evening.draw()
    response = client.get(f"/share/t/{evening.id}/standings")
    assert len(sizes(response)) == 1
    assert "only the first part" in response.text


def test_pictures_queue_with_the_pdfs_and_the_text_does_not(client):
    link = f"/share/games/{Table().id}"
    with ExitStack() as crowd:
        for _ in range(export_queue.PUBLIC.places):
            crowd.enter_context(export_queue.PUBLIC._free)
        refused = client.get(link)
        assert (refused.status_code, refused["Retry-After"]) == (429, "2")
        assert "Anna / Carla" in text_of(client, link)


@pytest.mark.parametrize("lengths", [(8, 4, 4, 4, 4), (16, 4, 4), (12, 12, 12), (4, 40, 4), (23,)])
def test_a_section_is_cut_only_if_it_fills_a_picture_and_then_leaves_no_stray_row(lengths):
    sections = [
        ShareSection(str(number), a_list_of(length).sections[0].items)
        for number, length in enumerate(lengths)
    ]
    for page in pictures.cut(ShareDocument("Standings", "Friday cup", sections)):
        assert sum(len(part.items) for part in page) <= 22
        for part in page:
            whole = lengths[int(part.title)]
            assert len(part.items) == whole if whole <= 20 else len(part.items) >= 3


@pytest.mark.parametrize(
    ("plan", "days"),
    [
        ({"schedule": (Session(day=date(2027, 6, 7)),)}, "7 June 2027"),
        (
            {"format": Format.ROUND_ROBIN, "first_day": date(2027, 6, 7)},
            "7 June 2027 – 21 June 2027",
        ),
    ],
)
def test_what_is_shared_names_the_club_and_the_days(client, plan, days):
    ours = club.current()
    ours.name = "Bar Sport"
    ours.save()
    cup = Evening(4, **plan)
    cup.play_to_the_end()
    link = f"/share/t/{cup.id}/standings"
    assert text_of(client, link).startswith(f"Final standings\nFriday cup · {days}\nBar Sport\n")
    assert "Bar Sport" in client.get(link, {"form": "file"}).text
