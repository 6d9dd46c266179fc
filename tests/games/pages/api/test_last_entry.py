"""A state carries its last entry, so that a phone can extend its copy without asking."""

import pytest

from games.store.games import store
from tests.games.pages.api.tables import Table
from tests.scoring.notation import correct, hand, protest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "entry",
    [hand(5, 6), protest(0, reason="A wink"), correct({1: hand(6, 5)}) | {"reason": "Oops"}],
)
def test_it_is_the_historys_last_and_follows_the_head_before(entry):
    table = Table()
    table.play(hand(7, 4))
    expected = {"entry": entry, "follows": table.get(key=table.key).json()["head"]}

    assert table.send(entry).json()["last"] == expected
    store._replays._known.clear()
    assert table.get(key=table.key).json()["last"] == expected
    assert table.get("/entries", table.key).json()["entries"][-1]["entry"] == entry


def test_neither_a_stranger_nor_a_preview_is_given_one(client):
    table = Table()
    table.play(hand(7, 4))
    preview = table.post(f"{table.url}/preview", {"entry": hand(5, 6)}, table.key)

    assert client.get(table.url).json()["last"] is None
    assert preview.json()["last"] is None
