"""Friends who start a game, score it and play again."""

from uuid import UUID, uuid4

from games.store import recording
from games.store.access.roles import Holder, Role
from games.store.games import store
from games.store.games.models import GameRow

NAMES = {
    f"name_{seat}": name for seat, name in enumerate(["Anna", "Bruno", "Carla", "Dario", "Eva"])
}


def submit(client, **fields):
    return client.post("/games/new", {"seats": 4, "preset": "classic", **NAMES, **fields})


def start(client, **fields):
    page = submit(client, **fields)["Location"]
    return store.load(GameRow.objects.get(pk=page.rpartition("/")[2]).id)


def record(game_id, *entries):
    for entry in entries:
        after, holder = store.load(game_id).game.version, Holder(Role.TABLE, 1)
        recording.record(game_id, entry, client_id=str(uuid4()), after=after, holder=holder)


def play_again(client, game_id):
    return UUID(client.post(f"/games/{game_id}/again")["Location"].rpartition("/")[2])


def state(client, game_id):
    return client.get(f"/games/{game_id}").context["config"]["state"]


def token_shown(client):
    return client.get("/games/new").context["players"]["token"].value()


def win(game_id, side):
    record(game_id, *[{"type": "hand", "points": [0, 11] if side else [11, 0]}] * 2)


def played(client, *winners, **fields):
    games = [start(client, **fields).id]
    for side in winners:
        win(games[-1], side)
        games.append(play_again(client, games[-1]))
    return games


def tally(client, game_id):
    return {row["name"]: row["wins"] for row in state(client, game_id)["sitting"]["tally"]}


def another_game(client, game_id, **fields):
    return UUID(client.post(f"/games/{game_id}/next", fields)["Location"].rpartition("/")[2])
