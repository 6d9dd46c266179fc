"""Games outside any tournament, which need no account.

A request for a game names it by an id, so that a second tap or a second phone gets the same one.
Once that game is over, the same request leads on to the next id of a chain.
"""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID, uuid5

from games.store.games import store
from games.store.games.models import GameRow
from games.store.games.store import StoredGame
from games.store.log import locks, notify
from games.store.people.models import Person
from games.store.people.names import clean_name
from scoring.table import Table


def start_game(
    table: Table, names: Sequence[str], *, actor: str, game_id: UUID | None = None
) -> StoredGame:
    """Call it inside `locks.writing`. Raises ValidationError for a name that cannot be kept."""
    people = Person.objects.bulk_create(Person(name=clean_name(name)) for name in names)
    return store.create_game(table, [person.pk for person in people], actor=actor, game_id=game_id)


def start_once(table: Table, names: Sequence[str], token: UUID, *, actor: str) -> StoredGame:
    """Call it inside `locks.writing(token)`. Other players or rules make another game."""
    asked = repr((list(names), table.rules.as_json(), table.sides, table.dealer))
    game_id = uuid5(token, asked)
    while (status := _status(game_id)) not in (None, "playing"):
        game_id = uuid5(game_id, "anew")
    return store.load(game_id) if status else start_game(table, names, actor=actor, game_id=game_id)


def play_again(earlier: StoredGame, *, actor: str) -> UUID:
    """The table's next game, which its keys open. It is made unless it is in play already."""
    with locks.writing(UUID(earlier.scope)):
        *over, next_id = _rematches(earlier.id)
        if _status(next_id) is None:
            last = store.load(over[-1])
            seated = replace(last.game.table, dealer=last.game.play.hand.dealer)
            players = list(last.players)
            store.create_game(seated, players, actor=actor, game_id=next_id, scope=last.scope)
            # The table's other phone may still show any of its games.
            notify.changed(*GameRow.objects.filter(scope=last.scope).values_list("id", flat=True))
    return next_id


def has_rematch_in_play(stored: StoredGame) -> bool:
    if stored.tournament_id or stored.game.outcome is None:
        return False
    return _status(_rematches(stored.id)[-1]) is not None


def _rematches(game_id: UUID) -> list[UUID]:
    """This game and those that followed it, up to the first that is in play or yet to be made."""
    chain = [game_id, uuid5(game_id, "again")]
    while _status(chain[-1]) not in (None, "playing"):
        chain.append(uuid5(chain[-1], "again"))
    return chain


def _status(game_id: UUID) -> str | None:
    return GameRow.objects.filter(pk=game_id).values_list("status", flat=True).first()
