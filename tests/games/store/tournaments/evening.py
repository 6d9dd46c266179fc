"""A stored tournament with made-up players, for tests of any page or export."""

from itertools import count
from random import Random
from uuid import uuid4

from games.store import recording, typed_results
from games.store.access.roles import Holder, Role
from games.store.games import store as games
from games.store.people.models import Person
from games.store.tournaments import legs, store
from games.store.tournaments.models import TournamentRow
from scoring.tournament import draws, entrants, progress
from scoring.tournament.entrants import Newcomer
from scoring.tournament.plan import Format, Plan
from tests.scoring.tournament.club import ONE_GAME

ORGANISER, REFEREE, TABLE = (
    Holder(Role.ORGANISER, 1),
    Holder(Role.REFEREE, 2),
    Holder(Role.TABLE, 3),
)


class Evening:
    """Entrant 7 is "Anna Rossi7" and "Bruno Neri7". Options are fields of the plan."""

    def __init__(
        self,
        size=4,
        format=Format.SWISS,
        match=ONE_GAME,
        season=None,
        *,
        visibility="public",
        **options,
    ):
        options.setdefault("entrant_size", 1 if format is Format.INDIVIDUAL else 2)
        plan = Plan(format, match, **options)
        self.row = store.create("Friday cup", plan, actor=ORGANISER.actor, season=season)
        self.id = self.row.id
        TournamentRow.objects.filter(pk=self.id).update(visibility=visibility)
        # Match ids come from this, so each evening of a test needs its own seed.
        self.rng = Random(TournamentRow.objects.count() - 1)
        self._numbers = count(1)
        self.enter(size)

    @property
    def now(self):
        return store.load(self.id)

    def do(self, decision, *args, **options):
        return store.act(
            self.id, lambda now: decision(now, *args, **options), actor=ORGANISER.actor
        )

    def enter(self, size=1, **options):
        names = ["Anna Rossi", "Bruno Neri"][: self.now.plan.entrant_size]
        numbers = [next(self._numbers) for _ in range(size)]
        newcomers = [
            Newcomer([Person.objects.create(name=f"{name}{n}", member=True).pk for name in names])
            for n in numbers
        ]
        self.do(entrants.enter, newcomers, self.rng, **options)

    def draw(self, **options):
        """Publish the next round, and give its matches by table. A bracket needs one draw."""
        if self.now.layout.columns and self.now.unfinished:
            return self.now.unfinished
        number = self.now.next_round
        self.do(draws.draft, number, self.rng, **options)
        now = self.do(draws.publish, number)
        return now.matches_in(now.rounds[number - 1])

    def fresh(self, match):
        return self.now.match(match.id)

    def game(self, match, leg=1):
        return games.load(legs.game_ids(self.now, self.fresh(match))[leg])

    def record(self, match, *entries, leg=1, holder=TABLE):
        for entry in entries:
            stored = self.game(match, leg)
            sent = {"client_id": str(uuid4()), "after": stored.game.version, "holder": holder}
            recording.record(stored.id, entry, **sent)

    def score(self, match, *points, leg=1, reason=""):
        typed_results.enter_score(match.id, leg, points, ORGANISER, reason)

    def play(self, but=()):
        """Finish the matches in play on paper. The first side always wins."""
        due = {match.id for match in self.now.unfinished} - {match.id for match in but}
        while match := next((m for m in self.now.unfinished if m.id in due), None):
            leg = match.plan.leg(match.open_leg)
            if leg.rules is None:
                typed_results.name_winner(match.id, match.open_leg, 0, ORGANISER)
                continue
            best, rest = (9, leg.target) if leg.lowest_wins else (leg.target, 15)
            self.score(match, best, *[rest] * (len(match.sides) - 1), leg=match.open_leg)

    def play_to_the_end(self):
        self.play()
        while progress.next_stage(self.now) or self.now.unfinished:
            self.draw()
            self.play()
        return self.do(progress.finish)
