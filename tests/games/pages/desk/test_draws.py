"""Drawing, changing a draw by hand, publishing it and taking it back."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from scoring.tournament.plan import Format
from tests.games.pages.desk.pages import FormValues, Organiser, text


def meetings(matches):
    return {frozenset(match.pairing.entrants) for match in matches}


@pytest.mark.django_db(transaction=True)
def test_the_next_round_pressed_twice_at_once_makes_one_round_of_16_tables(evening_of):
    evening, organiser = evening_of(32)
    together = Barrier(2)

    def press(hand):
        together.wait(timeout=30)
        assert hand.post("desk", do="draw", round=1).status_code == 200
        shown = hand.draft_page()
        together.wait(timeout=30)
        assert hand.post("draw", do="publish", **shown).status_code == 200
        connection.close()

    with ThreadPoolExecutor() as pool:
        list(pool.map(press, [organiser, Organiser(evening.id)]))
    [round] = organiser.now.rounds
    assert [match.table for match in organiser.now.matches_in(round)] == list(range(1, 17))


def test_a_missing_result_is_named_and_holds_up_the_draw_and_the_end(evening_of):
    evening, organiser = evening_of(32)
    late = organiser.draw()[6]
    evening.play(but=[late])
    table = f"table 7 ({organiser.name(late.sides[0][0])} – {organiser.name(late.sides[1][0])})"
    assert "Results in: 15 of 16" in organiser.read("desk")
    refusal = f"Results are missing: {table}."
    assert refusal in text(organiser.post("desk", do="draw", round=2))
    assert refusal in text(organiser.post("more", do="finish", early="true"))
    assert len(organiser.draw(anyway="true")) == 16
    assert f'id="match-{late.id}"' in organiser.get("desk").text


def test_31_pairs_playing_five_rounds_have_five_different_byes(evening_of):
    evening, organiser = evening_of(31, rounds=5)
    byes = set()
    for _ in range(5):
        organiser.draw()
        byes.update(organiser.get("desk").context["overview"].sections[-1].byes)
        evening.play()
    assert len(byes) == 5


def test_four_pairs_have_no_rematch_in_three_rounds(evening_of):
    evening, organiser = evening_of(4)
    met = set()
    for _ in range(3):
        met |= meetings(organiser.draw())
        evening.play()
    assert len(met) == 6


def test_a_draft_is_private_and_is_published_as_it_was_changed_by_hand(evening_of):
    _, organiser = evening_of(4)
    assert "Only you can see this draw" in text(organiser.post("desk", do="draw", round=1))
    assert organiser.now.rounds == ()
    one, two = organiser.now.draft[0].contests
    (a, b), (c, d) = one.entrants, two.entrants
    assert "Tick exactly two" in text(organiser.on_the_draft(do="swap", entrants=[a, b, c]))
    organiser.on_the_draft(do="swap", entrants=[b, c])
    organiser.post("draw", do="table", match=one.id, table=9)
    organiser.on_the_draft(do="publish")
    matches = organiser.now.matches.values()
    assert {match.table: match.pairing.entrants for match in matches} == {9: (a, c), 2: (b, d)}


@pytest.mark.parametrize("button", ["publish", "swap", "discard"])
def test_a_draft_that_another_phone_has_redrawn_is_shown_and_left_alone(evening_of, button):
    evening, organiser = evening_of(8)
    organiser.post("desk", do="draw", round=1)
    shown = organiser.draft_page()
    Organiser(evening.id).on_the_draft(do="draw", again="true")
    newer = organiser.now.draft

    refused = organiser.post("draw", do=button, entrants=[1, 2], **shown)

    assert "The draw has just changed." in text(refused)
    assert (organiser.now.draft, organiser.now.rounds) == (newer, ())
    organiser.post("draw", do="publish", **FormValues(refused, "again").values)
    assert organiser.now.rounds == newer


def test_a_swap_tapped_twice_is_not_swapped_back(evening_of):
    _, organiser = evening_of(4)
    organiser.post("desk", do="draw", round=1)
    (a, b), (c, _) = (pairing.entrants for pairing in organiser.now.draft[0].contests)
    shown = organiser.draft_page()
    for _tap in range(2):
        organiser.post("draw", do="swap", entrants=[b, c], **shown)
    assert organiser.now.draft[0].contests[0].entrants == (a, c)


def test_a_draft_that_a_late_entry_has_outdated_cannot_be_published(evening_of):
    _, organiser = evening_of(4)
    organiser.post("desk", do="draw", round=1)
    organiser.enter("Carla Bo - Dino Re")
    assert "Draw again" in text(organiser.on_the_draft(do="publish"))
    assert organiser.now.rounds == ()
    assert "Bye" in text(organiser.post("draw", do="draw", round=1))


def test_a_draw_in_which_play_has_begun_is_withdrawn_only_on_purpose(evening_of):
    evening, organiser = evening_of(4)
    match, _ = organiser.draw()
    evening.record(match, {"type": "hand", "points": [7, 4]})
    assert "Play has begun" in text(organiser.post("more", do="withdraw", round=1))
    assert "Draw round 1" in text(organiser.post("more", do="withdraw", round=1, anyway="on"))
    assert "no longer in the draw" in organiser.read("match", match.id)


def test_a_league_shows_its_next_round_and_a_fixture_can_be_moved(evening_of):
    _, organiser = evening_of(4, Format.ROUND_ROBIN, first_day=timezone.localdate())
    organiser.draw()
    assert "Round 1 Results in: 0 of 2" in organiser.read("desk")
    fixture = organiser.now.matches_in(organiser.now.rounds[2])[0]
    organiser.post("match", fixture.id, do="reschedule", day="2027-03-02")
    organiser.score(fixture, 21, 9)
    assert "2 Mar" in organiser.read("round", 3)
    assert organiser.now.match(fixture.id).is_finished


def test_the_groups_are_shown_before_their_first_round_is_published(evening_of):
    _, organiser = evening_of(8, Format.GROUPS, qualifiers=2)
    assert "Group B" in text(organiser.post("desk", do="draw", round=1))
