"""No process shows a name after it is mended or erased."""

import pytest

from games.store.access import keys
from games.store.access.roles import Role
from tests.games.store.tournaments.evening import Evening
from tests.screens import states
from tests.server import Server

pytestmark = pytest.mark.django_db(transaction=True)
TOKEN = "t" * 32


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
