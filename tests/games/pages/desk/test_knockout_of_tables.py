"""A knockout of Ciapanò, from the set-up form to the printed places."""

import pytest
from django.urls import reverse

from games.reports.tournaments import board, players
from tests.games.files.readers import pages
from tests.games.pages.desk.posters import PaperVolunteer, Volunteer, sides


@pytest.mark.parametrize("kind", [Volunteer, PaperVolunteer])
def test_the_best_two_of_each_table_play_the_final_and_the_rest_are_placed_by_table(db, kind):
    desk = kind()
    desk.set_up(by_tables="on", **{"rules-preset": "ciapano", "rules-target": 11})
    desk.enter_players(8)
    desk.says("the best two of each table go on", "at tables of 4")

    def play(match):
        """The lower the entrant's number, the lower the count. Gives them in that order."""
        order = sorted(sides(match))
        hand = {"type": "hand", "points": [(0, 1, 4, 6)[order.index(one)] for one in sides(match)]}
        desk.record(match, hand, hand)
        return order

    def verdicts(entrant):
        return [outing.verdict for outing in players.outings(board.load(desk.id), entrant)]

    tables = [play(match) for match in desk.draw()]
    for index, answer in ((1, "Waiting for the draw"), (2, "No more matches")):
        address = reverse("hall:entrant", args=[desk.id, tables[0][index]])
        assert answer in desk.phone.get(address).text
    assert [verdicts(one) for one in tables[0]] == [["Won"], ["Went through"], ["Lost"], ["Lost"]]
    plan = desk.now.plan
    desk.set_up()
    assert desk.now.plan == plan
    [final] = desk.draw()
    finalists = play(final)

    assert finalists == sorted(one for table in tables for one in table[:2])
    assert verdicts(finalists[1])[-1] == "Lost"
    assert verdicts(tables[0][1])[0] == "Went through"
    out = {table[index]: place for table in tables for index, place in ((2, 5), (3, 7))}
    assert desk.places() == dict(zip(finalists, (1, 2, 3, 4), strict=True)) | out
    paper = desk.phone.get(reverse("hall:paper", args=[desk.id, "standings.pdf"]))
    assert "".join(pages(paper.content)).count("Rossi") == 8
    assert "Final places" in desk.phone.get(reverse("hall:standings", args=[desk.id])).text


def test_a_table_plays_on_without_one_who_does_not_come(db):
    desk = Volunteer()
    desk.set_up(by_tables="on", **{"rules-preset": "ciapano"})
    desk.enter_players(4)
    [drawn] = desk.draw()
    desk.post("match", drawn.id, do="forfeit", absent=[0])
    [match] = desk.now.unfinished
    assert (sides(match), match.table) == (sides(drawn)[1:], drawn.table)
    assert desk.record(match, {"type": "hand", "points": [1, 4, 6]}).totals == (1, 4, 6)


def test_knockout_and_then_ciapano_make_a_knockout_of_tables(organiser):
    organiser.set_up(format="knockout", **{"rules-preset": "ciapano"})
    assert organiser.now.plan.knocks_out_by_tables


def test_the_desk_and_the_hall_say_when_the_lot_has_parted_two_players(db):
    desk = Volunteer()
    desk.set_up(by_tables="on", **{"rules-preset": "ciapano", "rules-target": 11})
    desk.enter_players(8)
    level, clear = desk.draw()
    desk.score(level, 2, 4, 4, 12)
    desk.score(clear, 0, 2, 8, 12)
    through, out = sorted(sides(level)[1:3], key=lambda one: desk.now.entrants[one].lot)
    said = f"the lot puts {desk.name(through)} ahead of {desk.name(out)}."
    assert said in desk.read("match", level.id)
    assert said in desk.phone.get(reverse("hall:tournament", args=[desk.id])).text
    assert "the lot puts" not in desk.read("match", clear.id)
    assert through in sides(desk.draw()[0])
