"""A change at the desk reaches the public pages, the papers and the season."""

import json
from datetime import date

import pytest
from django.urls import reverse

from games.pages.desk.matches.bracket_reversals import asked_about
from games.reports.audit import tournaments
from games.store.tournaments import seasons
from scoring.tournament import progress
from scoring.tournament.plan import Format
from scoring.tournament.round import Stage
from scoring.tournament.standings import standings
from tests.games.files import readers
from tests.games.pages.desk.pages import FormValues, text
from tests.games.pages.hall.pages import read

HAND = {"type": "hand", "points": [6, 5]}
FRIDAY = date(2038, 1, 8)
ROUND_PAPERS = ("pairings.pdf", "surnames.pdf", "score-sheets.pdf")


def paper(organiser, file, **query):
    return organiser.phone.get(reverse("hall:paper", args=[organiser.id, file]), query)


def groups_with_a_bracket(evening_of):
    """Also gives the match between the first group's first and second."""
    evening, organiser = evening_of(6, Format.GROUPS, group_size=3, qualifiers=3)
    while progress.next_stage(evening.now) is Stage.MAIN:
        for match in evening.draw():
            evening.score(match, *((21, 15) if match.sides[0] < match.sides[1] else (15, 21)))
    evening.draw()
    first, second = (row.entrant for row in standings(evening.now)[0][:2])
    decider = next(m for m in evening.now.matches_of(first) if second in m.pairing.entrants)
    return evening, organiser, decider


def reverse_result(organiser, match):
    points = (15, 21) if match.winners == (0,) else (21, 15)
    return text(organiser.score(match, *points, reason="Sides swapped"))


def test_the_desk_says_that_a_reversed_group_match_has_changed_the_bracket(evening_of):
    evening, organiser, decider = groups_with_a_bracket(evening_of)
    second = max(decider.pairing.entrants)
    assert "Decide who plays" in reverse_result(organiser, decider)
    [match] = asked_about(evening.now)
    desk = text(organiser.post("match", match.id, do="doubt", answer="replay"))
    assert "The bracket has changed:" in desk
    assert f"{organiser.name(second)} (Bye)" in desk
    assert second in evening.now.rounds[-1].byes
    assert tournaments.faults(evening.id) == []


def test_the_desk_asks_once_about_a_begun_match_and_the_bye_that_goes_with_it(evening_of):
    evening, organiser, decider = groups_with_a_bracket(evening_of)
    first, second = sorted(decider.pairing.entrants)
    begun = evening.now.matches_of(second)[-1]
    evening.record(begun, HAND)
    assert reverse_result(organiser, decider).count("Decide who plays") == 1
    question = organiser.read("match", begun.id)
    assert f"Drawn: {organiser.name(first)} (Bye)." in question
    assert f"It should be: {organiser.name(second)} (Bye)." in question
    organiser.post("match", begun.id, do="doubt", answer="replay")
    assert second in evening.now.rounds[-1].byes


def test_finishing_early_warns_names_no_winner_and_can_be_taken_back(evening_of):
    season = seasons.create("Winter")
    evening, organiser = evening_of(8, Format.KNOCKOUT, season=season)
    evening.draw()
    evening.play()
    assert "There will be no winner" in organiser.read("more")
    assert "No winner" in text(organiser.post("more", do="finish", early=True))
    for page in (read("hall:tournament", evening.id), read("hall:screen", evening.id)):
        assert "No winner" in page
        assert "The winner" not in page
    assert "Won by" not in read("hall:tournaments")
    assert "Semi-finals Results in: 0 of 2" in text(organiser.post("more", do="reopen"))
    assert seasons.table(season).tournaments == []
    evening.play_to_the_end()
    assert "The winner" in read("hall:tournament", evening.id)


def test_the_desk_warns_before_finishing_when_neither_finalist_came(evening_of):
    evening, organiser = evening_of(2, Format.KNOCKOUT)
    [final] = evening.draw()
    desk = organiser.post("match", final.id, do="forfeit", absent=[0, 1])
    assert "There will be no winner" in text(desk)


def test_a_page_that_showed_another_winner_does_not_finish(evening_of):
    evening, organiser = evening_of(2, Format.KNOCKOUT)
    [final] = evening.draw()
    evening.play()
    shown = FormValues(organiser.get("more"), "early").values
    reverse_result(organiser, evening.fresh(final))
    answer = text(organiser.post("more", do="finish", **shown))
    assert f"The winner will be {organiser.name(final.sides[1][0])}." in answer
    assert not evening.now.is_finished


@pytest.mark.parametrize("change", [{"day": "2027-02-01"}, {"minutes": 45}])
def test_a_finished_league_stays_in_its_season_when_its_settings_are_saved(evening_of, change):
    season = seasons.create("Winter")
    evening, organiser = evening_of(3, Format.ROUND_ROBIN, season=season, first_day=FRIDAY)
    places = evening.play_to_the_end().places
    assert "The settings are saved" in text(organiser.set_up(**change))
    assert evening.now.places == places
    assert seasons.table(season).tournaments == [evening.row]


@pytest.mark.parametrize("format", Format)
def test_in_any_format_a_new_day_and_clock_leave_a_tournament_finished(evening_of, format):
    evening, organiser = evening_of(4, format, rounds=1, qualifiers=2 * (format is Format.GROUPS))
    places = evening.play_to_the_end().places
    assert "The settings are saved" in text(organiser.set_up(day="2027-02-01", minutes=45))
    assert (evening.now.places, evening.now.plan.minutes) == (places, 45)


def test_a_league_s_fixtures_follow_its_new_day_and_target_and_keep_their_links(evening_of):
    evening, organiser = evening_of(4, Format.ROUND_ROBIN, first_day=FRIDAY)
    played, unplayed = evening.draw()
    evening.score(played, 21, 15)
    organiser.set_up(**{"day": "2038-01-09", "rules-target": 31})
    days = [evening.fresh(match).pairing.day.day for match in (played, unplayed)]
    assert days == [8, 9]
    assert [evening.game(match).game.table.rules.target for match in (played, unplayed)] == [21, 31]
    assert tournaments.faults(evening.id) == []


def test_a_pair_brought_back_to_a_league_has_its_fixtures_to_play(evening_of):
    evening, organiser = evening_of(4, Format.ROUND_ROBIN, first_day=FRIDAY)
    evening.draw()
    organiser.post("entrant", 1, do="leave", leaving="forfeit")
    assert "Forfeit" in read("hall:entrant", evening.id, 1)
    organiser.post("entrants", do="check_in", entrant=1, present=True)
    assert "Forfeit" not in read("hall:entrant", evening.id, 1)
    assert tournaments.faults(evening.id) == []


def test_pages_and_papers_name_those_who_played_each_match(evening_of):
    evening, organiser = evening_of(3, rounds=4)
    for _ in range(3):
        evening.draw()
        evening.play()
    leaves = evening.now.entrants[1].players[1]
    organiser.post("entrant", 1, do="substitute", leaves=leaves, joins="Carlo Verdi")
    evening.draw()
    for number in (1, 2, 3, 4):
        played, other = ("Verdi", "Neri1") if number == 4 else ("Neri1", "Verdi")
        match = evening.now.matches_of(1)[number - 1]
        pages = [read("hall:round", evening.id, number), organiser.read("round", number)]
        if match.pairing.is_contest:
            pages += [read("seating:match", match.id).split("Where next")[0]]
            pages += [organiser.read("match", match.id)]
        files = ROUND_PAPERS if match.pairing.is_contest else ROUND_PAPERS[:2]
        printed = (paper(organiser, file, round=number).getvalue() for file in files)
        pages += [readers.squeezed("".join(readers.pages(pdf))) for pdf in printed]
        assert [(played in page, other in page) for page in pages] == [(True, False)] * len(pages)
    record = json.loads(paper(organiser, "tournament.json").getvalue())
    assert ["Verdi" in str(round["matches"]) for round in record["rounds"][:3]] == [False] * 3
