"""Who may do what: every route and every live feed. A new one must be added here."""

import json
from typing import NamedTuple
from uuid import UUID

from django.urls import reverse

from games.pages.api.scorecards import EXTENSIONS
from games.pages.playout import call_referee
from games.pages.referee.feeds import QUEUE_TOPIC
from games.reports.games.game_view import GameView
from games.store.access.roles import Role
from games.store.games import store
from games.store.tournaments import seasons
from tests.scoring.notation import hand, ruling

NOBODY = frozenset()
ORGANISER = frozenset({"organiser"})
DESK = ORGANISER | {"helper"}
REFEREES = DESK | {"referee"}
TABLE = REFEREES | {"this table"}
OUTSIDERS = frozenset(
    {
        "stranger",
        "another table",
        "last round's phone",
        "phone shut out",
        "phone waiting",
        "another game's referee",
        "unopened invitation",
        "removed referee",
    }
)
ANYONE = TABLE | OUTSIDERS

PAPERS = {
    "table-cards.pdf": ORGANISER,
    "fixture-cards.pdf": ORGANISER,
    "score-sheets.pdf": REFEREES,
    "round-scorecards.pdf": REFEREES,
    "scorecards.pdf": REFEREES,
    "tournament.xlsx": REFEREES,
    "tournament.json": REFEREES,
    "fixtures.pdf": ANYONE,
    "house-rules.pdf": ANYONE,
    "pairings.pdf": ANYONE,
    "surnames.pdf": ANYONE,
    "standings.pdf": ANYONE,
    "cross-table.pdf": ANYONE,
    "bracket.pdf": ANYONE,
    "bracket-a3.pdf": ANYONE,
}


class Route(NamedTuple):
    name: str
    args: tuple = ()
    get: frozenset = NOBODY
    post: frozenset = NOBODY
    sent: dict = {}
    """A POST that works, for those who may send it."""
    stores: bool = True

    @property
    def path(self):
        return reverse(self.name, args=self.args)

    def ask(self, phone, method):
        if method == "get":
            return phone.get(self.path)
        if self.path.startswith("/api/"):
            return phone.post(self.path, self.sent, "application/json")
        return phone.post(self.path, self.sent)


def routes(club):
    return [
        *_games(club),
        *_hall(club),
        *_results(club),
        *_desk(club),
        *_notice(club),
        *_club(club),
    ]


def _games(club):
    game, friendly, after = (club.game.id,), (club.friendly.id,), club.game.game.version
    players = {"players": ["Anna", "Bruno"]}
    names = {"seats": 2, "name_0": "Anna", "name_1": "Bruno", "preset": "classic"}
    entry = {"id": "new", "after": after, "entry": hand(6, 5)}
    decision = {"after": after, "own": "agreed"}
    stands = decision | {"hand": 1, "action": "stands"}
    yield Route("table:home", get=ANYONE)
    yield Route("table:worker", get=ANYONE)
    yield Route("table:new", (), ANYONE, ANYONE, names)
    yield Route("table:import", (), ANYONE, ANYONE, {"text": json.dumps(players)})
    guest = store.load(UUID(club.friendly.id)).players[1]
    yield Route("table:names", friendly, TABLE, TABLE, {str(guest): "Pia"})
    yield Route("table:anew", friendly, post=TABLE)
    yield Route("table:again", friendly, post=TABLE)
    yield Route("table:next", friendly, TABLE, TABLE, {"preset": "club41"})
    yield Route("table:sitting", (*friendly, "txt"), ANYONE)
    yield Route("table:statistics", friendly, ANYONE)
    yield Route("table:share", friendly, post=TABLE)
    yield Route("api:docs", get=ANYONE)
    yield Route("api:schema", get=ANYONE)
    yield Route("api:games", post=ANYONE, sent=players)
    yield Route("api:entries", game, ANYONE, TABLE, entry)
    yield Route("api:entries", game, ANYONE, REFEREES, entry | {"entry": ruling("stands")})
    yield Route("api:preview", game, post=TABLE, sent=entry, stores=False)
    merge = {"id": "new", "after": after, "version": after, "unsent": [{"entry": hand(6, 5)}]}
    merge["order"] = [f"unsent:{after + 1}"]
    yield Route("api:merge", game, post=TABLE, sent=merge)
    yield Route("api:merge_preview", game, post=TABLE, sent=merge, stores=False)
    yield Route("referee:ruling", game, REFEREES, REFEREES, stands)
    yield Route("referee:moment", (*game, 1), REFEREES)
    yield Route("referee:strike", (*game, 3), REFEREES, REFEREES, decision)
    yield Route("referee:change", (*game, 3), REFEREES, REFEREES, stands | {"action": "dismiss"})
    yield Route("referee:show", game, REFEREES, REFEREES, stores=False)
    yield Route("referee:name", (*game, 3), REFEREES, REFEREES, decision, stores=False)
    yield Route("referee:recount", (*game, 3), REFEREES, REFEREES, decision, stores=False)
    yield Route("referee:answer", game, REFEREES, REFEREES, decision, stores=False)
    yield Route("referee:claim", get=ANYONE)
    call = call_referee.sign(GameView(club.game, Role.TABLE), {"type": "protest"}, "/")
    yield Route("playout:call", (*game, call), post=TABLE, sent={"seat": 0})
    signed = club.offered_ruling
    yield Route("playout:assign", (*game, signed), REFEREES, REFEREES, decision, stores=False)
    yield Route("playout:alone", get=ANYONE)
    yield Route("playout:game", game, TABLE)
    yield Route("playout:fair", (*game, 1), REFEREES)
    yield Route("playout:fair", (*game, 1, 3), REFEREES)
    yield Route("playout:reviews", game, ANYONE)
    yield Route("playout:review", (*game, 1), ANYONE)
    yield Route("referee:queue", get=REFEREES)
    for each in (game, friendly):
        yield Route("table:table", each, ANYONE)
        yield Route("table:ending", each, ANYONE)
        yield Route("api:game", each, ANYONE)
        yield Route("referee:game", each, REFEREES)
        yield from (Route("api:scorecard", (*each, kind), ANYONE) for kind in EXTENSIONS)


def _hall(club):
    now, match, card = club.evening.id, (club.match.id,), club.card
    yield Route("hall:tournaments", get=ANYONE)
    yield Route("hall:season", (club.season.pk,), ANYONE)
    for kind in ("pdf", "xlsx", "csv"):
        yield Route("hall:season_paper", (club.season.pk, kind), ANYONE)
    yield Route("careers:honours", get=ANYONE)
    yield Route("careers:member", (club.past.now.entrants[1].players[0],), ANYONE)
    for page in ("tournament", "standings", "cross_table", "players", "screen"):
        yield Route(f"hall:{page}", (now,), ANYONE)
    yield Route("hall:bracket", (club.past.id,), ANYONE)
    yield Route("hall:round", (now, 2), ANYONE)
    yield Route("hall:entrant", (now, 1), ANYONE)
    yield Route("hall:papers", (now,), ANYONE)
    holders = {"bracket.pdf": club.past, "bracket-a3.pdf": club.past, "fixtures.pdf": club.league}
    holders["fixture-cards.pdf"] = club.league
    for file, readers in PAPERS.items():
        yield Route("hall:paper", (holders.get(file, club.evening).id, file), readers)
    # Whoever holds a card may ask to join; what that gives is tested with the seating.
    yield Route("seating:join", (), ANYONE, ANYONE, {"code": card.code}, stores=False)
    joining = {"card": card.secret, "match": club.match.id}
    yield Route("seating:card", (card.pk,), ANYONE, ANYONE, joining, stores=False)
    yield Route("seating:match", match, ANYONE)
    yield Route("seating:phone", match, ANYONE)
    # This match has no result to name or confirm, and is already in dispute.
    for action in ("winner", "confirm", "protest"):
        sent = {"leg": 1, "side": 0, "seat": 0}
        yield Route(f"seating:{action}", match, post=TABLE, sent=sent, stores=False)


def _results(club):
    now, season = (club.evening.id,), (club.season.pk,)
    yield Route("api:tournaments", get=ANYONE)
    yield Route("api:tournament", now, ANYONE)
    yield Route("api:season", season, ANYONE)
    yield Route("sharing:scorecard", (club.game.id,), ANYONE)
    yield Route("sharing:sitting", (club.friendly.id,), ANYONE)
    yield Route("sharing:pairings", now, ANYONE)
    yield Route("sharing:round", (*now, 1), ANYONE)
    yield Route("sharing:standings", now, ANYONE)
    yield Route("sharing:bracket", (club.past.id,), ANYONE)
    yield Route("sharing:season", season, ANYONE)


def _desk(club):
    now = (club.evening.id,)

    def desk(name, args, welcome=ORGANISER, **sent):
        return Route(f"desk:{name}", args, welcome, welcome, sent, stores="do" in sent)

    yield Route("desk:list", get=DESK)
    yield Route("desk:round", (*now, 1), DESK)
    yield desk("new", ())
    yield desk("settings", now)
    yield desk("legs", now)
    yield desk("regulations", ())
    yield Route("desk:regulation", now, ORGANISER)
    yield Route("desk:regulation_file", now, ORGANISER)
    yield desk("add", now, DESK)
    yield desk("desk", now, do="call_time")._replace(get=DESK)
    yield desk("entrants", (club.drafted.id,), DESK, do="check_in", entrant=1)
    yield desk("seeds", (club.drafted.id,), do="seed")
    yield desk("clubs", now, DESK, do="clubs", club_1="Borgo")
    yield desk("qualifiers", now, do="qualify")._replace(stores=False)
    yield desk("entrant", (*now, 1), DESK, do="details", team="Assi")
    yield desk("draw", (club.drafted.id,), do="publish", round=1)
    yield desk("match", (*now, club.match.id), DESK, do="forfeit", absent=0, reason="left")
    yield desk("more", (club.league.id,), do="withdraw", round=1)


def _notice(club):
    announced = (club.announced.id,)
    one, names = (*announced, club.sign_up.pk), {"player": "Pia", "partner": "Ivo"}
    names |= {"player_surname": "Re", "partner_surname": "Re"}
    yield Route("notice:notice", announced, ANYONE)
    yield Route("notice:poster", announced, ANYONE)
    yield Route("notice:edit", announced, ORGANISER, ORGANISER, {"do": "notice", "fee": 5})
    for action in ("hide", "delete"):
        yield Route("notice:visibility", announced, ORGANISER, ORGANISER, {"do": action})
    yield Route("sign_up:form", announced, ANYONE, ANYONE, names | {"contact": "000 555 0100"})
    yield Route("sign_up:status", one, ANYONE)
    yield Route("sign_up:list", announced, DESK)
    yield Route("sign_up:answer", one, DESK, DESK, {"do": "decline"})
    yield Route("sign_up:answer", one, DESK, ORGANISER, {"do": "forget"})
    yield Route(
        "sign_up:fees", announced, DESK, DESK, {"do": "paid", "payer": "entrant-1", "paid": 1}
    )


def _club(club):
    member, name = (club.members[-1].pk,), {"name": "Pia Re"}
    password = {"password": club.password}
    yield Route("help:start", get=ANYONE)
    yield Route("help:page", ("players",), ANYONE)
    yield Route("help:picture", ("desk-en",), ANYONE)
    yield Route("health", get=ANYONE)
    yield Route("javascript-catalog", get=ANYONE)
    yield Route("set_language", (), ANYONE, ANYONE, {"language": "it"}, stores=False)
    yield Route("club:exchange", (), ANYONE, ANYONE, {"key": club.friendly.referee_key})
    yield Route("computer:open", (), ANYONE, ANYONE, {"key": club.friendly.referee_key})
    yield Route("computer:phones", (), ORGANISER, ORGANISER, stores=False)
    yield Route("computer:sheet", post=ORGANISER, stores=False)
    yield Route("club:sign_in", (), ANYONE, ANYONE, password)
    yield Route("club:sign_out", post=ANYONE, stores=False)
    yield Route("club:home", get=REFEREES)
    yield Route("club:account", (), ORGANISER, ORGANISER, name | password)
    yield Route("club:settings", (), ORGANISER, ORGANISER, name)
    yield Route("club:referees", (), ORGANISER, ORGANISER, name)
    yield Route("club:remove_referee", (club.referee_key,), post=ORGANISER)
    yield Route("club:members", get=ORGANISER)
    yield Route("club:members_file", get=ORGANISER)
    yield Route("club:member", member, ORGANISER, ORGANISER, name)
    yield Route("club:erase", member, ORGANISER, ORGANISER)
    yield Route("club:choose", member, ORGANISER)
    yield Route("club:join", (club.members[0].pk, *member), ORGANISER, ORGANISER)
    yield Route("club:part", (club.joined.pk,), post=ORGANISER)
    yield Route("club:season", (club.season.pk,), ORGANISER, ORGANISER, name)
    yield Route("club:backup", get=ORGANISER)
    heading = {"do": "read", "name": "Cup", "day": "2020-01-04", "place-1": 1}
    yield Route("past:add", (), ORGANISER, ORGANISER, heading | {"text": "1. Ada"}, stores=False)
    yield Route("past:correct", (club.added,), ORGANISER, ORGANISER, heading)
    yield Route("past:remove", (club.added,), post=ORGANISER)
    yield Route("hall:tournament", (club.added,), ANYONE)
    yield Route("club:restore", get=ORGANISER, post=ORGANISER, stores=False)
    yield Route("club:backup_state", get=ORGANISER)


def feeds(club):
    """Each feed's topic, by its name and any part, and who may watch it."""
    now, match, game = club.evening.id, club.match.id, club.game.id
    parts = ("pairings", "standings", "cross", "players", "screen", "1")
    return {
        "game": (game, ANYONE),
        "match": (match, ANYONE),
        **{f"hall/{part}": (now, ANYONE) for part in parts},
        "entrant/1": (now, ANYONE),
        f"card/{club.card.pk}": (now, ANYONE),
        "hall/bracket": (club.past.id, ANYONE),
        "hall-season": (seasons.topic(club.season.pk), ANYONE),
        "referee": (game, REFEREES),
        "queue": (QUEUE_TOPIC, REFEREES),
        "desk": (now, DESK),
        "desk-entrants": (now, DESK),
        "desk-round/1": (now, DESK),
        "desk-match": (match, DESK),
        "desk-sign-ups": (club.announced.id, DESK),
    }
