"""Games outside any tournament, which need no account.

A request for a game names it by an id, so that a second tap or a second phone gets the same one,
with the same draw. Once that game is over, the same request leads on to the next id of a chain.
"""

from collections.abc import Sequence
from random import SystemRandom
from typing import NamedTuple
from uuid import UUID, uuid5

from games.store.games import sittings, store
from games.store.games.models import GameRow
from games.store.games.sittings import SittingNote
from games.store.games.store import StoredGame
from games.store.log import locks, notify
from games.store.people.models import Person
from games.store.people.names import clean_name
from scoring import sitting
from scoring.rules import HouseRules
from scoring.sitting import Players, SeatedGame, SittingTerms
from scoring.table import Table


class Gathering(NamedTuple):
    """What friends settle besides their first game."""

    terms: SittingTerms = SittingTerms()
    waiting: tuple[str, ...] = ()
    """The names of those who rest first."""


class Changes(NamedTuple):
    """How the next game differs from the last."""

    rules: HouseRules | None = None
    terms: SittingTerms | None = None
    opens: bool = False


AS_USUAL, UNCHANGED = Gathering(), Changes()


def start_game(
    table: Table,
    names: Sequence[str],
    *,
    actor: str,
    game_id: UUID | None = None,
    gathering: Gathering = AS_USUAL,
) -> StoredGame:
    """Call it inside `locks.writing`. Raises ValidationError for a name that cannot be kept."""
    asked = SeatedGame(table, _people(names))
    note = SittingNote(sitting.company_of(asked, _people(gathering.waiting)), gathering.terms)
    game = sitting.first_game(asked, note.terms.partners, SystemRandom())
    return store.create_game(
        game.table, list(game.players), actor=actor, game_id=game_id, sitting=note.as_json()
    )


def start_once(
    table: Table, names: Sequence[str], token: UUID, *, actor: str, gathering: Gathering = AS_USUAL
) -> StoredGame:
    """Call it inside `locks.writing(token)`. Other players or rules make another game."""
    asked = repr((list(names), table.rules.as_json(), table.sides, table.dealer, gathering))
    game_id = uuid5(token, asked)
    while (status := _status(game_id)) not in (None, "playing"):
        game_id = uuid5(game_id, "anew")
    if status:
        return store.load(game_id)
    return start_game(table, names, actor=actor, game_id=game_id, gathering=gathering)


def play_again(earlier: StoredGame, changes: Changes = UNCHANGED, *, actor: str) -> UUID:
    """The table's next game, which its keys open. It is made unless it is in play already.

    Raises `Refusal` if these players cannot play by the rules asked for."""
    with locks.writing(UUID(earlier.scope)):
        chain = sittings.chain_of(earlier)
        if in_play := sittings.next_in_play(earlier.id, chain):
            return in_play
        last = store.load(chain[-1].id)
        so_far = sittings.sitting_of(last.id, chain)
        terms = changes.terms or so_far.terms
        opens = changes.opens or bool(so_far.tally(terms).winners)
        note = SittingNote(so_far.company, terms, opens)
        game = sitting.next_game(
            note.company,
            [each.seated for each in chain],
            rules=changes.rules or last.game.table.rules,
            dealer=last.game.play.hand.dealer,
            partners=terms.partners,
            lot=SystemRandom(),
        )
        # The table's other phone may still show any of its games.
        notify.changed(*(each.id for each in chain))
        return store.create_game(
            game.table,
            list(game.players),
            actor=actor,
            game_id=sittings.following(last.id),
            scope=last.scope,
            sitting=note.as_json(),
        ).id


def _people(names: Sequence[str]) -> Players:
    people = Person.objects.bulk_create(Person(name=clean_name(name)) for name in names)
    return tuple(person.pk for person in people)


def _status(game_id: UUID) -> str | None:
    return GameRow.objects.filter(pk=game_id).values_list("status", flat=True).first()
