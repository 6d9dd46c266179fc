"""What a club keeps besides its scores, as plain JSON. A later release may only add fields."""

import json
from dataclasses import asdict

from django.db import transaction
from django.test import Client

from games.store.access import keys
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.games import sittings
from games.store.games import store as games
from games.store.games.metadata import Metadata
from games.store.games.models import GameRow
from games.store.log import events as log
from games.store.notices import fees, notices, sign_ups
from games.store.people import joins
from games.store.people.models import Person
from games.store.tournaments import clubs, seasons
from games.store.tournaments import store as tournaments
from games.store.tournaments.models import ONLY_PLACES, Season, TournamentRow

TOURNAMENT = "/t/{id}/papers/tournament.json"
REGULATION = "/desk/{id}/regulation.json"
PERSON = ("id", "name", "former_names", "club", "card_number")


def stored_facts():
    friendly = GameRow.objects.filter(tournament_id=None).values_list("pk", flat=True)
    # A start makes a new link for the organiser, until a password is set.
    officials = Key.objects.filter(scope=keys.CLUB).exclude(
        role=Role.ORGANISER, kind=Key.Kind.INVITATION
    )
    facts = {
        "tournaments": {str(row.id): _tournament(row) for row in TournamentRow.objects.all()},
        "seasons": {str(season): _season(season) for season in Season.objects.all()},
        "friendly_games": {str(game): _friendly(games.load(game)) for game in friendly},
        "joined": sorted(joins.current().items()),
        "people": list(Person.objects.order_by("pk").values(*PERSON)),
        "keys": [
            [key.digest, Role(key.role).name, key.kind, key.state, key.label]
            for key in officials.order_by("pk")
        ],
    }
    return json.loads(json.dumps(facts, default=str))


def downloads(route):
    """This JSON file of each tournament, as the organiser gets it. The key is not kept."""
    with transaction.atomic():
        client = Client(headers={"Authorization": f"Bearer {keys.mint(keys.CLUB, Role.ORGANISER)}"})
        files = {
            str(row.id): json.loads(client.get(route.format(id=row.id)).getvalue())
            for row in TournamentRow.objects.all()
            if not (route == REGULATION and row.format == ONLY_PLACES)
        }
        transaction.set_rollback(True)
    return files


def _tournament(row):
    tournament, notice = tournaments.load(row.id), notices.of(row.id)
    terms = ("deadline", "fee", "life_fee", "currency", "most", "takes_sign_ups")
    return {
        "visibility": row.visibility,
        "singles": tournament.singles,
        "reserves": [entrant.reserve for entrant in tournament.entrants.values()],
        "clubs": clubs.represented(tournament),
        "bought_a_life": sorted(tournament.bought_a_life),
        "sources": [asdict(source) for source in tournament.sources],
        "roll_called_for": tournament.roll_called_for,
        "notice": {field: notices.text(notice, field) for field in notices.TEXTS}
        | {field: getattr(notice, field) for field in terms},
        "sign_ups": [
            [one.names, one.contact.text, one.answer, one.people] for one in sign_ups.of(row.id)
        ],
        "paid": fees.paid(row.id),
    }


def _season(season):
    return [[row.person, row.place, row.total] for row in seasons.table(season).rows]


def _friendly(stored):
    chain = sittings.chain_of(stored)
    sitting = sittings.sitting_of(stored.id, chain)
    return {
        "sitting": [game.id for game in sitting.games],
        "cancelled": [game.id for game in chain if game.is_cancelled],
        "partners": sitting.terms.partners,
        "best_of": sitting.terms.best_of,
        "wins": sitting.tally(sitting.terms).wins,
        "marks": [Metadata.of(event.body).as_json() for event in log.read(stored.id)],
    }
