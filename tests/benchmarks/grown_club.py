"""The club that has something behind every route, grown to a usual club's size or a multiple."""

from datetime import date, timedelta
from math import isqrt
from random import Random
from uuid import UUID

from games.pages.playout.assign_score import sign
from games.store.careers import upkeep
from games.store.games import friendly, store
from games.store.log import locks
from games.store.notices import sign_ups
from games.store.people.models import Person
from games.store.tournaments.models import TournamentRow
from scoring.rules import read_rules
from scoring.tournament import draws, entrants, evenings, progress
from scoring.tournament.entrants import Newcomer
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format
from tests.games.pages.api.tables import Table
from tests.games.pages.seating.phones import card_of
from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring.dealing import played_out
from tests.scoring.notation import hand, protest, result, ruling, trick
from tests.security.club import Club

PAIRS, MEMBERS, TOURNAMENTS, EVENINGS, FIXTURES, GAMES_A_SITTING, TARGET = 16, 80, 12, 6, 66, 3, 41


class GrownClub(Club):
    """Each thing is `scale` times as large in one way: its entrants, evenings, games or entries."""

    def __init__(self, scale, seed):
        super().__init__()
        self.scale, self.rng = scale, Random(seed)
        self.pool = [self._member().pk for _ in range(MEMBERS * scale)]
        with locks.writing(self.evening.id):  # one transaction, so that the disk is waited for once
            self._grow_the_season()
            self._grow_the_tournaments()
            self._grow_the_game()
        self._grow_the_sitting()
        upkeep.catch_up()

    def _name(self):
        def word():
            syllables = (
                self.rng.choice("bcdfglmnprstvz") + self.rng.choice("aeiou") for _ in "123"
            )
            return "".join(syllables).title()

        return f"{word()} {word()}"

    def _member(self):
        return Person.objects.create(name=self._name(), member=True)

    def _entered(self, pairs, *plan, **options):
        evening, people = Evening(0, *plan, **options), self.rng.sample(self.pool, 2 * pairs)
        evening.rng = self.rng
        newcomers = map(Newcomer, zip(people[::2], people[1::2], strict=True))
        evening.do(entrants.enter, list(newcomers), self.rng)
        return evening

    def _score(self, evening, matches):
        for match in matches:
            target = match.plan.leg(1).target
            evening.score(match, *self.rng.sample([target, self.rng.randrange(1, target)], 2))

    def _played_to_the_end(self, evening):
        while progress.next_stage(evening.now):
            evening.draw()
            while matches := evening.now.unfinished:  # a bracket makes them as it goes
                self._score(evening, matches)
        evening.do(progress.finish)
        return evening

    def _grow_the_season(self):
        for number in range(TOURNAMENTS * self.scale):
            past = self._played_to_the_end(self._entered(PAIRS, rounds=1, season=self.season))
            TournamentRow.objects.filter(pk=past.id).update(
                day=date(2020, 1, 1) + timedelta(number)
            )

    def _grow_the_tournaments(self):
        pairs = PAIRS * self.scale
        self.past = self._played_to_the_end(self._entered(pairs, rounds=2, qualifiers=pairs // 2))
        self.drafted = self._entered(pairs)
        self.drafted.do(draws.draft, 1, self.rng)
        teams = isqrt(2 * FIXTURES * self.scale) + 1
        self.league = self._entered(teams, Format.ROUND_ROBIN, first_day=date(2030, 1, 4))
        self._score(self.league, self.league.draw())
        self.evenings = self._entered(PAIRS, rounds=EVENINGS * self.scale, rounds_an_evening=1)
        for number in range(1, EVENINGS * self.scale + 1):
            self.evenings.do(evenings.call_the_roll, number)
            for entrant in self.evenings.now.entrants:
                self.evenings.do(entrants.check_in, entrant)
            self._score(self.evenings, self.evenings.draw())
        for _ in range(pairs):
            sign_ups.take(self.announced.id, [self._name(), self._name()], "", "")

    def _grow_the_game(self):
        """Round 3 of a Swiss, with a disputed game that is nearly over."""
        plan = MatchPlan((Leg(read_rules({"target": TARGET * self.scale})),))
        self.evening = evening = self._entered(PAIRS * self.scale, match=plan, rounds=5)
        for _ in range(2):
            self._score(evening, evening.draw())
        self.match, self.other_match, *_ = evening.draw()
        evening.record(self.match, hand(7, 4), protest(0), ruling("stands"), holder=REFEREE)
        tricks, _end = played_out(self.rng, evening.game(self.match).game, signalling=0.1)
        for entry in tricks:
            totals = evening.game(self.match).game.finished_totals
            if max(totals) < TARGET * self.scale - 20:
                evening.record(self.match, entry)
        evening.record(self.match, protest(1), trick("3D 4D 5D 6D"))
        self.game, self.card = evening.game(self.match), card_of(evening, self.match)
        assign = ruling("assign", hand=1, card_points=[7, 4])
        self.offered_ruling = sign(self.game, assign, "agreed", "/")

    def _grow_the_sitting(self):
        self.friendly = table = Table()
        for _ in range(GAMES_A_SITTING * self.scale - 1):
            table.play(hand(7, 4), result(21, 9))
            table.id = str(friendly.play_again(store.load(UUID(table.id)), actor="system"))
            table.url, table.version = f"/api/v1/games/{table.id}", 0
        table.play(hand(7, 4))
