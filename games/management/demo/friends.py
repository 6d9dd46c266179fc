"""Four made-up friends, one game all in a best of three, in the middle of the last."""

from uuid import UUID, uuid4

from games.management.demo.staging import Entry, record
from games.store.access.roles import STRANGER
from games.store.games import friendly
from games.store.games import store as games
from games.store.games.friendly import Changes, Gathering
from games.store.games.store import StoredGame
from games.store.log import locks
from scoring.rules import EVERY_PRESET, HouseRules
from scoring.sitting import SittingTerms
from scoring.table import seat_table

MADE_UP_FRIENDS = ("Ada", "Beppe", "Cleo", "Dino")


def play() -> StoredGame:
    """Gives the game in play."""
    table, token = seat_table(HouseRules(), len(MADE_UP_FRIENDS)), uuid4()
    best_of_three = Gathering(SittingTerms(best_of=3))
    with locks.writing(token):
        first = friendly.start_once(
            table, MADE_UP_FRIENDS, token, actor=STRANGER.actor, gathering=best_of_three
        )
    record(first.id, first.scope, _hand(8, 3), _hand(6, 5), _hand(7, 4))
    second = _again(first.id, EVERY_PRESET["briscola"])
    record(second, first.scope, *({"type": "hand", "winner": side} for side in (1, 0, 1, 1, 1)))
    third = _again(second, table.rules)
    declared = {"type": "declared", "side": 1, "points": 3}
    record(third, first.scope, _hand(7, 4), declared, _hand(6, 5))
    return games.load(third)


def _again(game_id: UUID, rules: HouseRules) -> UUID:
    return friendly.play_again(games.load(game_id), Changes(rules), actor=STRANGER.actor)


def _hand(*points: int) -> Entry:
    return {"type": "hand", "points": list(points)}
