"""A result that is one tap on the winners."""

import json
import re
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from games.reports.audit import tournaments as audit
from games.store import recording, typed_results
from games.store.access import phones
from scoring.tournament import clock, planning, rating
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format, TieBreak
from scoring.tournament.result import How, LegResult
from tests.games.files import readers
from tests.games.pages.club.phones import request
from tests.games.pages.desk.buttons import button, buttons
from tests.games.pages.desk.pages import text
from tests.games.store.tournaments.evening import ORGANISER, TABLE
from tests.scoring.tournament.club import CIAPANO, TO_21

HAND = {"type": "hand", "points": [7, 4]}
BEST_OF_THREE = MatchPlan((TO_21,) * 3, best_of=True)
NO_POINTS = (TieBreak.HEAD_TO_HEAD, TieBreak.BUCHHOLZ)


def taps(desk, match, page=None):
    on_the_page = buttons(page or desk.get("desk"))
    return [one for one in on_the_page if str(match.id) in one.address and "winner" in one.fields]


def send(desk, pressed):
    return desk.phone.post(*pressed, follow=True)


def tap(desk, match, side):
    return send(desk, taps(desk, match)[side])


def names(desk, match):
    return [desk.name(entrant) for entrant in match.pairing.entrants]


@pytest.fixture
def festival(evening_of):
    """Eight pairs on two tables."""
    evening, desk = evening_of(8, Format.KNOCKOUT, tables=2)
    return evening, desk, evening.draw()


def test_one_tap_books_the_winners_and_says_who_takes_the_table(festival):
    evening, desk, (first, _, third, _) = festival
    said = text(tap(desk, first, 1))
    assert evening.fresh(first).results == (LegResult((1,), How.WINNER_ONLY),)
    assert f"Won by {names(desk, first)[1]}" in said
    assert f"To table 1: {' – '.join(names(desk, third))}" in said


def test_a_typed_score_also_says_who_takes_the_table(festival):
    _, desk, (first, _, third, _) = festival
    assert f"To table 1: {' – '.join(names(desk, third))}" in text(desk.score(first, 21, 9))


def test_a_tap_is_undone_and_the_table_given_back(festival):
    evening, desk, (first, _, third, _) = festival
    send(desk, button(tap(desk, first, 1), do="clear1"))
    assert not evening.fresh(first).has_begun
    assert (evening.now.match_at(1).id, evening.fresh(third).table) == (first.id, None)
    tap(desk, first, 0)
    assert evening.fresh(first).winners == (0,)


@pytest.mark.parametrize("order", [1, -1])
def test_undoing_a_tap_takes_back_the_match_that_it_made(evening_of, order):
    evening, desk = evening_of(4, Format.KNOCKOUT)
    other, slip = evening.draw()[::order]
    tap(desk, other, 0)
    send(desk, button(tap(desk, slip, 0), do="clear1"))
    assert [(one.id, one.table) for one in evening.now.unfinished] == [(slip.id, slip.table)]
    assert f"{names(desk, slip)[1]}" in text(tap(desk, slip, 1)).partition("To table 1:")[2][:60]


def test_a_winner_is_corrected_with_a_reason(festival):
    evening, desk, (first, *_) = festival
    tap(desk, first, 1)
    desk.post("match", first.id, do="leg1", winner=0, reason="Misheard")
    assert evening.fresh(first).winners == (0,)


def test_a_colleagues_tap_on_the_other_side_changes_nothing(festival):
    evening, desk, (first, *_) = festival
    colleagues = taps(desk, first)[0]
    tap(desk, first, 1)
    assert "This has changed since the page was opened" in text(send(desk, colleagues))
    assert evening.fresh(first).winners == (1,)


def test_each_game_of_three_takes_a_tap_and_a_double_tap_counts_once(evening_of):
    evening, desk = evening_of(2, Format.KNOCKOUT, BEST_OF_THREE)
    [match] = evening.draw()
    pressed, colleagues = taps(desk, match)[0], taps(desk, match)[0]
    for one in (pressed, pressed, colleagues):
        assert "Game 2 · Who won?" in text(send(desk, one))
    tap(desk, match, 1)
    tap(desk, match, 1)
    assert (evening.fresh(match).course.score, evening.fresh(match).winners) == ((1, 2), (1,))


def test_after_time_the_whole_sheet_is_asked_for_and_its_winners_are_enough(evening_of):
    evening, desk = evening_of(2, Format.KNOCKOUT, BEST_OF_THREE, minutes=30)
    [match] = evening.draw()
    evening.do(clock.start, timezone.now(), 30)
    evening.do(clock.call_time)
    assert taps(desk, match) == []
    desk.post("match", match.id, do="whole", **{"leg1-winner": 1})
    assert evening.fresh(match).winners == (1,)


def test_a_single_game_takes_its_tap_after_time(festival):
    evening, desk, (first, *_) = festival
    evening.do(clock.call_time)
    tap(desk, first, 1)
    assert evening.fresh(first).winners == (1,)


def test_a_tap_never_covers_what_a_phone_has_recorded(festival):
    evening, desk, (first, *_) = festival
    stale = taps(desk, first)[0]
    evening.record(first, HAND)
    assert taps(desk, first) == []
    assert "A phone is keeping this score." in text(send(desk, stale))
    assert not evening.fresh(first).results


def test_a_table_that_a_phone_has_joined_takes_its_tap_only_on_its_own_page(festival):
    _, desk, (first, *_) = festival
    phones.join(request(), first.id)
    assert taps(desk, first) == []
    assert len(taps(desk, first, desk.get("match", first.id))) == 2


def test_a_phone_cannot_overwrite_the_desks_winner_and_scores_again_once_it_is_undone(festival):
    evening, desk, (first, *_) = festival
    game = evening.game(first).id
    answer = tap(desk, first, 1)
    with pytest.raises(Objection):
        recording.record(game, HAND, client_id="late", after=0, holder=TABLE)
    send(desk, button(answer, do="clear1"))
    recording.record(game, HAND, client_id="late", after=0, holder=TABLE)
    assert evening.fresh(first).bookings[1].game == game


def test_a_table_cannot_name_the_winner_of_its_own_tressette(festival):
    _, _, (first, *_) = festival
    with pytest.raises(Objection):
        typed_results.name_winner(first.id, 1, 0, TABLE)


@pytest.mark.parametrize(
    "plan", [{}, {"format": Format.KNOCKOUT, "match": MatchPlan((CIAPANO,)), "entrant_size": 1}]
)
def test_a_score_is_asked_for_where_places_depend_on_points(evening_of, plan):
    evening, desk = evening_of(4, **plan)
    match = evening.draw()[0]
    assert taps(desk, match) == []
    with pytest.raises(Objection):
        typed_results.name_winner(match.id, 1, 0, ORGANISER)


def test_the_ranking_cannot_turn_to_points_that_were_never_taken(evening_of):
    evening, desk = evening_of(4, tie_breaks=NO_POINTS)
    tap(desk, evening.draw()[0], 1)
    with pytest.raises(Objection):
        evening.do(planning.replan, replace(evening.now.plan, by_total_points=True))
    evening.do(planning.replan, replace(evening.now.plan, tie_breaks=NO_POINTS[::-1]))


def test_everything_shows_a_winner_and_no_score(evening_of):
    evening, desk = evening_of(2, Format.ROUND_ROBIN, tie_breaks=NO_POINTS)
    [match] = evening.draw()
    tap(desk, match, 1)
    winners = names(desk, match)[1]

    def paper(file):
        return desk.phone.get(reverse("hall:paper", args=[evening.id, file])).getvalue()

    def printed(file):
        return readers.pages(paper(file))[0]

    pages = [reverse(f"hall:{page}", args=[evening.id]) for page in ("tournament", "cross_table")]
    pages += [reverse("seating:match", args=[match.id]), desk.url("match", match.id)]
    shown = [text(desk.phone.get(page)) for page in pages]
    shown += [printed("pairings.pdf"), printed("cross-table.pdf")]
    assert [one for one in shown if re.search(r"\b(0–1|1–0|Neri\d [01]\b(?! \d))", one)] == []
    assert f"Won by {winners}" in printed("pairings.pdf")
    [published] = desk.phone.get(f"/api/v1/tournaments/{evening.id}").json()["rounds"][0]["matches"]
    assert (published["winners"], published["score"], published["games"]) == ([1], [], [])
    [kept] = json.loads(paper("tournament.json"))["rounds"][0]["matches"]
    assert kept["results"] == [{"winners": [1], "how": "winner_only", "points": []}]
    assert [contest.winners for contest in rating.contests(evening.now)] == [(1,)]
    assert audit.faults(evening.id) == []


def test_a_table_that_has_been_taken_again_is_shown_once(festival):
    _, desk, (first, second, third, fourth) = festival
    page = tap(desk, first, 0)
    in_sight, _, folded = page.text.partition('id="earlier"')
    shown = re.findall(r'<li id="match-([^"]+)', in_sight)
    assert shown == [str(match.id) for match in (third, second, fourth)]
    assert str(first.id) in folded
