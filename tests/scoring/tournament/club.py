"""A tournament run in memory, with the few verbs that the tests need."""

from datetime import UTC, datetime
from random import Random

from scoring.rules import PRESETS
from scoring.tournament import clock, draws, entrants, planning, progress, results, reversals
from scoring.tournament.entrants import Newcomer
from scoring.tournament.lineup import game_id
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, Plan
from scoring.tournament.result import Booking, How, played
from scoring.tournament.standings import standings
from scoring.tournament.state import Tournament

TO_21, TO_41, CIAPANO = (Leg(PRESETS[name]) for name in ("classic", "club41", "ciapano"))
BRISCOLA = Leg(None)
ONE_GAME = MatchPlan((TO_21,))


class Club:
    """Entrant n is made of people 10n and 10n + 1."""

    how = How.PLAYED
    clubs = None

    def __init__(self, format, size, match=ONE_GAME, seed=0, **options):
        options.setdefault("entrant_size", 1 if format is Format.INDIVIDUAL else 2)
        plan = Plan(format, match, **options)
        planning.check(plan)
        self.now = Tournament(plan)
        self.events = []
        self.rng = Random(seed)
        self.enter(size)

    def do(self, decision, *args, **options):
        self.now, events = progress.carry_out(self.now, decision(self.now, *args, **options))
        self.events += events
        return events

    def enter(self, count=1, **options):
        first, size = self.now.last_entrant_id + 1, self.now.plan.entrant_size
        people = [range(10 * number, 10 * number + size) for number in range(first, first + count)]
        self.do(entrants.enter, map(Newcomer, people), self.rng, **options)

    def seed_in_order(self):
        for entrant in self.now.entrants:
            self.do(entrants.seed, entrant, entrant)

    def draft(self, **options):
        self.do(draws.draft, self.now.next_round, self.rng, clubs=self.clubs, **options)
        return self.now.draft[0]

    def draw(self, *pairs, **options):
        """Publish the next round, changed by hand until it has these pairs.

        A bracket makes its later matches itself: this then gives those that are to be played."""
        if self.now.layout.columns:
            if not self.now.unfinished:
                self.do(draws.draft, self.now.next_round, self.rng)
            return self.now.unfinished
        self.draft(**options)
        for one, other in pairs:
            contests = self.now.draft[0].contests
            if not any(one in pairing.entrants for pairing in contests):
                self.do(draws.swap, one, contests[-1].entrants[0])
            pairing = next(each for each in self.now.draft[0].contests if one in each.entrants)
            (opponent,) = set(pairing.entrants) - {one}
            self.do(draws.swap, opponent, other)
        number = self.now.draft[0].number  # a league's latecomer redraws unplayed rounds
        self.do(draws.publish, self.now.next_round)
        return self.now.matches_in(self.now.rounds[number - 1])

    def match_of(self, entrant, round=None):
        matches = self.now.matches_of(entrant)
        return next(match for match in reversed(matches) if round in (None, match.round))

    def row(self, entrant):
        return next(row for table in standings(self.now) for row in table if row.entrant == entrant)

    def order(self):
        return [row.entrant for table in standings(self.now) for row in table]

    def begin(self, entrant):
        match = self.match_of(entrant)
        self.do(results.book, match.id, 1, Booking(game_id(self.now, match, 1)))

    def win(self, entrant, own=21, other=15, *, round=None, leg=None, disputed=False):
        """Book a leg: the one due, or else the first again. Level scores share it."""
        return self._book(self.match_of(entrant, round), entrant, own, other, leg, disputed)

    def _book(self, match, entrant, own, other, leg=None, disputed=False):
        side, leg = match.side_of(entrant), leg or match.open_leg or 1
        if match.plan.leg(leg).rules is None:
            return self.do(results.name_winner, match.id, leg, side)
        counts = [own if each == side else other for each in range(len(match.sides))]
        winners = [each for each, count in enumerate(counts) if count == own]
        result = played(match.plan.leg(leg), winners, counts, self.how)
        return self.do(results.book, match.id, leg, Booking(None, result, disputed))

    def give_the_places_earned(self):
        for knot in reversals.questions(self.now):
            self.do(reversals.replay_match, knot[0].match.id)

    def play(self, winner=min, but=()):
        """Finish the matches in play; by default the lowest id wins."""
        due = {match.id for match in self.now.unfinished}.difference(but)
        while left := [match for match in self.now.unfinished if match.id in due]:
            match = left[0]
            score = (10, 31) if match.plan.lowest_wins else (21, 15)
            self._book(match, winner(match.pairing.entrants), *score)

    def play_to_the_end(self, winner=min):
        self.play(winner)
        while progress.next_stage(self.now) or self.now.unfinished:
            self.draw()
            self.play(winner)
        self.do(progress.finish)

    def pairs(self, round=-1):
        return {frozenset(pairing.entrants) for pairing in self.now.rounds[round].contests}

    def places(self):
        return {place.entrant: place.place for place in self.now.places}


class PaperClub(Club):
    """Every table scores on paper, under a clock that is called before any sheet is typed."""

    how = How.PAPER

    def __init__(self, format, size, seed=0, **options):
        clock_on = {"minutes": 30, "clock_each_game": seed % 2 == 1}
        super().__init__(format, size, seed=seed, **options | clock_on)

    def draw(self, *pairs, **options):
        matches = super().draw(*pairs, **options)
        while clock.awaits_start(self.now):
            self.do(clock.start, datetime(2027, 3, 1, 20, tzinfo=UTC), 30)
            assert self.do(clock.call_time)
        return matches


def pairs(*each):
    return set(map(frozenset, each))


def legs_won(match):
    sides = range(len(match.sides))
    return tuple(sum(side in result.winners for result in match.results) for side in sides)
