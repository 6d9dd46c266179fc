"""The statistics on a member's page."""

import pytest
from django.core.management import call_command

from games.store import start
from games.store.careers import joining, played, upkeep
from games.store.database.outages import DamageError
from games.store.people.models import Person
from games.store.tournaments import visibility
from games.store.tournaments.models import Visibility
from scoring.tournament import entrants, progress
from scoring.tournament.plan import Format
from tests.games.pages.careers.club import beat, entered, member, page_of
from tests.games.pages.desk.pages import text
from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db


def won_by_hands(winners, losers, *, finish=True):
    """By 11–0 and 10–1."""
    evening = entered(winners, losers)
    [match] = evening.draw()
    order = 1 if 1 in match.sides[0] else -1
    evening.record(match, n.hand(*(11, 0)[::order]), n.hand(*(10, 1)[::order]))
    if finish:
        evening.do(progress.finish)
    return evening


def figures_of(name):
    [(_game, figures)] = page_of(name).context["career"].stats
    return {label: f"{value} {basis}" for label, value, basis in figures}


def test_they_add_up_the_hands_of_every_tournament_and_leave_out_bare_results():
    won_by_hands("Ada+Bea", "Cleo+Dina")
    won_by_hands("Cleo+Bea", "Ada+Dina")
    beat("Ada+Bea", "Cleo+Dina")
    assert figures_of("Ada") == {
        "Points a hand": "5.5 in 4 hands",
        "Cappotti": "1 in 4 hands",
        "Declarations": "0 in 4 hands",
        "Right claims": "0 in 4 hands",
        "Wrong claims": "0 in 4 hands",
    }
    assert "10.5" in text(page_of("Bea"))


def test_a_member_with_only_results_is_told_why_there_are_none():
    beat("Ada", "Bea")
    assert "None yet" in text(page_of("Ada"))


def test_a_hidden_or_unfinished_tournament_adds_nothing():
    won_by_hands("Ada", "Bea")
    won_by_hands("Bea", "Ada", finish=False)
    hidden = won_by_hands("Bea", "Ada")
    assert figures_of("Ada")["Points a hand"] == "5.5 in 4 hands"
    visibility.change(hidden.id, Visibility.HIDDEN)
    assert figures_of("Ada")["Points a hand"] == "10.5 in 2 hands"


def test_a_correction_that_changes_no_result_still_reaches_them():
    evening = entered("Ada", "Bea")
    [match] = evening.draw()
    evening.record(match, n.hand(6, 5), n.hand(5, 6), n.hand(10, 1))
    finished = evening.do(progress.finish)
    assert figures_of("Ada")["Cappotti"] == "0 in 3 hands"
    evening.record(match, n.correct({1: n.hand(11, 0), 2: n.hand(0, 11)}), holder=REFEREE)
    assert evening.now == finished
    assert figures_of("Ada")["Cappotti"] == "1 in 3 hands"


def test_a_substitute_and_the_player_replaced_each_keep_their_own_hands():
    evening = Evening(4, format=Format.KNOCKOUT)
    first, _other = evening.draw()
    evening.record(first, n.hand(11, 0), n.hand(10, 1))
    evening.play()
    (winner,) = first.sides[0]
    leaves, stays = (Person.objects.get(pk=pk).name for pk in evening.now.entrants[winner].players)
    evening.do(entrants.substitute, winner, member(leaves), member("Ugo"))
    [final] = evening.draw()
    evening.record(final, n.hand(6, 5), n.hand(5, 6), n.result(21, 15), holder=REFEREE)
    evening.play_to_the_end()
    assert [figures_of(name)["Points a hand"] for name in (leaves, stays, "Ugo")] == [
        "10.5 in 2 hands",
        "8.0 in 4 hands",
        "5.5 in 2 hands",
    ]


def test_joined_records_add_up_and_part_again():
    won_by_hands("Ada", "Bea")
    won_by_hands("Bea", "Adda")
    record, ada = (Person.objects.get(pk=member(name)) for name in ("Adda", "Ada"))
    joining.join(record, ada)
    assert figures_of("Ada")["Points a hand"] == "5.5 in 4 hands"
    joining.part(record)
    assert figures_of("Ada")["Points a hand"] == "10.5 in 2 hands"


def test_a_damaged_game_is_left_out_and_the_page_still_opens(monkeypatch):
    def damaged(*_arguments):
        raise DamageError

    won_by_hands("Ada", "Bea")
    monkeypatch.setattr(played.games, "replayed", damaged)
    assert "None yet" in text(page_of("Ada"))


@pytest.mark.django_db(transaction=True)
def test_an_upgrade_fills_them_for_tournaments_that_were_rated_already(no_server):
    won_by_hands("Ada", "Bea")
    upkeep.catch_up()
    call_command("migrate", "games", "0008", verbosity=0)
    start.prepare()
    assert not upkeep.is_behind()
    assert figures_of("Ada")["Cappotti"] == "1 in 2 hands"
