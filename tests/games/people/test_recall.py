"""A server remembers names, and no process shows one after it is mended or erased."""

import pytest
from django.db import transaction
from django.utils import translation

from games.access import keys
from games.access.roles import Role
from games.people import recall
from games.people.models import Person
from games.people.names import names_at_a_table
from tests.games.tournaments.evening import Evening
from tests.screens import states
from tests.server import Server

pytestmark = pytest.mark.django_db(transaction=True)
TOKEN = "t" * 32


@pytest.fixture
def remembering():
    recall.start_afresh()
    yield
    recall.stop()


def test_a_name_is_read_once_in_each_language(remembering, django_assert_num_queries):
    erased = (Person.objects.create(erased=True).pk,)
    with django_assert_num_queries(2):
        for _ in range(3):
            assert names_at_a_table(erased) == ("(erased)",)
            with translation.override("it"):
                assert names_at_a_table(erased) != ("(erased)",)


def test_a_name_that_was_never_committed_is_not_remembered(remembering):
    players = (Person.objects.create(name="Pia Re").pk,)
    with transaction.atomic():
        Person.objects.update(name="Pia Bo")
        assert names_at_a_table(players) == ("Pia Bo",)
        transaction.set_rollback(True)
    assert names_at_a_table(players) == ("Pia Re",)


def test_what_was_read_while_a_name_was_being_mended_is_not_remembered(remembering):
    names = ["Pia Bo", "Pia Re"]

    @recall.remembered(most=8)
    def name_of(person):
        if len(names) > 1:
            recall.start_afresh()
        return names.pop()

    assert [name_of(1), name_of(1), name_of(1)] == ["Pia Re", "Pia Bo", "Pia Bo"]


def mend_names(desk, hall):
    """The organiser works at one server, while a table and an onlooker read from the other."""
    evening = Evening()
    game = evening.game(evening.draw()[0])
    cookies = {"csrftoken": TOKEN, keys.COOKIE: keys.mint(keys.CLUB, Role.ORGANISER)}
    with (
        desk.client(cookies=cookies, headers={"X-CSRFToken": TOKEN}) as organiser,
        hall.client() as phone,
        phone.stream("GET", f"/live/game/{game.id}") as stream,
    ):
        screen, member = states(stream.iter_lines()), f"/club/members/{game.players[0]}"
        assert "Rossi" in next(screen)["players"][0]
        assert "Zanetti" not in phone.get(f"/t/{evening.id}/").text

        assert organiser.post(member, data={"name": "Pia Zanetti"}).is_redirect
        assert next(screen)["players"][0] == "Pia Zanetti"
        assert "Zanetti" in phone.get(f"/t/{evening.id}/").text

        assert organiser.post(f"{member}/erase").is_redirect
        assert next(screen)["players"][0] == "(erased)"
        assert "Zanetti" not in phone.get(f"/t/{evening.id}/").text


def test_a_running_server_shows_a_mended_name_at_once(server):
    mend_names(server, server)


@pytest.mark.postgresql
def test_so_does_another_process(server):
    with Server.on_test_database() as other:
        mend_names(server, other)
