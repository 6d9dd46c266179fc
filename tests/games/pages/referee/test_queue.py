"""The tournament tables that wait for a referee."""

import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.pages.referee import feeds
from games.store.access import keys
from games.store.access.roles import Role
from games.store.people import notes
from scoring.tournament import draws, results
from scoring.tournament.match import Status
from tests.games.pages.club import phones
from tests.games.pages.referee.bench import CLAIM_ON_21, REVOKE, Bench, link, phone, send, words
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db


def queue(client):
    return client.get(reverse("referee:queue"))


def tables(page):
    return [int(number) for number in re.findall(r"Table (\d+)", words(page))]


def test_it_is_for_club_referees_and_the_organiser_and_in_their_menu():
    address = f'href="{reverse("referee:queue")}"'
    for client in (phones.referee(), phones.organiser()):
        assert "No table is waiting." in words(queue(client))
        assert address in client.get("/claim").text
        assert feeds.QUEUE.audience(phones.cookie(client), feeds.QUEUE_TOPIC)
        assert not feeds.QUEUE.audience(phones.cookie(client), uuid4())
    for client in (Client(), Bench().phone):
        assert queue(client).status_code == 403
        assert address not in client.get("/claim").text
        assert not feeds.QUEUE.audience(phones.cookie(client), feeds.QUEUE_TOPIC)


def test_an_invitation_leads_to_the_queue():
    page = phones.organiser().post(reverse("club:referees"), {"name": "Pia Re"})
    assert f"{reverse('referee:queue')}#key=" in page.text


def test_the_table_that_has_waited_longest_is_first_with_its_names_and_findings():
    evening = Evening(8)
    first, second, third, quiet = evening.draw()
    evening.record(third, n.protest(1))
    evening.record(first, *REVOKE)
    evening.record(second, n.protest(0))
    evening.record(third, n.protest(2))
    evening.record(quiet, n.hand(8, 3))
    Bench(*REVOKE)

    page = queue(phones.referee())
    assert tables(page) == [3, 1, 2]
    assert re.search(r"Table 1 Just now Rossi\d / Neri\d – \S+ / \S+ Revoke · Rossi", words(page))
    assert link(page, "Table 1") == reverse("referee:game", args=[evening.game(first).id])


def test_a_protested_result_is_disputed_and_counts_only_after_a_ruling():
    evening, referee = Evening(4), phones.referee()
    match, _ = evening.draw()
    evening.record(match, n.result(21, 15), n.protest(1, reason="We had 17"))
    assert (evening.fresh(match).status, evening.fresh(match).winners) == (Status.DISPUTED, ())

    page = referee.get(link(queue(referee), "Table 1"))
    assert "Provisional until the referee rules" in words(page)
    assert "We had 17" in words(page)
    send(referee, referee.get(link(page, "The score stands")), common="The score was checked")

    assert (evening.fresh(match).status, evening.fresh(match).winners) == (Status.FINISHED, (0,))
    assert tables(queue(referee)) == []


def test_a_claim_struck_out_with_a_ruling_reopens_its_match():
    evening, referee = Evening(4), phones.referee()
    match, _ = evening.draw()
    evening.record(match, *CLAIM_ON_21)
    address = reverse("referee:ruling", args=[evening.game(match).id])
    page = referee.get(address, {"hand": 1, "action": "points", "side": 0, "points": -1})
    send(referee, page, strike="4", own="Miscounted")
    assert evening.fresh(match).status is Status.PLAYING


def test_a_game_of_a_withdrawn_draw_leaves_the_queue_and_takes_no_ruling():
    evening, referee = Evening(4), phones.referee()
    match, _ = evening.draw()
    evening.record(match, n.protest(1))
    address = link(queue(referee), "Table 1")
    form = referee.get(link(referee.get(address), "The score stands"))
    evening.do(draws.withdraw, 1, notes.keep("Wrong list"), anyway=True)
    assert tables(queue(referee)) == []
    assert "takes no rulings" in words(referee.get(address))
    assert send(referee, form, own="Too late").status_code == 422


def test_a_match_that_was_forfeited_waits_for_no_ruling():
    evening = Evening(4)
    match, _ = evening.draw()
    evening.record(match, n.protest(1))
    evening.do(results.forfeit, match.id, (1,), notes.keep("They left"))
    assert tables(queue(phones.referee())) == []


def test_queries_do_not_grow_with_the_queue():
    evening, referee = Evening(12), phone(keys.CLUB, Role.REFEREE)
    counts = []
    for waiting, match in enumerate(evening.draw(), 1):
        evening.record(match, n.protest(1, reason="Table talk"))
        with CaptureQueriesContext(connection) as made:
            assert len(tables(queue(referee))) == waiting
        counts.append(len(made))
    assert len(set(counts)) == 1
