"""Knockouts from real posters, set up through the forms and played to their places.

Entrants are numbered as they entered. The places due are worked out here, from who beat whom.
"""

import json
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from django.urls import reverse

from games.files import regulation_file
from games.pages.desk.setup.knockout_form import LOSING
from games.store.notices.models import Notice
from tests.games.pages.desk.buttons import button, buttons
from tests.games.pages.desk.pages import text
from tests.games.pages.desk.posters import Volunteer, sides


@pytest.fixture
def desk(db):
    return Volunteer()


def play(desk, match, winner):
    """On paper, in as few games as the match allows."""
    fields = {}
    for leg in (legs := match.plan.shortest_win()):
        side, target = match.side_of(winner), match.plan.leg(leg).target
        name = f"leg{leg}-side" if legs[1:] else "side"
        fields |= {f"{name}{side}": target + 1, f"{name}{1 - side}": 11}
    address = desk.url("match", match.id)
    answer = desk.phone.post(address, {"do": "whole" if legs[1:] else "leg1", **fields})
    assert answer.status_code == 302, answer.context["problems"]


def tap(desk, match, winner):
    """On the desk's own page, with no score."""
    on_the_desk = (one for one in buttons(desk.get("desk")) if str(match.id) in one.address)
    [pressed] = (
        one for one in on_the_desk if one.fields.get("winner") == str(match.side_of(winner))
    )
    assert desk.phone.post(*pressed).status_code == 302


def play_on(desk, winner=min, report=play):
    """Until nobody is at a table. Gives each entrant's results in order, such as "WLW"."""
    records = dict.fromkeys(desk.now.entrants, "")
    while seated := [match for match in desk.now.unfinished if match.table]:
        assert len(seated) == min(len(desk.now.unfinished), desk.now.plan.tables or 99)
        won = winner(sides(seated[0]))
        report(desk, seated[0], won)
        for entrant in sides(seated[0]):
            records[entrant] += "W" if entrant == won else "L"
    return records


def test_the_losers_of_round_one_play_off_for_the_places_that_fill_a_bracket(desk):
    desk.set_up(format="knockout", losing="play_off", tables=6)
    desk.enter_pairs(24)
    desk.says("The losers of its first round play off for the places that fill the bracket.")
    assert len(desk.draw()) == 12
    records = play_on(desk, lambda pair: max(pair) if sum(pair) % 3 else min(pair), tap)
    places = desk.places()
    assert not any(result.points for one in desk.now.matches.values() for result in one.results)

    # Twelve losers make four threes. In each, two play, and the third meets their winner.
    assert Counter(places.values()) == {1: 1, 2: 1, 3: 2, 5: 4, 9: 8, 17: 4, 21: 4}
    through = {one for round in desk.now.rounds[3:] for one in round.entrants}
    assert sum(records[one][0] == "L" for one in through) == 4
    for entrant, record in records.items():
        if record[0] == "W":
            assert places[entrant] == {1: 9, 2: 5, 3: 3, 4: 2, 5: 1}[record.count("W")]
        elif entrant not in through:
            assert record in ("LL", "LWL")
    assert "Play-off · Round 2" in desk.read("round", 3)
    assert "Play-off · Round 2" in desk.read("desk").partition("Results by round")[2]


def test_those_who_lose_their_first_match_play_a_knockout_of_their_own(desk):
    desk.set_up(format="knockout", losing="consolation")
    desk.enter_pairs(32)
    desk.says("Those who lose their first match in it play a consolation bracket.")
    desk.draw()
    records = play_on(desk)
    main = {"WWWWW": 1, "WWWWL": 2, "WWWL": 3, "WWL": 5, "WL": 9}
    consolation = {"LWWWW": 17, "LWWWL": 18, "LWWL": 19, "LWL": 21, "LL": 25}
    assert desk.places() == {one: (main | consolation)[record] for one, record in records.items()}
    consoled = desk.name(min(one for one, record in records.items() if record[0] == "L"))
    public = desk.phone.get(reverse("hall:standings", args=[desk.id]))
    for page in (desk.read("desk"), text(public)):
        assert f"Winner of the consolation: {consoled}" in page
    for route in ("hall:screen", "sharing:standings"):
        shown = desk.phone.get(reverse(route, args=[desk.id]), {"form": "text"})
        assert f"{consoled} · Won the consolation" in text(shown)
    assert consoled not in desk.read("desk").partition("Print and export")[2]


def test_winners_and_losers_brackets_in_the_best_of_three(desk):
    desk.set_up(format="knockout", losing="two_lives", shape="best_of_three")
    desk.enter_pairs(6)
    desk.says("An entrant is out after 2 losses.", "the best of 3 games", "is played again")
    desk.draw()
    a, b, c, d, e, f = (one for pairing in desk.now.rounds[0].pairings for one in pairing.entrants)
    # a and d have the byes. Whoever drops from round 2 meets a loser from the other half.
    results = [(b, c), (e, f), (a, b), (e, d), (c, d), (b, f), (a, e), (c, b), (c, e), (c, a)]
    for winner, loser in results:
        play(desk, desk.meeting(winner, loser), winner)
    assert "Final, played again" in desk.read("desk")
    play(desk, desk.meeting(c, a), c)
    assert desk.places() == {c: 1, a: 2, e: 3, b: 4, d: 5, f: 5}


@pytest.mark.parametrize("losing", ["two_lives", "two_lives_afresh"])
def test_the_desk_and_each_entrant_see_the_lives_left(desk, losing):
    def own_page(entrant):
        return text(desk.phone.get(reverse("hall:entrant", args=[desk.id, entrant])))

    desk.set_up(format="knockout", losing=losing)
    desk.enter_pairs(4)
    assert "Draw round 1" in desk.read("desk")
    first, _ = desk.draw()
    winner, loser = sides(first)
    tap(desk, first, winner)
    assert "Still in, with 2 lives" in own_page(winner)
    assert "Still in, with 1 life" in own_page(loser)
    assert f"1 life {desk.name(loser)}" in desk.read("desk")
    screen = desk.phone.get(reverse("hall:screen", args=[desk.id])).text
    assert ("Still in, with 1 life" in screen) == desk.now.plan.afresh


def test_lives_to_buy_come_after_the_tables_until_the_last_result_is_in(desk):
    def come_first():
        page = desk.get("desk").text
        return page.index('id="lives-to-buy"') < page.index('class="tiles"')

    desk.set_up(format="knockout", losing="buys_a_life", buy_back_until=1)
    desk.enter_pairs(4)
    first, last = desk.draw()
    tap(desk, first, sides(first)[0])
    assert not come_first()
    tap(desk, last, sides(last)[0])
    assert come_first()


def test_rounds_drawn_afresh_with_a_life_to_buy_until_round_two(desk):
    desk.set_up(format="knockout", losing="buys_a_life", buy_back_until=2)
    Notice.objects.create(tournament_id=desk.id, fee=Decimal(20))
    desk.enter_pairs(27)
    desk.says("drawn afresh, with one bye at most.", "by its round 2 may buy one more life.")
    alive, bought, went_out, byes = set(range(1, 28)), set(), [], []
    while len(alive) > 1:
        losers = {max(sides(match)) for match in desk.draw()}
        assert desk.now.rounds[-1].entrants == alive
        byes += desk.now.rounds[-1].byes
        play_on(desk)
        page = desk.get("desk")
        assert ("Buys a life" in text(page)) == (len(went_out) < 2)
        buyers = set(sorted(losers - bought)[:2] if len(went_out) < 2 else ())
        for buyer in buyers:
            desk.phone.post(*button(page, do="life", entrant=str(buyer)))
        bought |= buyers
        went_out.append(losers - buyers)
        alive -= went_out[-1]

    assert len(byes) == len(set(byes))
    due = {1: 1}
    for level in reversed(went_out):
        due |= dict.fromkeys(level, len(due) + 1)
    assert desk.places() == due
    fees = desk.phone.get(reverse("sign_up:fees", args=[desk.id]))
    assert text(fees).count("A bought life") == 4
    paid = desk.phone.post(*button(fees, payer=f"life-{min(bought)}"), follow=True)
    assert "Have paid 1 of 31" in text(paid)


def test_groups_then_longer_semi_finals_and_a_longer_final_still(desk):
    desk.set_up(format="groups", target4=31, best_of2=3, third_place="on")
    desk.enter_pairs(8)
    desk.says(
        "From the semi-finals, a match is one game: Tressette to 31.",
        "In the final, a match is the best of 3 games: each is Tressette to 31.",
    )
    for _ in range(4):
        desk.draw()
        play_on(desk)
    games = [[leg.target for leg in one.plan.legs] for one in desk.now.matches.values()]
    assert games == [[21]] * 12 + [[31], [31], [31, 31, 31], [31]]
    groups = sorted(sorted(group) for group in desk.now.groups)
    semis = sorted(sorted(pair) for pair in zip(groups[0][:2], groups[1][1::-1], strict=True))
    order = [*(won for won, _ in semis), *sorted(lost for _, lost in semis)]
    due = {entrant: place for place, entrant in enumerate(order, start=1)}
    due |= {group[2]: 5 for group in groups} | {group[3]: 7 for group in groups}
    assert desk.places() == due


def test_a_round_that_is_still_empty_is_not_offered_and_breaks_no_paper(desk):
    desk.set_up(format="knockout", losing="play_off")
    desk.enter_pairs(12)
    for match in desk.draw()[3:5]:
        play(desk, match, sides(match)[0])
    assert [bool(round.pairings) for round in desk.now.rounds] == [True, True, False, True]
    assert desk.url("round", 3) not in desk.get("desk").text
    for name in ("bracket.pdf", "pairings.pdf"):
        assert desk.phone.get(reverse("hall:paper", args=[desk.id, name])).status_code == 200
    assert desk.phone.get(f"/api/v1/tournaments/{desk.id}").json()["rounds"][2]["matches"] == []


@pytest.mark.parametrize("losing", LOSING)
def test_each_answer_passes_whole_through_the_settings_and_a_file(desk, losing):
    desk.set_up(format="knockout", losing=losing, buy_back_until=3, single_final="on", target2=41)
    plan = desk.now.plan
    assert desk.get("settings").context["setup"].knockout["losing"].value() == losing
    desk.set_up()
    assert desk.now.plan == plan
    assert regulation_file.read(desk.get("regulation_file").content) == plan


def test_a_format_without_a_knockout_keeps_none_of_its_choices(desk):
    desk.set_up(format="swiss", losing="three_lives", target2=41)
    assert not {"lives", "afresh", "lengths"} & json.loads(desk.get("regulation_file").text).keys()


def test_a_file_needs_only_lives_and_is_refused_with_too_many(desk):
    desk.set_up(format="knockout")
    plain = regulation_file.write(desk.now.plan)
    read = regulation_file.read(json.dumps(plain | {"lives": 2}).encode())
    assert read == replace(desk.now.plan, lives=2)
    with pytest.raises(regulation_file.NotARegulationError, match="between 1 and 3"):
        regulation_file.read(json.dumps(plain | {"lives": 4}).encode())
