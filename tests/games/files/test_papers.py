"""A tournament's papers, read back and compared with the tournament."""

import json
import re
from datetime import date

from games.reports.games.refereed import referee
from games.reports.tournaments.names import entrant_names
from games.store.people.models import Person
from games.store.tournaments import codes
from scoring.record import read_record
from scoring.rules import PRESETS
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format
from scoring.tournament.standings import standings
from tests.games.files.games import AWKWARD, hand
from tests.games.files.readers import pages, sheets, squeezed
from tests.games.store.tournaments.evening import Evening

MIXED = MatchPlan((Leg(PRESETS["club41"]), Leg(None), Leg(PRESETS["plain31"])), best_of=True)


def played(size=4, *args, **options):
    evening = Evening(size, *args, **options)
    evening.draw()
    evening.play()
    return evening


def test_32_pairs_fit_one_page_by_table_and_by_surname(fetch):
    evening = Evening(32)
    matches, names = evening.draw(), entrant_names(evening.now)
    (by_table,) = map(squeezed, pages(fetch(evening, "pairings.pdf")))
    (by_surname,) = map(squeezed, pages(fetch(evening, "surnames.pdf")))
    for match in matches:
        assert squeezed(f"{match.table}{''.join(map(names.side, match.sides))}") in by_table
        for entrant in match.pairing.entrants:
            assert f"Rossi{entrant},Anna{match.table}" in by_surname
    listed = re.findall(r"((?:Neri|Rossi)\d+),", by_surname)
    assert (len(listed), listed) == (64, sorted(listed))


def test_an_earlier_rounds_pairings_have_its_results_and_its_bye(fetch):
    evening = played(5)
    evening.draw()
    (page,) = pages(fetch(evening, "pairings.pdf", round=1))
    (bye,) = evening.now.rounds[0].byes
    assert (page.count("21–15"), f"Bye: Rossi{bye} / Neri{bye}" in page) == (2, True)
    assert pages(fetch(evening, "pairings.pdf"))[0].startswith("Round 2")


def test_each_table_has_a_card_with_its_code(fetch):
    evening = Evening(10)
    text = squeezed(" ".join(pages(fetch(evening, "table-cards.pdf"))))
    cards = codes.table_cards(evening.id, evening.now)
    printed = re.findall(r"Table(\d)Scan.*?/join(\w{6})", text)
    assert printed == [(str(table), card.code) for table, card in cards.items()]
    assert len(printed) == 5


def test_a_league_has_its_fixtures_by_date_and_a_card_for_each(fetch):
    evening = Evening(4, Format.ROUND_ROBIN, first_day=date(2027, 1, 8))
    evening.draw()
    (calendar,) = pages(fetch(evening, "fixtures.pdf"))
    assert re.findall(r"(\d+) January 2027", calendar) == ["8", "15", "22"]
    cards = squeezed(" ".join(pages(fetch(evening, "fixture-cards.pdf"))))
    links = codes.fixture_links(evening.id, evening.now).values()
    assert [link.code in cards for link in links] == [True] * 6


def test_score_sheets_name_the_players_and_each_hands_dealer(fetch):
    evening = Evening(2, match=MIXED)
    ((one,), (other,)) = evening.draw()[0].sides
    first, third = map(squeezed, pages(fetch(evening, "score-sheets.pdf")))
    assert f"AnnaRossi{one}→AnnaRossi{other}→BrunoNeri{one}→BrunoNeri{other}" in first
    assert f"1Neri{other}2Rossi{one}3Rossi{other}" in first
    assert "Briscola" in first
    assert "Tressetteto31" in third


def test_the_standings_are_in_order_with_their_points(fetch):
    evening = played(6)
    (page,), (rows,) = pages(fetch(evening, "standings.pdf")), standings(evening.now)
    printed = re.findall(r"(\d)Rossi(\d)/Neri\d(\d)(\d)(\d)(\d)(\d)", squeezed(page))
    assert [tuple(map(int, line)) for line in printed] == [
        (row.place, row.entrant, row.played, row.won, row.drawn, row.lost, row.points)
        for row in rows
    ]
    assert "Provisional" in page


def test_a_cross_table_reads_each_score_from_its_own_side(fetch):
    evening = played(2, Format.ROUND_ROBIN)
    page = squeezed(pages(fetch(evening, "cross-table.pdf"))[0])
    assert re.search(r"1Rossi\d/Neri\d■21–1522Rossi\d/Neri\d15–21■0", page)


def test_a_swiss_cross_table_names_each_rounds_opponent_by_place(fetch):
    swiss = squeezed(pages(fetch(played(2), "cross-table.pdf"))[0])
    assert re.search(r"21–15\(2\)2.*15–21\(1\)0", swiss)


def test_a_cross_table_too_wide_for_a_page_loses_no_result(fetch):
    evening = Evening(18, Format.ROUND_ROBIN)
    matches = evening.draw()
    for match in matches:
        evening.score(match, 21, 15)
    text = " ".join(pages(fetch(evening, "cross-table.pdf")))
    assert (text.count("21–15"), text.count("15–21"), text.count("■")) == (9, 9, 18)


def test_the_bracket_moves_winners_on(fetch):
    evening = played(4, Format.KNOCKOUT, third_place=True)
    (page,) = pages(fetch(evening, "bracket.pdf"))
    assert "Third-place match" in page
    assert [squeezed(page).count(f"Rossi{one}/Neri{one}") for one in range(1, 5)] == [2] * 4


def test_a_bracket_too_tall_for_a_page_is_printed_in_parts(fetch):
    evening = Evening(64, Format.KNOCKOUT)
    evening.draw()
    top, bottom, final = pages(fetch(evening, "bracket-a3.pdf"))
    assert len(set(re.findall(r"Rossi\d+", top + bottom))) == 64
    assert "Final" in final


def test_the_house_rules_of_the_longest_match_fit_one_page(fetch):
    legs = [Leg(rules) for rules in PRESETS.values() if not rules.lowest_wins]
    evening = Evening(match=MatchPlan((*legs, Leg(None), *legs[:3])), minutes=40, qualifiers=2)
    (page,) = pages(fetch(evening, "house-rules.pdf"))
    for expected in (
        "Points to win 41",
        "Leftover thirds Carried",
        "Buchholz",
        "A round has 40 minutes",
    ):
        assert squeezed(expected) in squeezed(page)


def test_every_scorecard_is_in_one_pdf_with_its_fingerprint(fetch):
    evening = played()
    evening.record(evening.draw()[0], hand(7, 4))
    heads = [
        evening.game(match).head.hash for match in evening.now.matches.values() if match.has_begun
    ]
    printed = re.findall("[0-9a-f]{64}", " ".join(pages(fetch(evening, "scorecards.pdf"))))
    assert (len(printed), sorted(printed)) == (3, sorted(heads))
    assert len(pages(fetch(evening, "round-scorecards.pdf", round=1))) == 2


def test_the_workbook_has_standings_results_hands_and_changes(fetch):
    evening = Evening(4)
    first, second = evening.draw()
    evening.record(first, hand(11, 0), hand(10, 1))
    evening.score(second, 21, 15)
    evening.score(second, 15, 21, reason="=Swapped")
    book, (rows,) = sheets(fetch(evening, "tournament.xlsx")), standings(evening.now)
    assert [(line[0], line[1], line[5]) for line in book["Standings"][1:]] == [
        (row.place, f"Rossi{row.entrant} / Neri{row.entrant}", row.points) for row in rows
    ]
    assert [line[7:9] for line in book["Results"][1:]] == [[21, 1], [1, 0], [15, 0], [21, 1]]
    assert [line[8] for line in book["Hands"][1:]] == [11, 0, 21, 1]
    (change,) = book["Changed results"][1:]
    assert change[2:5] + change[6:] == ["21–15", "15–21", "Organiser", "=Swapped"]


def test_the_json_has_games_that_replay_to_their_results_and_no_keys(fetch):
    evening = played()
    cards = codes.table_cards(evening.id, evening.now).values()
    file = fetch(evening, "tournament.json")
    record = json.loads(file)
    assert (record["format"], len(record["entrants"]), len(record["standings"][0])) == (1, 4, 4)
    replayed = [
        (list(referee(read_record(game["record"])).game.totals), result["points"])
        for match in record["rounds"][0]["matches"]
        for game, result in zip(match["games"], match["results"], strict=True)
    ]
    assert replayed == [([21, 15], [21, 15])] * 2
    assert not any(key.encode() in file for card in cards for key in (card.code, card.secret))


def test_names_stay_text_on_a_tournaments_papers(fetch):
    evening = played(2)
    for person, name in zip(Person.objects.all(), AWKWARD, strict=True):
        Person.objects.filter(pk=person.pk).update(name=name)
    printed = squeezed(pages(fetch(evening, "score-sheets.pdf"))[0])
    assert all(squeezed(name) in printed for name in AWKWARD)
    entrants = sheets(fetch(evening, "tournament.xlsx"))["Entrants"]
    assert sorted(row[1] for row in entrants[1:]) == sorted(AWKWARD)
