"""A tournament's one road, its cache, its codes, its words and its audit."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from threading import Barrier, Event

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.reports.audit import tournaments
from games.reports.tournaments import objections
from games.reports.tournaments.names import entrant_names
from games.store.games.models import GameRow
from games.store.log import events as log
from games.store.log import notify
from games.store.people.models import Person
from games.store.tournaments import codes, seasons, store
from games.store.tournaments.models import TournamentRow
from games.words import terms as wording
from scoring.tournament import clock, draws, entrants, results, reversals
from scoring.tournament.match import Status
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Format, TieBreak
from scoring.tournament.result import Booking, How
from scoring.tournament.score_line import Fate
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def in_its_own_connection(work):
    try:
        return work()
    finally:
        connection.close()


@pytest.mark.django_db(transaction=True)
def test_two_presses_at_once_make_one_round_of_sixteen_tables():
    evening, together = Evening(32), Barrier(2, timeout=10)

    def press():
        together.wait()
        evening.do(draws.draft, 1, store.RNG)
        evening.do(draws.publish, 1)

    with ThreadPoolExecutor() as pool:
        list(pool.map(in_its_own_connection, [press, press]))
    types = [event.body["type"] for event in log.read(evening.id)]
    assert (types.count("drafted"), types.count("drawn"), GameRow.objects.count()) == (1, 1, 16)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_correction_waits_for_a_draw_and_then_offers_the_true_winner_its_place():
    evening = Evening(4, Format.KNOCKOUT)
    semi_final, _ = evening.draw()
    evening.play()
    evening.do(draws.draft, 2, evening.rng)
    drawing, corrected = Event(), Event()

    def slow_publish(now):
        drawing.set()
        assert not corrected.wait(0.5), "the correction got in during the draw"
        return draws.publish(now, 2)

    def correct():
        assert drawing.wait(10)
        evening.score(semi_final, 15, 21)
        corrected.set()

    with ThreadPoolExecutor() as pool:
        list(pool.map(in_its_own_connection, [lambda: evening.do(slow_publish), correct]))
    (final,) = evening.now.unfinished
    (doubt,) = reversals.question_on(evening.now, final.id)
    assert semi_final.sides[1][0] in doubt.rightful
    assert tournaments.faults(evening.id) == []


def test_the_missing_table_is_named():
    evening = Evening(32)
    missing = evening.draw()[6]
    evening.play(but=[missing])
    with pytest.raises(Objection) as refused:
        evening.draw()
    one, other = missing.pairing.entrants
    assert objections.explain(refused.value, evening.id) == (
        f"Results are missing: table 7 (Rossi{one} / Neri{one} – Rossi{other} / Neri{other})."
    )


def test_a_refused_decision_leaves_nothing_behind():
    evening = Evening()

    def substitute(now):
        return entrants.substitute(now, 1, 0, Person.objects.create(name="Carla Gallo").pk)

    with pytest.raises(Objection, match="not_a_player"):
        evening.do(substitute)
    assert Person.objects.count() == 8


def test_what_was_rolled_back_is_not_remembered():
    evening = Evening()
    with suppress(RuntimeError), transaction.atomic():
        evening.do(entrants.withdraw, 1)
        raise RuntimeError
    evening.do(entrants.withdraw, 2)
    assert set(evening.now.present) == {1, 3, 4}


def test_calling_time_tells_the_tournament_the_match_and_its_game(monkeypatch):
    evening, told = Evening(2), []
    (match,) = evening.draw()
    monkeypatch.setattr(notify, "changed", lambda *topics: told.extend(topics))
    evening.do(clock.call_time)
    assert set(told) == {evening.id, match.id, evening.game(match).id}
    assert store.tournament_of(match.id) == evening.id


def test_names_and_the_tournament_take_the_same_few_queries_at_any_size(django_assert_num_queries):
    for size in (2, 20):
        evening = Evening(size)
        with django_assert_num_queries(2):
            names = entrant_names(evening.now)
        assert (str(names[2]), names[2].full) == ("Rossi2 / Neri2", "Anna Rossi2 / Bruno Neri2")


def test_a_tables_card_lasts_the_tournament_and_opens_the_match_now_there():
    evening = Evening()
    card = codes.table_cards(evening.id, evening.now)[2]
    assert codes.match_for(card, evening.now) is None
    for _ in range(2):
        assert evening.draw()[1].id == codes.match_for(card, evening.now).id
        evening.play()
    evening.enter(2)
    cards = codes.table_cards(evening.id, evening.now)
    assert (list(cards), cards[2].code) == ([1, 2, 3], card.code)
    assert codes.by_code(f" {card.code[:3].lower()}-{card.code[3:]}") == card


def test_a_draw_stores_its_games_rows_together():
    evening = Evening(6, Format.ROUND_ROBIN, first_day=date(2027, 1, 8))
    with CaptureQueriesContext(connection) as queries:
        evening.draw()
    inserts = [query for query in queries if query["sql"].startswith('INSERT INTO "games_gamerow"')]
    assert (len(inserts), GameRow.objects.count()) == (1, 15)


def test_each_fixture_of_a_league_has_its_own_link():
    evening = Evening(4, Format.ROUND_ROBIN, first_day=date(2027, 1, 8))
    evening.draw()
    links = codes.fixture_links(evening.id, evening.now)
    assert len(links) == 6
    assert all(codes.match_for(link, evening.now).id == match for match, link in links.items())


def test_a_season_adds_up_its_finished_tournaments():
    season = seasons.create("2027")
    end = Evening(3, season=season, rounds=1).play_to_the_end()
    Evening(season=season).draw()
    table = seasons.table(season)
    assert len(table.tournaments) == 1
    assert [row.total for row in table.rows] == [2, 2, 1, 1]  # a bye alone earns nothing
    assert table.names[table.rows[0].person] == f"Anna Rossi{end.places[0].entrant}"


def test_the_audit_finds_a_wrong_summary_and_a_booking_that_its_game_does_not_bear_out():
    evening = Evening(5, qualifiers=2, rounds=2)
    evening.play_to_the_end()
    assert tournaments.faults(evening.id) == []
    match = evening.now.matches_in(evening.now.rounds[-1])[0]
    evening.do(results.book, match.id, 1, Booking(evening.game(match).id))
    TournamentRow.objects.update(rounds=9)
    summary, booking = tournaments.faults(evening.id)
    assert summary == "its stored rounds is 9, but its log gives 3"
    assert "this release scores it as" in booking


def test_every_objection_and_term_has_words():
    assert objections.SENTENCES.keys() == set(Ground)
    tables = (wording.FORMATS, wording.TIE_BREAKS, wording.HOW, wording.STATUSES, wording.FATES)
    assert [set(table) for table in tables] == [
        set(terms) for terms in (Format, TieBreak, How, Status, Fate)
    ]


def test_a_number_out_of_range_is_named_with_its_limits():
    with pytest.raises(Objection) as refused:
        Evening(rounds=0)
    assert objections.explain(refused.value) == "“Rounds” must be between 1 and 64."
