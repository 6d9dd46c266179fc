"""An organiser who copies a poster into the pages, and runs it. All players are made up."""

from uuid import uuid4

from django.urls import reverse

from games.store.games import store as games
from games.store.tournaments import legs
from scoring.parsing import read_entry
from tests.games.files.readers import pages, squeezed
from tests.games.pages.desk.buttons import press
from tests.games.pages.desk.pages import FormValues, Organiser, letters, pairs

# The winner's and the loser's score on paper, by the target.
SCORES = {31: (33, 22), 41: (42, 24), 51: (53, 35)}


class Volunteer(Organiser):
    def post(self, page, *args, **fields):
        answer = super().post(page, *args, **fields)
        assert answer.status_code == 200, answer.context["problems"]
        return answer

    def list_games(self, *listed, **fields):
        """Each is a preset and its house rules. The others are left empty, so are the preset's."""
        shown = FormValues(self.get("legs"), "sets").values
        values = {name: value for name, value in shown.items() if not name.startswith("leg")}
        for place, rules in enumerate(listed, start=1):
            values |= {f"leg{place}-{rule}": value for rule, value in rules.items()}
        self.post("legs", **values | fields)

    def enter_pairs(self, count):
        self.enter(pairs(count))

    def enter_players(self, count):
        self.enter("\n".join(f"Anna Rossi{ending}" for ending in letters(count)))

    def says(self, *clauses):
        """The desk reads these back, and the printed rules have them too."""
        desk = self.read("desk")
        paper = self.phone.get(reverse("hall:paper", args=[self.id, "house-rules.pdf"]))
        printed = squeezed(" ".join(pages(paper.content)))
        for clause in clauses:
            assert clause in desk
            assert squeezed(clause) in printed

    def meeting(self, *entrants):
        return next(one for one in self.now.unfinished if set(entrants) <= set(sides(one)))

    def type_in(self, match, winners):
        """A match's paper result, from each leg's number to the entrant who won it."""
        fields = {}
        for leg, winner in winners.items():
            side, game = match.side_of(winner), match.plan.leg(leg)
            if game.is_side_game:
                fields[f"leg{leg}-winner"] = side
            else:
                won, lost = SCORES[game.target]
                fields |= {f"leg{leg}-side{side}": won, f"leg{leg}-side{1 - side}": lost}
        self.post("match", match.id, do="whole" if len(winners) > 1 else f"leg{leg}", **fields)

    def game(self, match, leg):
        return games.load(legs.game_ids(self.now, self.now.match(match.id))[leg])

    def record(self, match, *entries, leg=1):
        """On the scorecard, as a phone does. Gives the game as it then stands."""
        for entry in entries:
            stored = self.game(match, leg)
            sent = {"id": str(uuid4()), "after": stored.game.version, "entry": entry}
            address = reverse("api:entries", args=[stored.id])
            answer = self.phone.post(address, sent, "application/json")
            assert answer.status_code < 300, answer.text
        return self.game(match, leg).game

    def places(self):
        """Finishes the tournament, and gives each entrant's place."""
        self.post("desk", do="finish")
        return {place.entrant: place.place for place in self.now.places}


class PaperVolunteer(Volunteer):
    """No table has a phone. The clock is on, and time is called before any sheet is typed."""

    def __init__(self):
        super().__init__()
        self.sheets = {}

    def set_up(self, **choices):
        return super().set_up(**{"minutes": 90} | choices)

    def draw(self, **options):
        matches = super().draw(**options)
        if not self.now.plan.clock_each_game:
            press(self, "start_clock")
            press(self, "call_time")
        return matches

    def record(self, match, *entries, leg=1):
        """The players keep the game themselves, and the desk types its final score."""
        game = self.sheets.get((match.id, leg)) or self.game(match, leg).game
        for entry in entries:
            game = game.record(read_entry(entry, game.table))
        self.sheets[match.id, leg] = game
        if game.outcome and not match.plan.counts_points(leg):
            self.post("match", match.id, do=f"leg{leg}", winner=game.outcome.winners[0])
        elif game.outcome:
            self.score(match, *game.totals, leg=leg, sure="–".join(map(str, game.totals)))
        return game


def sides(match):
    return [entrant for (entrant,) in match.sides]


def dealt(match, entrant, *hands):
    """Hands' totals, written with this entrant's first."""
    order = slice(None, None, -1 if match.side_of(entrant) else 1)
    return [{"type": "hand", "points": list(points[order])} for points in hands]
