"""Games outside any tournament, which need no account.

A request for a game names it by an id, so that a second tap or a second phone gets the same one,
with the same draw. Once that game is over, the same request leads on to the next id of a chain.
"""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import NamedTuple
from uuid import UUID, uuid5

from django.db.models import Case, Value, When

from games.store.games import sittings, store
from games.store.games.models import CANCELLED, GameRow
from games.store.games.sittings import ChainedGame, SittingNote
from games.store.games.store import StoredGame
from games.store.log import locks, notify
from games.store.people.models import Person
from games.store.people.names import clean_name
from scoring import sitting
from scoring.rules import HouseRules
from scoring.sitting import Partnering, Players, SeatedGame, SittingTerms
from scoring.table import Table

GivenName = str | None
"""None for a player who has given none."""


class Gathering(NamedTuple):
    """What friends settle besides their first game."""

    terms: SittingTerms = SittingTerms()
    waiting: tuple[GivenName, ...] = ()
    """The names of those who rest first."""


class Changes(NamedTuple):
    """How the next game differs from the last."""

    rules: HouseRules | None = None
    terms: SittingTerms | None = None
    opens: bool = False

    def are_met_by(self, game: ChainedGame) -> bool:
        has_rules = self.rules in (None, game.seated.table.rules)
        return has_rules and self.terms in (None, game.note.terms) and self.opens <= game.note.opens


class BegunError(Exception):
    """A game that was to be changed or cancelled has an entry."""

    def __init__(self, game_id: UUID) -> None:
        self.game_id = game_id


AS_USUAL, UNCHANGED = Gathering(), Changes()


def start_game(
    table: Table,
    names: Sequence[GivenName],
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
    table: Table,
    names: Sequence[GivenName],
    token: UUID,
    *,
    actor: str,
    gathering: Gathering = AS_USUAL,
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
    """The table's next game, which its keys open. One that is in play already is that game, or
    gives way to it if it has no entry and something else is asked for.

    Raises `BegunError`, or `Refusal` if these players cannot play by the rules asked for."""
    with locks.writing(UUID(earlier.scope)):
        chain = sittings.chain_of(earlier)
        due = sittings.next_in_play(earlier.id, chain)
        if not due and changes != UNCHANGED and earlier.is_blank:
            due = earlier.id
        if waiting := next((game for game in sittings.played(chain) if game.id == due), None):
            if changes.are_met_by(waiting):
                return waiting.id
            cancel(store.load(waiting.id))
            chain = sittings.chain_of(earlier)
        game, note = _following(chain, changes)
        # The table's other phone may still show any of its games.
        notify.changed(*(each.id for each in chain))
        return store.create_game(
            game.table,
            list(game.players),
            actor=actor,
            game_id=sittings.following(chain[-1].id),
            scope=earlier.scope,
            sitting=note.as_json(),
        ).id


def given_names(players: Players) -> dict[int, GivenName]:
    """Without those who were erased, and so can be given no other."""
    kept = Person.objects.filter(pk__in=players, erased=False).values_list("pk", "name")
    return {player: name or None for player, name in kept}


def name_players(stored: StoredGame, names: Mapping[int, GivenName]) -> None:
    """In every game of this table. The log knows them only by number, so it stays as it is."""
    with locks.writing(UUID(stored.scope)):
        for person in Person.objects.select_for_update().filter(pk__in=names, erased=False):
            person.rename(_kept(names[person.pk]))
        notify.changed(*(each.id for each in sittings.chain_of(stored)))


def cancel(stored: StoredGame) -> None:
    """Its log stays, for an entry that a phone has not sent yet. Raises `BegunError`."""
    if not stored.is_blank:
        raise BegunError(stored.id)
    with locks.writing(UUID(stored.scope)):
        GameRow.objects.filter(pk=stored.id).update(cancelled_at=stored.game.version)
        notify.changed(*(each.id for each in sittings.chain_of(stored)))


def _following(chain: list[ChainedGame], changes: Changes) -> tuple[SeatedGame, SittingNote]:
    played, last, lot = sittings.played(chain), chain[-1], SystemRandom()
    before = played[-1] if played else last
    rules, terms = changes.rules or before.seated.table.rules, changes.terms or before.note.terms
    if played:
        is_decided = bool(sittings.sitting_of(before.id, chain).tally(terms).winners)
        note = SittingNote(before.note.company, terms, changes.opens or is_decided)
        earlier, dealer = (
            [each.seated for each in played],
            store.load(before.id).game.play.hand.dealer,
        )
        game = sitting.next_game(
            note.company, earlier, rules=rules, dealer=dealer, partners=terms.partners, lot=lot
        )
    else:
        note = SittingNote(before.note.company, terms)
        game = sitting.first_game(sitting.by_other_rules(last.seated, rules), terms.partners, lot)
    # A draw is never made again, not even by cancelling its game.
    is_drawn = last.is_cancelled and last.note.terms.partners is terms.partners is Partnering.DRAWN
    if is_drawn and game.table.sides == last.seated.table.sides:
        game = sitting.by_other_rules(last.seated, rules)
    return game, note


def _people(names: Sequence[GivenName]) -> Players:
    people = Person.objects.bulk_create(Person(name=_kept(name)) for name in names)
    return tuple(person.pk for person in people)


def _kept(name: GivenName) -> str:
    return "" if name is None else clean_name(name)


def _status(game_id: UUID) -> str | None:
    status = Case(When(CANCELLED, then=Value("cancelled")), default="status")
    return GameRow.objects.filter(pk=game_id).values_list(status, flat=True).first()
