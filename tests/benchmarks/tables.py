"""Tables of made-up players, each with two phones and an honest game to 41, trick by trick."""

from dataclasses import dataclass
from uuid import UUID, uuid4

from games.store import recording
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import friendly
from games.store.log import locks
from scoring.tournament.match_plan import MatchPlan
from tests.games.store.tournaments.evening import TABLE, Evening
from tests.scoring.dealing import played_out
from tests.scoring.notation import play
from tests.scoring.tournament.club import TO_41

NAMES = ["Anna Rossi", "Bruno Neri", "Carla De Santis", "Dario Conti"]


@dataclass
class Table:
    game_id: UUID
    secret: str
    other_secret: str
    entries: list[dict]
    sent: int = 0

    @classmethod
    def at(cls, stored, rng):
        entries, _end = played_out(rng, stored.game, signalling=0.1)
        scorer, other = (keys.mint(stored.scope, Role.TABLE) for _ in range(2))
        return cls(stored.id, scorer, other, entries)

    @property
    def left(self):
        return len(self.entries) - self.sent

    async def send_next(self, phone, path=None):
        sent = {"id": uuid4().hex, "after": self.sent, "entry": self.entries[self.sent]}
        self.sent += 1
        await phone.post(path or f"/api/v1/games/{self.game_id}/entries", sent)

    def record(self, count):
        """The next entries, with no server."""
        for after in range(self.sent, self.sent + count):
            sent = {"client_id": uuid4().hex, "after": after, "holder": TABLE}
            recording.record(self.game_id, self.entries[after], **sent)
        self.sent += count


def friendly_game(table=None):
    with locks.writing(uuid4()):
        return friendly.start_game(table or play(preset="club41").table, NAMES, actor="system")


def friendly_tables(count, rng):
    return [Table.at(friendly_game(), rng) for _ in range(count)]


def tournament_tables(count, rng, rounds_played=2):
    """A Swiss tournament whose next round has just been drawn, and its tables."""
    evening = Evening(0, match=MatchPlan((TO_41,)), rounds=5)
    evening.rng = rng
    evening.enter(2 * count)
    for _ in range(rounds_played):
        for match in evening.draw():
            evening.score(match, *rng.sample([41, rng.randrange(41)], 2))
    tables = [Table.at(evening.game(match), rng) for match in evening.draw()]
    return evening, tables
