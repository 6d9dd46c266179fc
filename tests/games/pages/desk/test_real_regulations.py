"""Regulations that clubs have published, set up through the forms and played to their places.

Entrants are numbered as they entered. Every expected figure is worked out here, by hand.
"""

from datetime import date, time

import pytest
from django.urls import reverse

from scoring.tournament import evenings
from scoring.tournament.schedule import session_of
from scoring.tournament.standings import standings
from tests.games.pages.desk.posters import PaperVolunteer, Volunteer, dealt, sides
from tests.scoring import notation as n

BRISCOLA = {"preset": "briscola", "target": 4}
TRESETA = {"preset": "treseta", "claims": "sure_cards"}


@pytest.fixture(params=[Volunteer, PaperVolunteer])
def desk(db, request):
    return request.param()


def points_of(desk):
    return {row.entrant: row.points for table in standings(desk.now) for row in table}


def when(desk, match):
    session = session_of(desk.now, desk.now.rounds[match.round - 1], match.pairing)
    return session.day, session.at


def knock_out_four(desk, play):
    """The lower number wins a semi-final, and the higher the final. Gives the places due."""
    semis = [sorted(sides(match)) for match in desk.draw()]
    for winner, loser in semis:
        play(desk.meeting(winner), winner, loser)
    [final] = desk.draw()
    second, first = sorted(winner for winner, _ in semis)
    play(final, first, second)
    return {first: 1, second: 2} | {loser: 3 for _, loser in semis}


def test_a_knockout_of_tressette_then_briscola_then_tressette_if_level(desk):
    desk.set_up(format="knockout", shape="other")
    desk.list_games({"preset": "club41"}, BRISCOLA, {"preset": "club41"}, best_of="on")
    desk.enter_pairs(4)
    desk.says("A knockout", "Tressette to 41, then Briscola to 4", "to 41 only if level.")

    def play(match, winner, loser):
        desk.record(match, *dealt(match, loser, *[(11, 0)] * 4))
        deals = [(70, 50), (60, 60), (59, 61), (61, 59), (120, 0)]
        assert not desk.record(match, *dealt(match, winner, *deals), leg=2).outcome
        desk.record(match, *dealt(match, winner, (64, 56)), leg=2)
        desk.record(match, *dealt(match, winner, *[(11, 0)] * 4), leg=3)

    due = knock_out_four(desk, play)
    assert desk.places() == due


@pytest.fixture
def weekends(desk):
    days = {"day0": "2031-03-01", "day1": "2031-03-08", "day2": "2031-03-15"}
    desk.set_up(format="round_robin", shape="other", round1=2, round2=3, **days)
    desk.list_games(TRESETA, BRISCOLA, TRESETA, best_of="on")
    desk.enter_pairs(3)
    return desk


def test_treseta_and_briscola_over_three_weekends(weekends):
    desk = weekends
    desk.says("From round 2: Saturday 8 March 2031.", "Everyone meets once.")
    legs = {(1, 2): {1: 1, 2: 1}, (2, 3): {1: 3, 2: 2, 3: 2}, (1, 3): {1: 3, 2: 3}}
    for day in (1, 8, 15):
        [match] = (one for one in desk.draw() if one.pairing.is_contest)
        assert when(desk, match) == (date(2031, 3, day), None)
        desk.type_in(match, legs[tuple(sorted(sides(match)))])
    # Each has won once, so the difference decides, at 18 a game: 3 has +18, 1 has 0 and 2 has -18.
    assert desk.places() == {3: 1, 1: 2, 2: 3}


@pytest.mark.parametrize("desk", [Volunteer], indirect=True)
@pytest.mark.parametrize(
    "offence",
    [
        [n.ruling("forfeit_hand", side=0, reason="Misdeal")],
        [n.trick("4D 3D 5C 6D"), n.trick("2D 7D JD KD"), n.ruling("forfeit_hand", side=0)],
        [n.napoletana(0, "C"), n.trick("4D 3C 5D 6D"), n.ruling("forfeit_hand", side=0)],
        [n.claim(0, 1, 0)],
    ],
    ids=["misdeal", "revoke", "false declaration", "wrong claim"],
)
def test_an_offence_gives_the_opponents_11_and_the_game_goes_on(weekends, offence):
    match = next(one for one in weekends.draw() if one.pairing.is_contest)
    game = weekends.record(match, *offence)
    assert (list(game.totals), game.outcome) == ([0, 11], None)


@pytest.mark.parametrize("desk", [Volunteer], indirect=True)
def test_a_claim_counts_a_sure_card_and_of_two_sides_out_the_last_trick_wins(weekends):
    match = next(one for one in weekends.draw() if one.pairing.is_contest)
    to_39 = [n.hand(11, 0)] * 3 + [n.hand(6, 5)]
    # An ace and two other cards in the pile make 40⅔, and the 3 of cups is sure to make it 41.
    game = weekends.record(match, *to_39, n.claim(0, 1, 2) | {"cards": ["3C"]})
    assert (game.outcome.winners, game.outcome.reason) == ((0,), "claim")
    weekends.record(match, *[n.hand(0, 120)] * 4, leg=2)
    to_40_37 = [n.hand(6, 5)] * 5 + [n.hand(5, 6)] * 2
    game = weekends.record(match, *to_40_37, n.hand(7, 4, last_trick=1), leg=3)
    assert (list(game.totals), game.outcome.winners) == ([47, 41], (1,))


def test_groups_play_three_games_to_31_with_a_point_for_each_game_won(desk):
    plain = {"rules-preset": "plain31", "rules-target": 31, "rules-declarations": "False"}
    groups = {"format": "groups", "group_size": 3, "from_each_group": 1}
    desk.set_up(shape="best_of_three", scheme="per_game", **groups, **plain)
    desk.enter_pairs(6)
    desk.says("A match point for each game won.", "best of 3 games: each is Tressette to 31.")
    assert "Declarations: Not allowed." in desk.read("desk")
    for _ in range(3):
        for match in (one for one in desk.draw() if one.pairing.is_contest):
            winner, loser = sorted(sides(match))
            group = next(group for group in desk.now.rounds[0].groups if winner in group)
            close = winner == min(group) and loser != max(group)
            desk.type_in(
                match, {1: loser, 2: winner, 3: winner} if close else {1: winner, 2: winner}
            )
    (a1, a2, a3), (b1, b2, b3) = sorted(map(sorted, desk.now.rounds[0].groups))
    # The first wins 2–1 and 2–0, for 2 each. The second loses 1–2 and wins 2–0.
    assert points_of(desk) == {a1: 4, a2: 3, a3: 0, b1: 4, b2: 3, b3: 0}
    [final] = desk.draw()
    desk.type_in(final, {1: b1, 2: b1})
    assert desk.places() == {b1: 1, a1: 2, a2: 3, b2: 3, a3: 5, b3: 5}


def test_groups_on_their_own_days_play_sets_for_points_by_the_score_then_semi_finals(desk):
    days = {"who4": "knockout", "day4": "2031-08-09", "at4": "19:00"}
    for group in range(4):
        days |= {
            f"who{group}": group,
            f"day{group}": f"2031-08-0{4 + group}",
            f"at{group}": "20:30",
        }
    by_score = {"scheme": "by_score", "score_2_0": 3, "score_2_1": 2, "score_1_2": 1}
    groups = {"format": "groups", "group_size": 4, "from_each_group": 1, "tables": 2}
    desk.set_up(shape="other", **groups, **by_score, **days)
    games = ({"preset": "treseta"}, BRISCOLA, {"preset": "treseta", "target": 51})
    desk.list_games(*games, best_of="on", sets=3)
    desk.enter_pairs(13)
    desk.says(
        "There are 2 tables.",
        "The winner of each group goes on to a knockout.",
        "Group B: Tuesday 5 August 2031, 20:30.",
        "A match is the best of 3 sets. A set is the best of 3 games: Tressette to 41, then",
        "Tressette to 51 only if level.",
        "2–0: 3; 2–1: 2; 1–2: 1",
    )
    desk.draw()
    drawn = [sorted(group) for group in desk.now.rounds[0].groups]
    assert sorted(map(len, drawn)) == [3, 3, 3, 4]
    [(unbeaten, second, third, fourth)] = (group for group in drawn if len(group) == 4)

    def in_two_sets(match, winner, loser):
        desk.type_in(match, {1: winner, 2: loser, 3: winner, 4: winner, 5: winner})

    while playing := [match for match in desk.now.unfinished if match.table]:
        assert {match.table for match in playing} <= {1, 2}
        match = playing[0]
        winner, loser = sorted(sides(match))
        group = next(index for index, group in enumerate(drawn) if winner in group)
        assert when(desk, match) == (date(2031, 8, 4 + group), time(20, 30))
        if winner == unbeaten:
            desk.type_in(match, {1: winner, 2: winner, 4: loser, 5: loser, 7: winner, 8: winner})
        else:
            in_two_sets(match, winner, loser)
    # Three wins by 2–1 make 6, and the second's two by 2–0 and one set make 7: it goes on.
    due = {second: (7, None), unbeaten: (6, 5), third: (4, 9), fourth: (1, 13)}
    for best, middle, last in (group for group in drawn if len(group) == 3):
        due |= {best: (6, None), middle: (3, 5), last: (0, 9)}
    assert points_of(desk) == {entrant: points for entrant, (points, _) in due.items()}
    finalists = knock_out_four(desk, in_two_sets)
    assert when(desk, desk.now.matches_in(desk.now.rounds[-1])[0]) == (date(2031, 8, 9), time(19))
    assert desk.places() == {one: place or finalists[one] for one, (_, place) in due.items()}


def test_pairs_drawn_by_lot_play_to_41_then_briscola_then_to_31_without_declarations(desk):
    desk.set_up(players="by_lot", format="knockout", shape="other")
    both = {"first_lead": "four_of_coins", "signals": "leader"}
    games = ({"preset": "club41", **both}, BRISCOLA, {"preset": "plain31", **both})
    desk.list_games(*games, best_of="on")
    desk.enter_players(8)
    desk.says("pairs are drawn by lot", "Whoever holds the 4 of coins", "By the leader")
    singles = desk.now.singles
    desk.post("desk", do="pair")
    paired = [person for entrant in desk.now.entrants.values() for person in entrant.players]
    assert (len(desk.now.entrants), sorted(paired)) == (4, sorted(singles))

    def play(match, winner, loser):
        first, _, last = (leg.rules for leg in match.plan.legs)
        assert (first.declarations, last.declarations, last.target) == (True, False, 31)
        assert {(one.first_lead, one.signals) for one in (first, last)} == {tuple(both.values())}
        desk.type_in(match, {1: loser, 2: winner, 3: winner})

    due = knock_out_four(desk, play)
    assert desk.places() == due


def test_a_league_of_evenings_with_a_raised_target_a_clock_for_each_game_and_its_own_bye(desk):
    league = {"format": "swiss", "rounds": 1, "evenings": 3, "minutes": 45, "clock_each_game": "on"}
    rules = {"rules-preset": "treseta", "rules-target": 41, "rules-both_over": "raise"}
    desk.set_up(shape="two", bye_winner=5, bye_loser=0, **league, **rules)
    desk.enter_pairs(3)
    desk.says("drawn among those present", "Each game has 45 minutes.", "as 5–0 in each game")

    def evening_of(*present):
        desk.post("desk", do="roll", round=desk.now.next_round)
        for entrant in present:
            desk.post("entrants", do="check_in", entrant=entrant, present="true")
        return next(match for match in desk.draw() if match.pairing.is_contest)

    desk.post("entrants", do="check_in", entrant=3)
    [match] = desk.draw()
    level_at_44 = dealt(match, 1, *[(6, 5), (5, 6)] * 4)
    assert not desk.record(match, *level_at_44, *dealt(match, 1, (6, 5))).outcome  # 50–49
    assert desk.record(match, *dealt(match, 1, (7, 4))).outcome  # 57–53
    desk.post("desk", do="start_clock", round=1, minutes=45)
    desk.record(match, *dealt(match, 1, (5, 6)), leg=2)
    desk.post("desk", do="call_time", round=1)
    told = desk.phone.get(reverse("api:game", args=[desk.game(match, 2).id])).json()
    assert told["tournament"]["time_called"]  # which a phone answers with the entry for time
    assert desk.record(match, n.TIME, *dealt(match, 1, (3, 8)), leg=2).outcome  # 8–14
    desk.type_in(evening_of(1, 3), {1: 3, 2: 3})
    desk.type_in(evening_of(1, 2, 3), {1: 2, 2: 2})  # Only 2 and 3 have not met.

    tables = [evenings.table(desk.now, rounds) for rounds in evenings.drawn(desk.now)]
    assert [[(row.entrant, row.points, row.difference) for row in table] for table in tables] == [
        [(2, 1, 2), (1, 1, -2)],
        [(3, 2, 36), (1, 0, -36)],
        [(2, 2, 36), (1, 2, 10), (3, 0, -36)],
    ]
    assert points_of(desk) == {1: 3, 2: 3, 3: 2}
    assert desk.places() == {2: 1, 1: 2, 3: 3}


def test_a_perdere_for_two_is_a_knockout_whose_hands_have_no_fixed_sum(desk):
    rules = {"rules-preset": "other", "rules-target": 21, "rules-wins": "lowest"}
    desk.set_up(players="singles", format="knockout", **rules)
    desk.enter_players(4)
    desk.says("one against one", "to 21, won by the lowest count")

    def play(match, winner, _):
        desk.record(match, *dealt(match, winner, (5, 2), (0, 8), (1, 4), (3, 7)))

    due = knock_out_four(desk, play)
    assert desk.places() == due


def test_marafone_to_41_over_two_days_where_a_trump_takes_the_trick(desk):
    days = {"day0": "2031-06-06", "round1": 2, "day1": "2031-06-07"}
    desk.set_up(format="knockout", **days, **{"rules-preset": "marafone", "rules-target": 41})
    desk.enter_pairs(4)
    desk.says("one game: Marafone to 41.", "From round 2: Saturday 7 June 2031.")

    def play(match, winner, _):
        assert when(desk, match)[0] == date(2031, 6, 5 + match.round)
        game = desk.record(match, {"type": "trump", "suit": "C"}, n.trick("3D 4C AD 2D"))
        assert game.hands[-1].hand.leader == 1
        desk.record(match, n.correct({2: None}), *dealt(match, winner, *[(9, 2)] * 5))

    due = knock_out_four(desk, play)
    assert desk.places() == due
