"""Paper results, changed results, forfeits and the end."""

from django.urls import reverse

from config.feeds import FEEDS
from scoring.tournament.plan import Format
from scoring.tournament.standings import standings
from tests.games.pages.desk.pages import FormValues, text

HAND = {"type": "hand", "points": [7, 4]}


def points(organiser):
    return {row.entrant: row.points for row in standings(organiser.now)[0]}


def standings_page(organiser):
    return text(organiser.phone.get(reverse("hall:standings", args=[organiser.id])))


def test_a_tables_number_leads_to_its_score_and_back(evening_of):
    _, organiser = evening_of(8)
    match = organiser.draw()[2]
    [(address, _)] = organiser.get("desk", table=3).redirect_chain
    fields = {"do": "leg1", "side0": 15, "side1": 21}
    desk = organiser.phone.post(address, fields, follow=True)
    assert "15–21" in text(desk)
    assert "autofocus" in desk.text
    assert organiser.now.match(match.id).winners == (1,)
    assert "No match is at table 9." in text(organiser.get("desk", table=9))


def test_a_paper_result_sent_twice_is_one_result(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    assert [organiser.score(match, 21, 15).status_code for _ in range(2)] == [200, 200]
    assert evening.game(match).game.version == 1


def test_a_paper_result_finishes_a_game_begun_on_a_phone_with_a_reason(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    evening.record(match, HAND)
    assert "A phone is keeping this score." in organiser.read("match", match.id)
    refused = organiser.score(match, 21, 15)
    assert "Say why" in text(refused)
    assert FormValues(refused, "side0").values.items() >= {("side0", "21"), ("reason", "")}
    organiser.score(match, 21, 15, reason="The battery died")
    assert organiser.now.match(match.id).is_finished
    assert "now 21–15 The battery died Organiser" in organiser.read("match", match.id)


def test_the_same_count_on_paper_overrules_a_wrong_claim_only_with_a_reason(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    evening.record(match, HAND, {"type": "claim", "seat": 0, "pile": {"aces": 0, "others": 0}})
    organiser.score(match, 7, 4)
    assert organiser.now.match(match.id).winners == (1,)
    organiser.score(match, 7, 4, reason="Nobody claimed", sure="7–4")
    assert organiser.now.match(match.id).winners == (0,)


def test_a_result_that_the_table_has_sent_meanwhile_is_not_replaced_unasked(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    evening.record(match, HAND, HAND, HAND)
    refused = organiser.score(match, 13, 21)
    assert "Say why" in text(refused)
    assert 'value="13"' in refused.text
    assert organiser.now.match(match.id).winners == (0,)


def test_a_round_1_result_is_reversed_during_round_3(evening_of):
    evening, organiser = evening_of(8)
    match = organiser.draw()[0]
    evening.play()
    organiser.draw()
    evening.play()
    organiser.draw()
    (winner,), (loser,) = match.sides
    before, rounds = points(organiser), organiser.now.rounds

    assert organiser.url("match", match.id) in organiser.get("round", 1).text
    organiser.score(match, 15, 21, reason="Sides swapped on the sheet")
    assert points(organiser) == before | {winner: before[winner] - 2, loser: before[loser] + 2}
    assert organiser.now.rounds == rounds
    record = "Was 21–15, now 15–21 Sides swapped on the sheet Organiser"
    assert record in organiser.read("match", match.id)
    assert record in organiser.read("more")


def test_a_rounds_results_follow_the_tournament(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    shown = organiser.get("round", 1).text
    assert f'data-live="/live/desk-round/{evening.id}/1"' in shown
    before = FEEDS["desk-round"].render(evening.id, "organiser")("1")
    assert before in shown
    evening.score(match, 21, 15)
    after = FEEDS["desk-round"].render(evening.id, "organiser")("1")
    assert ">21<" in after
    assert ">21<" not in before


def test_a_reversal_outdates_the_draft_that_used_the_old_scores(evening_of):
    evening, organiser = evening_of(4)
    one, two = organiser.draw()
    evening.play()
    organiser.post("desk", do="draw", round=2)
    organiser.score(one, 15, 21, reason="Sides swapped")
    assert "Draw round 2" in organiser.read("desk")
    winners = {one.sides[1][0], two.sides[0][0]}
    assert winners in [set(match.pairing.entrants) for match in organiser.draw()]


def knockout_with_a_final(evening_of):
    evening, organiser = evening_of(4, Format.KNOCKOUT)
    semi, _ = organiser.draw()
    evening.play()
    [final] = organiser.draw()
    return evening, organiser, semi, final


def finalists(organiser):
    return organiser.now.rounds[1].entrants


def test_the_true_winner_takes_the_place_once_the_desk_says_so(evening_of):
    _, organiser, semi, final = knockout_with_a_final(evening_of)
    assert "Decide who plays" in text(organiser.score(semi, 15, 21, reason="Sides swapped"))
    organiser.post("match", final.id, do="doubt", answer="replay")
    assert semi.sides[1][0] in finalists(organiser)


def test_the_organiser_is_asked_about_a_match_that_has_begun(evening_of):
    for answer, side in (("replay", 1), ("uphold", 0)):
        evening, organiser, semi, final = knockout_with_a_final(evening_of)
        evening.record(final, HAND)
        assert "Decide who plays" in text(organiser.score(semi, 15, 21, reason="Sides swapped"))
        assert "What becomes of this match?" in organiser.read("match", final.id)
        desk = text(organiser.post("match", final.id, do="doubt", answer=answer))
        assert "Decide who plays" not in desk
        assert semi.sides[side][0] in finalists(organiser)


def test_when_neither_pair_turns_up_nobody_wins_and_the_round_closes(evening_of):
    evening, organiser = evening_of(4)
    empty, _ = organiser.draw()
    evening.play(but=[empty])
    desk = text(organiser.post("match", empty.id, do="forfeit", absent=[0, 1]))
    assert "Nobody came" in desk
    assert "Draw round 2" in desk
    assert [points(organiser)[entrant] for entrant in empty.pairing.entrants] == [0, 0]


def test_a_forfeit_is_lifted_with_a_reason(evening_of):
    _, organiser = evening_of(2)
    [match] = organiser.draw()
    assert "Tick who forfeits." in text(organiser.post("match", match.id, do="forfeit"))
    organiser.post("match", match.id, do="forfeit", absent=[0])
    assert organiser.now.match(match.id).winners == (1,)
    assert "Say why" in text(organiser.post("match", match.id, do="forfeit"))
    organiser.post("match", match.id, do="forfeit", reason="They were parking")
    assert organiser.now.match(match.id).open_leg == 1


def test_a_tie_with_a_bye_is_explained_one_tap_from_the_desk(evening_of):
    _, organiser = evening_of(3, rounds=1)
    [match] = organiser.draw()
    organiser.score(match, 21, 15)
    assert reverse("hall:standings", args=[organiser.id]) in organiser.get("desk").text
    first = standings(organiser.now)[0][0]
    assert [first.entrant] == organiser.now.rounds[0].byes
    page = standings_page(organiser)
    assert "Point difference" in page
    assert "21–10" in page


def test_a_circle_of_three_goes_to_the_next_tie_break(evening_of):
    _, organiser = evening_of(3, Format.ROUND_ROBIN)
    losing_scores = {(1, 2): 19, (2, 3): 10, (3, 1): 5}
    for _ in range(3):
        [match] = organiser.draw()
        one, other = match.pairing.entrants
        if (one, other) in losing_scores:
            organiser.score(match, 21, losing_scores[one, other])
        else:
            organiser.score(match, losing_scores[other, one], 21)
    podium = " ".join(f"{place} {organiser.name(n)}" for place, n in enumerate((2, 3, 1), 1))
    assert podium in text(organiser.post("desk", do="finish"))


def test_a_tournament_finishes_early_only_when_asked_to(evening_of):
    evening, organiser = evening_of(4)
    organiser.draw()
    evening.play()
    assert "There are still rounds to play." in text(organiser.post("desk", do="finish"))
    assert "Final standings" in text(organiser.post("more", do="finish", early="true"))
