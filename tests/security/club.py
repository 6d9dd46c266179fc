"""A club in mid-evening, with something behind every route and a phone in every role."""

from contextlib import contextmanager
from datetime import date

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.test import Client

from games.pages.playout.assign_score import sign
from games.store.access import club, keys, links, phones
from games.store.access.models import Attempt, Key
from games.store.access.roles import Role
from games.store.notices import notices, sign_ups
from games.store.people.models import Person
from games.store.tournaments import past, seasons
from scoring.tournament import draws
from scoring.tournament.entrants import Newcomer
from scoring.tournament.plan import Format
from tests.games.pages.api.tables import Table
from tests.games.pages.club.phones import cookie, open_link, organiser, referee
from tests.games.pages.seating.phones import card_of, joined
from tests.games.store.tournaments.evening import REFEREE, Evening
from tests.scoring.notation import hand, protest, ruling, trick

NAME = "Anna Rossi1"
NUMBER = "+39 000 555 0142"
_TOKEN = "t" * 32


class Club:
    """Round 2 of a Swiss, where `match` is in play. `name` is a player's, and in every text."""

    password = "a made-up password"

    def __init__(self, name=NAME):
        club.change(password=make_password(self.password))
        self.league = Evening(3, Format.ROUND_ROBIN, first_day=date(2030, 1, 4))
        self.league.draw()
        self.drafted = Evening(4)
        self.drafted.do(draws.draft, 1, self.drafted.rng)
        self.announced = Evening(2)
        notices.change(
            self.announced.id, place=f"At {name}'s", fee=20, prizes=name, takes_sign_ups=True
        )
        self.sign_up = sign_ups.take(
            self.announced.id, [name, "Ugo Lupo"], f"Amici di {name}", NUMBER
        )
        self.season = seasons.create(f"Memorial {name}")
        self.past = Evening(4, season=self.season, rounds=1, qualifiers=2)
        self.past.play_to_the_end()
        self.evening = evening = Evening(4, rounds=3, season=self.season)
        self.members = list(Person.objects.filter(name=NAME))
        Person.objects.filter(name=NAME).update(name=name)
        self.joined = Person.objects.create(name=name, member=True, joined_to=self.members[-1])
        heading, winner = past.Heading(name, date(2020, 1, 4), None), self.members[-1].pk
        self.added = past.add(heading, 1, [(Newcomer([winner]), 1)], actor="")
        first = evening.draw()
        last_round = [(match.table, joined(evening, match)) for match in first]
        evening.play()
        evening.score(first[0], 21, 3, reason=f"{name} misread it")
        self.match, self.other_match = sorted(
            evening.draw(), key=lambda match: 1 not in match.pairing.entrants
        )
        evening.record(self.match, hand(7, 4), protest(0, reason=f"{name} talked"))
        evening.record(self.match, ruling("stands", reason=f"{name} did not"), holder=REFEREE)
        evening.record(self.match, protest(1, reason=f"{name} again"))
        evening.record(self.match, trick("3D 4D 5D 6D"))
        self.game = evening.game(self.match)
        assign = ruling("assign", hand=1, card_points=[7, 4])
        self.offered_ruling = sign(self.game, assign, "agreed", "/")
        self.card = card_of(evening, self.match)
        self.friendly = Table([name, "Bruno Bianchi"])
        self.friendly.play(hand(7, 4), protest(0, reason=f"{name} looked"))
        self.invitation = links.invite(Role.REFEREE, name)
        self.secrets = self._phones(name, dict(last_round)[self.match.table])
        self._handler = self.friendly.client.handler
        self.referee_key = keys.holder(self.secrets["referee"], keys.CLUB).key_id

    def _phones(self, name, last_round):
        table, shut_out = joined(self.evening, self.match), joined(self.evening, self.match)
        open_link(self.friendly.key, table)
        phones.shut_out(phones.at([self.match.id]).last())
        removed = referee()
        Key.objects.filter(digest=keys.digest(cookie(removed))).update(state=Key.State.REVOKED)
        return {
            "stranger": None,
            "this table": cookie(table),
            "another table": cookie(joined(self.evening, self.other_match)),
            "last round's phone": cookie(last_round),
            "phone shut out": cookie(shut_out),
            "phone waiting": cookie(joined(self.evening, self.match)),
            "another game's referee": cookie(open_link(Table().referee_key)),
            "unopened invitation": self.invitation,
            "removed referee": cookie(removed),
            "referee": cookie(referee(name)),
            "helper": cookie(open_link(links.invite(Role.HELPER, name))),
            "organiser": cookie(organiser()),
        }

    def phone(self, role, *, token=True):
        """With `token`, it sends what a page of ours would send against forged requests."""
        phone = Client(headers={"X-CSRFToken": _TOKEN} if token else {})
        phone.handler = self._handler  # a new one would load the middleware again
        phone.cookies["csrftoken"] = _TOKEN
        if self.secrets[role]:
            phone.cookies[keys.COOKIE] = self.secrets[role]
        return phone


def everything_stored():
    """Every row of the database, but for the count of attempts."""
    rows = {}
    with connection.cursor() as cursor:
        for table in set(connection.introspection.table_names()) - {Attempt._meta.db_table}:
            cursor.execute(f"SELECT * FROM {table}")
            rows[table] = sorted(map(repr, cursor.fetchall()))
    return rows


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def untypeset(_module, _arguments, given):
    """In place of the typesetter: a PDF is then the words that it would have been made of."""
    return given
