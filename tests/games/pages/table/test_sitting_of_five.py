"""A federation's sitting, with made-up players.

Games to 21, where a cappotto wins. Partners are drawn for each game, and of five one rests in turn.
"""

import pytest

from games.store.games import friendly
from games.store.people.models import Person
from tests.games.pages.table.friends import play_again, start, state, tally

pytestmark = pytest.mark.django_db

# Who rests, the pair that the lot puts together, and that pair's card points hand by hand.
GAMES = [
    ("Eva", {"Anna", "Bruno"}, [7, 7, 7]),  # 21–12
    ("Anna", {"Bruno", "Eva"}, [8, 0]),  # Carla and Dario take every trick, at 8–14
    ("Carla", {"Anna", "Dario"}, [6, 9, 8]),  # 23–10
    ("Bruno", {"Anna", "Eva"}, [11]),  # a cappotto in the first hand
    ("Dario", {"Anna", "Bruno"}, [3, 4, 5]),  # 12–21 to Carla and Eva
]
WINS = {"Anna": 3, "Bruno": 1, "Carla": 2, "Dario": 2, "Eva": 2}


class LoadedLot:
    """Falls as `GAMES` says, so that the tally can be worked out by hand."""

    def __init__(self):
        self.pairs = (pair for _rests, pair, _hands in GAMES)

    def choice(self, seatings):
        named = Person.objects.filter(name__in=next(self.pairs))
        pair = frozenset(named.values_list("pk", flat=True))
        return next(seating for seating in seatings if pair in seating.teams)


def test_five_players_draw_partners_and_rest_in_turn_to_the_tally(client, monkeypatch):
    lot = LoadedLot()
    monkeypatch.setattr(friendly, "SystemRandom", lambda: lot)
    game_id = start(client, target=21, cappotto="wins", partners="drawn", waiting_0="Eva").id

    for number, (rests, pair, hands) in enumerate(GAMES):
        game_id = play_again(client, game_id) if number else game_id
        shown = state(client, game_id)
        assert shown["sitting"]["games"][number]["resting"] == rests
        side = [set(name.split(" / ")) for name in shown["side_names"]].index(pair)
        for after, points in enumerate(hands):
            entry = {"type": "hand", "points": [points, 11 - points][:: -1 if side else 1]}
            sent = {"id": str(after), "after": after, "entry": entry}
            answer = client.post(f"/api/v1/games/{game_id}/entries", sent, "application/json")
        assert answer.json()["status"] == "finished"

    assert tally(client, game_id) == WINS
    card = client.get(f"/games/{game_id}/sitting.txt").text
    assert "\n".join(f"• {name}: {wins}" for name, wins in WINS.items()) in card
