"""The referee counts a claim's pile again."""

import re

import pytest
from django.urls import reverse

from games.store.access import keys
from games.store.access.roles import Role
from scoring.questions import open_question
from scoring.tournament import results
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format
from tests.games.pages.referee.bench import REVOKE, Bench, link, phone, send, words
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n
from tests.scoring.tournament.club import TO_21

pytestmark = pytest.mark.django_db

AT_18 = (n.hand(9, 2), n.hand(9, 2))
A_THIRD_SHORT = (*AT_18, n.claim(0, 2, 2))
AT_17_3_2 = (n.hand(10, 1, 0), n.hand(7, 2, 2))


def changed(client, page, **counts):
    """The page as it is redrawn once these fields are changed, and all that its form then holds."""
    typed = re.findall(r'type="number" name="(\w+)" value="(\d+)"', page.text)
    fields = (
        {"seat": ticked(page, "seat")[0], "cards": ticked(page, "cards")} | dict(typed) | counts
    )
    return client.get(page.request["PATH_INFO"], fields), fields


def ticked(page, name):
    return re.findall(rf'name="{name}" value="([^"]*)"[^>]* checked', page.text)


def recount(client, page, **counts):
    page, fields = changed(client, page, **counts)
    return send(client, page, common=ticked(page, "common"), **fields)


def test_it_opens_on_the_claimant_and_the_pile_as_they_were_entered():
    bench = Bench(*AT_18, n.claim(2, 1, 4))
    page = bench.open("Recount")
    assert changed(bench.phone, page)[1] == {"seat": "2", "cards": [], "aces0": "1", "others0": "4"}
    assert "Wrong: ⅔ short of 21." in words(page)


def test_it_comes_before_the_forfeits_of_the_claims_hand():
    assert "Rule on hand 3 Recount" in words(Bench(*A_THIRD_SHORT, n.protest(0)).page())


def test_a_new_count_turns_the_claim_and_closes_the_protest_once():
    bench = Bench(*A_THIRD_SHORT, n.protest(0))
    page, fields = changed(bench.phone, bench.open("Recount"), others0=3)
    assert "Right: they have 21." in words(page)
    assert "This closes the protest." in words(page)
    assert "turns a claim" not in words(page)
    for _tap in range(2):
        assert "The recount is recorded." in words(bench.send(page, own="asked", **fields))
    assert n.ending(bench.game) == ([0], "claim", [21, 4])
    assert (bench.game.status, bench.game.version) == ("finished", 6)


def test_the_same_count_closes_the_protest_and_corrects_nothing():
    bench = Bench(*A_THIRD_SHORT, n.protest(0))
    assert "Nothing has been corrected." in words(recount(bench.phone, bench.open("Recount")))
    assert (bench.game.status, bench.game.outcome.winners) == ("finished", (1,))


def test_the_same_count_with_no_protest_records_nothing():
    bench = Bench(*A_THIRD_SHORT)
    assert "Change what was miscounted." in words(recount(bench.phone, bench.open("Recount")))
    assert bench.game.version == 3


def test_the_claimant_can_be_changed():
    bench = Bench(n.hand(2, 9), n.hand(2, 9), n.claim(0, 3, 0))
    recount(bench.phone, bench.open("Recount"), seat=1)
    assert n.ending(bench.game) == ([1], "claim", [4, 21])


def test_a_recount_does_not_excuse_a_revoke():
    bench = Bench(*AT_18, *REVOKE, n.claim(0, 2, 4), n.protest(1))
    assert "still needs a ruling" in words(changed(bench.phone, bench.open("Recount"), aces0=1)[0])
    recount(bench.phone, bench.open("Recount"), aces0=1)
    assert bench.game.outcome.winners == (1,)
    assert [finding.open for finding in bench.game.findings] == [True, True]


def test_a_protest_about_another_hand_stays_open():
    bench = Bench(*A_THIRD_SHORT, n.protest(0, hand=1))
    recount(bench.phone, bench.open("Recount"), others0=3)
    assert (bench.game.status, bench.game.outcome.winners) == ("review", (0,))


def test_a_count_whose_verdict_was_not_seen_is_shown_first():
    bench = Bench(*A_THIRD_SHORT, n.protest(0))
    again = bench.send(bench.open("Recount"), seat=0, others0=3, own="asked")
    assert "Check the result below first." in words(again)
    assert bench.game.version == 4


def test_a_page_that_another_recount_has_overtaken_changes_nothing():
    bench = Bench(*A_THIRD_SHORT, n.protest(0))
    stale, fields = changed(bench.phone, bench.open("Recount"), others0=1)
    recount(bench.phone, bench.open("Recount"), others0=3)
    assert "Entered meanwhile" in words(bench.send(stale, own="asked", **fields))
    assert bench.game.outcome.winners == (0,)


def test_a_claim_that_was_struck_out_meanwhile_is_not_brought_back():
    bench = Bench(*A_THIRD_SHORT)
    stale, fields = changed(bench.phone, bench.open("Recount"), others0=3)
    bench.record(n.correct({3: None}))
    assert "That claim no longer counts." in words(bench.send(stale, own="asked", **fields))
    assert bench.game.outcome is None


@pytest.mark.parametrize("typed", ["", "-1", "5", "many"])
def test_a_number_of_aces_that_cannot_be_is_refused_beside_its_field(typed):
    bench = Bench(*A_THIRD_SHORT, n.protest(0))
    assert 'id="id_aces0_error"' in recount(bench.phone, bench.open("Recount"), aces0=typed).text
    assert bench.game.version == 4


def test_a_claim_proved_by_tricks_opens_on_their_pile_and_cannot_have_less():
    bench = Bench(*AT_18, n.trick("3C AC 5C 6C"), n.claim(0))
    page = bench.open("Recount")
    assert changed(bench.phone, page)[1].items() >= {("aces0", "1"), ("others0", "1")}
    assert link(recount(bench.phone, page, aces0=0), "Correct an entry")
    assert bench.game.version == 4
    recount(bench.phone, page, aces0=3)
    assert n.ending(bench.game) == ([0], "claim", [21, 4])


def test_sure_cards_stay_unless_they_are_changed():
    bench = Bench(*AT_18, n.claim(0, 1, 2) | {"cards": ["AD"]}, claims="sure_cards")
    recount(bench.phone, bench.open("Recount"), others0=3)
    assert bench.game.outcome.winners == (0,)
    recount(bench.phone, bench.open("Recount"), cards=[])
    assert bench.game.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("answer", "winner"), [({"aces1": 0, "aces2": 2}, 2), ({"cannot_say": "on"}, 1)]
)
def test_among_three_a_claim_that_turns_wrong_needs_the_other_piles(answer, winner):
    bench = Bench(*AT_17_3_2, n.claim(0, 2, 6), n.protest(1), names=n.NAMES[:3])
    page = bench.open("Recount")
    assert "the other piles decide who wins" in words(recount(bench.phone, page, others0=5))
    assert bench.game.version == 4
    recount(bench.phone, page, others0=5, **answer)
    assert (bench.game.status, bench.game.outcome.winners) == ("finished", (winner,))
    assert open_question(bench.game.play) is None


def test_among_three_another_claimant_has_the_pile_that_is_typed_for_their_side():
    bench = Bench(n.hand(1, 10, 0), n.hand(2, 7, 2), n.claim(0, 1, 0), names=n.NAMES[:3])
    recount(bench.phone, bench.open("Recount"), seat=1, aces1=3, others1=3)
    assert n.ending(bench.game)[:2] == ([1], "claim")


def test_the_piles_that_a_table_left_uncounted_are_asked_for_there():
    bench = Bench(*AT_17_3_2, n.claim(0, 1, 0), names=n.NAMES[:3])
    assert bench.open("Answer it").url == f"{bench.url}/3/recount"


def test_where_a_wrong_claim_costs_the_hand_a_right_one_ends_the_game_there():
    bench = Bench(*A_THIRD_SHORT, n.protest(0), n.hand(2, 9), wrong_claim="hand")
    assert bench.game.outcome.winners == (1,)
    recount(bench.phone, bench.open("Recount"), others0=3)
    assert (bench.game.status, n.ending(bench.game)) == ("finished", ([0], "claim", [21, 4]))


def recount_page(evening, match, leg=1):
    referee = phone(keys.CLUB, Role.REFEREE)
    return referee, referee.get(reverse("referee:recount", args=[evening.game(match, leg).id, 3]))


def test_a_confirmed_result_is_turned_after_the_next_draw_which_stays():
    evening = Evening(4, Format.SWISS, rounds=2)
    match = evening.draw()[0]
    evening.record(match, *A_THIRD_SHORT)
    evening.do(results.confirm, match.id)
    evening.play()
    evening.draw()
    referee, page = recount_page(evening, match)
    assert "that draw stays" in words(changed(referee, page, others0=3)[0])
    recount(referee, page, others0=3)
    assert (evening.fresh(match).winners, evening.fresh(match).confirmed) == ((0,), False)


def test_the_old_verdict_is_not_booked_on_the_way_to_the_new_one():
    evening = Evening()
    match = evening.draw()[0]
    evening.record(match, *A_THIRD_SHORT, n.protest(0))
    recount(*recount_page(evening, match), others0=3)
    written = [event.body["entry"]["type"] for event in evening.game(match).events[5:]]
    assert (written, evening.fresh(match).winners) == (["correction", "ruling"], (0,))


def test_a_match_that_the_claim_ended_is_played_on():
    evening = Evening(match=MatchPlan((TO_21,) * 3, best_of=True))
    match = evening.draw()[0]
    evening.score(match, 10, 21)
    evening.record(match, *A_THIRD_SHORT, leg=2)
    referee, page = recount_page(evening, match, leg=2)
    assert "It would have to be played on." in words(changed(referee, page, others0=3)[0])
    recount(referee, page, others0=3)
    assert evening.fresh(match).open_leg == 3
