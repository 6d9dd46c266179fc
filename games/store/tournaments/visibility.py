"""Who may see a tournament. Lists ask `TournamentRow.objects.public()`, and all else `may_see`."""

from uuid import UUID

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.games.models import GameRow
from games.store.log import notify
from games.store.tournaments.models import MatchRow, Season, Seasons, TournamentRow, Visibility


def may_see(secret: str | None, subject: UUID) -> bool:
    """Whether a secret's holder may see this tournament, match or game. Any other id is free."""
    row = unpublished(subject)
    if row is None:
        return True
    if row.visibility == Visibility.DELETED:
        return False
    return _is_official(secret) or _plays_in(secret, row)


def seasons_for(secret: str | None) -> Seasons:
    """A season's name would give away a tournament that is not announced."""
    return Season.objects.all() if _is_official(secret) else Season.objects.public()


def unpublished(subject: UUID) -> TournamentRow | None:
    """The tournament that this id is, or belongs to, unless it is public."""
    of_a_match = MatchRow.objects.filter(pk=subject).values("tournament_id")
    of_a_game = GameRow.objects.filter(pk=subject).values("tournament_id")
    rows = TournamentRow.objects.exclude(visibility=Visibility.PUBLIC)
    found = rows.filter(pk=subject) | rows.filter(pk__in=of_a_match) | rows.filter(pk__in=of_a_game)
    return found.first()


def change(tournament_id: UUID, visibility: Visibility) -> None:
    """Call it under the tournament's lock. Every screen is drawn again, or sent away."""
    TournamentRow.objects.kept().filter(pk=tournament_id).update(visibility=visibility)
    notify.changed(notify.EVERYTHING)


def _is_official(secret: str | None) -> bool:
    return keys.holder(secret, keys.CLUB).role >= Role.REFEREE


def _plays_in(secret: str | None, row: TournamentRow) -> bool:
    """A phone that has scanned one of its cards must still find its next table."""
    if not secret:
        return False
    held = Key.objects.filter(
        digest=keys.digest(secret), state__in=(Key.State.ACTIVE, Key.State.WAITING)
    )
    scopes = held.exclude(scope=keys.CLUB).values_list("scope", flat=True)
    return MatchRow.objects.filter(tournament=row, pk__in=list(scopes)).exists()
