"""New game and Play again, sent twice or from a page that is out of date."""

import pytest
from django.test import Client

from games.store.games import store
from games.store.games.models import GameRow
from tests.games.pages.table.friends import play_again, record, start, state, token_shown

pytestmark = pytest.mark.django_db


def finish(game_id):
    record(game_id, *[{"type": "hand", "points": [11, 0]}] * 2)


def test_a_new_game_sent_twice_is_one_game_even_if_the_first_answer_never_came(client):
    token = token_shown(client)
    first, second = start(Client(), token=token), start(client, token=token)
    assert first.id == second.id == GameRow.objects.get().id
    assert state(client, first.id)["role"] == "referee"


def test_the_same_players_on_a_fresh_page_get_a_game_of_their_own(client):
    games = {start(client, token=token_shown(client)).id for _page in range(2)}
    assert len(games) == 2


@pytest.mark.parametrize("mended", [{"name_0": "Alba"}, {"preset": "club41"}, {"dealer": 0}])
def test_going_back_to_mend_the_form_starts_the_mended_game(client, mended):
    token = token_shown(client)
    assert start(client, token=token).id != start(client, token=token, **mended).id


def test_an_old_form_never_opens_a_game_that_is_over(client):
    token = token_shown(client)
    finish(start(client, token=token).id)
    assert start(client, token=token).game.version == 0


def test_playing_again_when_the_rematch_is_over_gives_both_phones_one_new_game(client):
    first = start(client).id
    finish(first)
    second = play_again(client, first)
    finish(second)

    third = play_again(client, first)

    assert third not in (first, second)
    assert play_again(client, second) == third
    assert store.load(third).game.table.dealer == store.load(second).game.play.hand.dealer
