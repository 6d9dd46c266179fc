"""Heats and finals, a table of districts, and total points, from the pages. Names are made up."""

import json
import re

import pytest
from django.urls import reverse

from games.files import regulation_file
from games.store.people.models import Person
from games.store.tournaments.models import TournamentRow
from scoring.tournament.entrant import Attendance
from tests.games.files.readers import pages, sheets, squeezed
from tests.games.pages.desk.pages import FormValues, text
from tests.games.pages.desk.posters import Volunteer, sides

pytestmark = pytest.mark.django_db


FIRST = ("Anna", "Bice", "Clara", "Dora", "Emma", "Fulvia", "Gina", "Ilde", "Lucia")
SECOND = ("Mario", "Nino", "Oreste", "Paolo", "Renzo", "Sergio", "Tullio", "Ugo", "Walter")


def enter(desk, *entered):
    desk.enter("\n".join(f"{FIRST[one - 1]} Rossi - {SECOND[one - 1]} Neri" for one in entered))


def numbers(desk):
    """Each pair's number, which is the same in every tournament."""
    names = dict(Person.objects.values_list("pk", "name"))
    return {
        one.id: FIRST.index(names[one.players[0]].split()[0]) + 1
        for one in desk.now.entrants.values()
    }


def on_the_list(desk):
    staying = (one for one in desk.now.entrants.values() if one.attendance != Attendance.WITHDRAWN)
    return sorted(numbers(desk)[one.id] for one in staying)


def entrant(desk, number):
    return next(one for one, own in numbers(desk).items() if own == number)


def give_clubs(desk, club_of):
    typed = {f"club_{one}": club_of(number) for one, number in numbers(desk).items()}
    desk.post("clubs", do="clubs", **FormValues(desk.get("clubs"), "club_1").values | typed)


def win(desk, match, winner, **fields):
    desk.score(match, *(21 if one == winner else 9 for one in sides(match)), **fields)


def knock_out(desk):
    """The lower number wins each match. Gives the places by number."""
    number = numbers(desk)
    desk.draw()
    while desk.now.unfinished:
        match = desk.now.unfinished[0]
        win(desk, match, min(sides(match), key=number.get))
    return {number[one]: place for one, place in desk.places().items()}


def heat(name, *entered, **choices):
    """Seeded by number, so that the places are known."""
    desk = Volunteer()
    desk.set_up(name=name, format="knockout", seeded="on", **choices)
    enter(desk, *entered)
    for one, number in numbers(desk).items():
        shown = FormValues(desk.get("entrant", one), "seed").values
        desk.post("entrant", one, do="details", **shown | {"seed": number})
    knock_out(desk)
    return desk


def finals(**choices):
    desk = Volunteer()
    desk.set_up(**{"name": "Finals", "format": "knockout"} | choices)
    return desk


def preview(desk, *heats, places=2):
    return desk.get("qualifiers", places=places, sources=[str(one.id) for one in heats])


def accept(desk, page, untick=None):
    ticks = re.findall(r'name="take" value="([^"]+)" checked>\s*<span>\s*<b>([^<]+)', page.text)
    sent = {"do": "qualify", "present": "on", "shown": FormValues(page, "shown").values["shown"]}
    sent["take"] = [value for value, name in ticks if not (untick and untick in name)]
    return desk.phone.post(desk.url("qualifiers"), dict(page.wsgi_request.GET) | sent, follow=True)


def public(desk, route, *args):
    query = {"form": "text"} if route.startswith("sharing") else {}
    return desk.phone.get(reverse(route, args=[desk.id, *args]), query)


def printed(desk):
    return squeezed(" ".join(pages(public(desk, "hall:paper", "standings.pdf").content)))


def test_knockout_heats_with_a_second_try_feed_finals_that_keep_clubmates_apart():
    monday, tuesday = heat("Monday", 1, 2, 5, 6), heat("Tuesday", 3, 5, 7, 8)
    last = finals(clubmates_apart="on", third_place="on")
    assert "From other tournaments" in last.read("add")
    assert "Tuesday" in last.read("qualifiers")
    accept(last, preview(last, monday, tuesday))
    assert on_the_list(last) == [1, 2, 3, 5]  # 5 went out on Monday, and came again
    last.says("Clubmates are kept apart in their first match")
    assert "No entrant has a club yet." in last.read("desk")

    give_clubs(last, {1: "Molino", 2: "molino", 3: "Ponte", 5: "Ponte"}.get)
    last.post("desk", do="draw", round=1)
    number = numbers(last)
    for _ in range(12):
        last.on_the_draft(do="draw", again="on")
        met = [{number[one] for one in each.entrants} for each in last.now.draft[0].contests]
        assert {1, 2} not in met
    last.on_the_draft(
        do="swap", entrants=[entrant(last, 2), entrant(last, 3 if {1, 3} in met else 5)]
    )
    assert "Clubmates meet in this draw" in last.read("draw")
    last.on_the_draft(do="draw", again="on")
    assert knock_out(last) == {1: 1, 2: 2, 3: 3, 5: 4}


def test_a_pair_that_qualifies_twice_or_has_left_gives_way_and_a_shared_place_is_asked_about():
    monday, tuesday = heat("Monday", 1, 2, 6, 7), heat("Tuesday", 1, 3, 4, 5)
    last = finals()
    page = preview(last, monday, tuesday)
    assert "1. Anna Rossi / Mario Neri Already in" in text(page)
    assert text(page).count("They share this place") == 2
    accept(last, page, untick="Dora")
    assert on_the_list(last) == [1, 2, 3, 5]
    accept(last, preview(last, monday, tuesday))
    assert on_the_list(last) == [1, 2, 3, 5]

    last.post("entrant", entrant(last, 3), do="leave")
    assert on_the_list(last) == [1, 2, 5]
    accept(last, preview(last, monday, tuesday))
    assert on_the_list(last) == [1, 2, 4, 5]


def test_a_pair_that_left_its_heat_is_passed_over():
    monday, last = heat("Monday", 1, 2, 3, 4, third_place="on"), finals()
    monday.post("entrant", entrant(monday, 2), do="leave")
    accept(last, preview(last, monday))
    assert on_the_list(last) == [1, 3]


def test_the_desk_follows_a_heat_that_is_reopened_and_ends_otherwise():
    monday, tuesday, last = heat("Monday", 1, 2), heat("Tuesday", 3, 4), finals()
    enter(last, 9)
    accept(last, preview(last, monday, tuesday, places=1))
    stale = preview(last, monday, tuesday, places=1)
    assert "Monday" not in last.read("desk")

    monday.post("more", do="reopen")
    assert "“Monday” has been reopened" in last.read("desk")
    assert "This has changed since the page was opened" in text(accept(last, stale))
    accept(last, preview(last, monday, tuesday, places=1))
    assert on_the_list(last) == [1, 3, 9]

    [final] = monday.now.matches.values()
    win(monday, final, entrant(monday, 2), reason="The sheet was misread")
    monday.places()
    assert "“Monday” has new places" in last.read("desk")
    page = preview(last, monday, tuesday, places=1)
    assert "will be taken off the list: Anna Rossi / Mario Neri" in text(page)
    accept(last, page)
    assert on_the_list(last) == [2, 3, 9]
    assert "Monday" not in last.read("desk")

    last.draw()
    page = preview(last, monday, tuesday, places=2)
    assert "withdraw the draw first" in text(page)
    assert accept(last, page).status_code == 200
    assert on_the_list(last) == [2, 3, 9]


@pytest.mark.parametrize("players", ["individual", "by_lot"])
def test_a_masters_takes_the_best_players_of_a_season_or_of_its_tournaments(players):
    spring = heat("Spring", 1, 2, new_season="2027")
    season = TournamentRow.objects.get(pk=spring.id).season_id
    masters = finals(players=players)

    def entered():
        people = [person for one in masters.now.entrants.values() for person in one.players]
        found = Person.objects.filter(pk__in=[*people, *masters.now.singles])
        return sorted(found.values_list("name", flat=True))

    [table] = re.findall(rf'value="([0-]+{season:x})"', masters.get("qualifiers").text)
    accept(masters, masters.get("qualifiers", places=4, sources=table))
    assert len(entered()) == 4
    accept(masters, preview(masters, spring, places=1))
    assert entered() == ["Anna Rossi", "Mario Neri"]


def test_single_players_cannot_feed_a_tournament_of_pairs():
    alone, last = finals(name="Alone", players="singles"), finals()
    assert "“Alone” had single players" in text(preview(last, alone))


def test_each_district_enters_two_pairs_and_their_points_are_added_up():
    desk = Volunteer()
    desk.set_up(format="round_robin", club_table="on")
    enter(desk, *range(1, 7))
    desk.says("Clubs have a table, which adds up their entrants' points.")
    Person.objects.filter(name__in=("Anna Rossi", "Fulvia Rossi")).update(club="Borgo")
    give_clubs(desk, {1: "Borgo", 6: "Borgo", 2: "Porto", 3: "Porto", 4: "Alto", 5: "Alto"}.get)
    for _ in range(5):
        for match in desk.draw():
            win(desk, match, min(sides(match)))
    assert desk.places() == {one: one for one in range(1, 7)}
    Person.objects.update(club="Next year's club")

    # The pairs have 10, 8, 6, 4, 2 and 0 match points.
    due = [(1, "Porto", 14), (2, "Borgo", 10), (3, "Alto", 6)]
    assert "1 Porto Point difference +48 Points 14" in text(public(desk, "hall:standings"))
    assert "1 Porto 14 2 Borgo 10 3 Alto 6" in text(public(desk, "hall:screen"))
    assert squeezed("1 Porto 14 48") in printed(desk)
    answer = public(desk, "api:tournament").json()
    assert [(one["place"], one["name"], one["points"]) for one in answer["clubs"]] == due
    record = json.loads(public(desk, "hall:paper", "tournament.json").content)
    assert [(one["place"], one["club"], one["points"]) for one in record["clubs"]] == due
    assert "Clubs" in sheets(public(desk, "hall:paper", "tournament.xlsx").content)
    assert "Porto" in text(public(desk, "sharing:standings"))


def test_a_pair_of_two_clubs_scores_for_neither_until_the_desk_chooses():
    desk = Volunteer()
    desk.set_up(club_table="on")
    enter(desk, 1, 2)
    Person.objects.update(club="Borgo")
    Person.objects.filter(name="Anna Rossi").update(club="Porto")
    desk.draw()
    assert "A pair from two clubs" in desk.read("desk")
    assert "Porto" not in text(public(desk, "hall:standings"))
    give_clubs(desk, {1: "Porto", 2: "Borgo"}.get)
    assert "Porto" in text(public(desk, "hall:standings"))


def test_rounds_of_four_hands_with_drawn_partners_go_by_total_points_less_the_worst():
    desk = Volunteer()
    choices = {"scheme": "total", "rounds_dropped": 1, "rules-hands": 4, "tie_break_0": "games_won"}
    desk.set_up(players="individual", rounds=3, **choices)
    desk.enter_players(4)
    desk.says("Tressette, 4 hands", "Places go by total points.", "The worst round of each entrant")
    # Player 1 has each partner once, and scores this much of 44 with them.
    with_partner = {2: 23, 3: 24, 4: 5}
    for _ in range(3):
        [match] = desk.draw()
        own = match.side_of(1)
        points = with_partner[sum(match.sides[own]) - 1]
        score = (points, 44 - points)[:: -1 if own else 1]
        desk.score(match, *score, sure="–".join(map(str, score)))

    # 1: 23 24 (5) = 47.  2: 23 (20) 39 = 62.  3: (21) 24 39 = 63.  4: 21 20 (5) = 41.
    assert desk.places() == {3: 1, 2: 2, 1: 3, 4: 4}
    rows = public(desk, "api:tournament").json()["standings"][0]["rows"]
    assert [row["points"] for row in rows] == [63, 62, 47, 41]
    dropped = [[one["points"] for one in row["rounds"] if one["dropped"]] for row in rows]
    assert dropped == [[21], [20], [5], [5]]
    for route in ("hall:standings", "sharing:standings"):
        assert re.search(r"(24 \+ 39|39 \+ 24) · Dropped: 21", text(public(desk, route)))
    assert "(21)" in printed(desk)


def test_the_choices_pass_through_the_settings_and_a_file_and_an_older_file_has_none():
    desk = finals(format="swiss", rounds=4)
    usual = desk.now.plan
    choices = {"scheme": "total", "rounds_dropped": 2, "tie_break_0": "games_won"}
    desk.set_up(clubmates_apart="on", club_table="on", counted_for_a_club=2, **choices)
    plan = desk.now.plan
    desk.says("worst 2 rounds", "the best 2 entrants of each", "Games won", "kept apart")
    desk.set_up()
    assert desk.now.plan == plan == regulation_file.read(desk.get("regulation_file").content)
    older = regulation_file.write(usual)
    assert not older.keys() & {"by_total_points", "rounds_dropped", "club_table"}
    assert regulation_file.read(json.dumps(older).encode()) == usual
