"""Plays the demo's first two rounds and half of its third, by the roads that real ones take."""

from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from games.store import recording, typed_results
from games.store.access import keys
from games.store.access.roles import Holder, Role
from games.store.games import store as games
from games.store.people.models import Person
from games.store.tournaments import legs, seasons, store
from scoring.rules import HouseRules
from scoring.tournament import clock, draws, entrants, results
from scoring.tournament.entrants import Newcomer
from scoring.tournament.match import Match
from scoring.tournament.plan import Format, Leg, MatchPlan, Plan

MADE_UP_PAIRS = (
    ("Anna Ferri", "Bruno Galli"),
    ("Carla Moretti", "Dario Conti"),
    ("Elena Riva", "Franco De Luca"),
    ("Gina Sala", "Niccolò D'Amico"),
    ("Ivana Šimić", "Luka Barić"),
    ("Marta Longo", "Nino Greco"),
    ("Olga Villa", "Piero Serra"),
    ("Rita Fontana", "Sandro Caruso"),
    ("Teresa Pace", "Ugo Marini"),
    ("Vera Testa", "Aldo Testa"),
    ("Bice Leone", "Renée Fabre"),
    ("Dora Gatti", "Enzo Monti"),
    ("Flavia Neri", "Guido Parisi"),
)
ONE_GAME = MatchPlan((Leg(HouseRules()),))
PLAN = Plan(Format.SWISS, ONE_GAME, rounds=4, qualifiers=2, minutes=30)
MINUTES_LEFT = 18

Entry = dict[str, Any]

HAND: Entry = {"type": "hand", "points": [7, 4]}
NAPOLETANA: Entry = {"type": "declaration", "seat": 1, "kind": "napoletana", "suit": "S"}
CLAIM: Entry = {"type": "claim", "seat": 0, "pile": {"aces": 4, "others": 9}}
# The second player does not follow coins, and plays one in the next trick.
REVOKE: tuple[Entry, ...] = (
    {"type": "trick", "cards": ["3D", "4C", "KD", "AD"]},
    {"type": "trick", "cards": ["2D", "4D", "5D", "6D"]},
)


class Evening:
    def __init__(self) -> None:
        self.rng = Random(1)
        self.desk = _holder(keys.CLUB, Role.ORGANISER)
        season = seasons.create(_("Demo season"))
        name = _("Demo: made-up players")
        self.id = store.create(name, PLAN, actor=self.desk.actor, season=season).id

    def play(self) -> None:
        """Table 1 is left untouched, for whoever tries the demo."""
        self._enter()
        for _round in range(2):
            on_paper, *others = self._draw()
            typed_results.enter_score(on_paper.id, 1, [22, 17], self.desk)
            for match in others:
                self._play_out(match)
        _untouched, playing, revoked, protested, claimed, played_out = self._draw()
        self._act(lambda now: clock.start(now, timezone.now(), MINUTES_LEFT))
        self._record(playing, HAND, NAPOLETANA)
        self._record(revoked, HAND, *REVOKE)
        protest = {"type": "protest", "seat": 1, "reason": _("The last hand was miscounted.")}
        self._record(protested, HAND, HAND, HAND, protest)
        self._record(claimed, HAND, NAPOLETANA, HAND, CLAIM)
        self._play_out(played_out)

    def _act(self, decide: store.Decision) -> None:
        store.act(self.id, decide, actor=self.desk.actor)

    def _enter(self) -> None:
        newcomers = [
            Newcomer([Person.objects.create(name=name, member=True).pk for name in pair])
            for pair in MADE_UP_PAIRS
        ]
        self._act(lambda now: entrants.enter(now, newcomers, self.rng))

    def _draw(self) -> list[Match]:
        self._act(lambda now: draws.draft(now, now.next_round, self.rng))
        self._act(lambda now: draws.publish(now, now.next_round))
        now = store.load(self.id)
        return now.matches_in(now.rounds[-1])

    def _play_out(self, match: Match) -> None:
        while store.load(self.id).match(match.id).open_leg:
            points = self.rng.randint(2, 9)
            self._record(match, {"type": "hand", "points": [points, 11 - points]})
        self._act(lambda now: results.confirm(now, match.id))

    def _record(self, match: Match, *entries: Entry) -> None:
        game_id = legs.game_ids(store.load(self.id), match)[1]
        table = _holder(match.id, Role.TABLE)
        for entry in entries:
            after = games.load(game_id).game.version
            recording.record(game_id, entry, client_id=str(uuid4()), after=after, holder=table)


def _holder(scope: UUID | str, role: Role) -> Holder:
    return keys.holder(keys.mint(scope, role), scope)
