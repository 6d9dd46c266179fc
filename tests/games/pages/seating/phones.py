"""A phone at a tournament's table."""

from django.test import Client
from django.urls import reverse

from games.reports.tournaments.links import card_path
from games.store.access import keys
from games.store.tournaments import codes
from tests.games.pages.club.phones import cookie
from tests.games.pages.hall.pages import main


def card_of(evening, match):
    if match.table is None:
        return codes.fixture_links(evening.id, evening.now)[match.id]
    return codes.table_cards(evening.id, evening.now)[match.table]


class Phone(Client):
    def join(self, evening, match, **sent):
        card = card_of(evening, match)
        return self.post(card_path(card), {"card": card.secret, "match": match.id, **sent})

    def role(self, match):
        return str(keys.holder(cookie(self), match.id).role)

    def reads(self, match):
        return main(self.get(reverse("seating:match", args=[match.id])))

    def taps(self, action, match, **sent):
        """The words of the page that follows."""
        return main(self.post(reverse(f"seating:{action}", args=[match.id]), sent, follow=True))


def joined(evening, match):
    phone = Phone()
    phone.join(evening, match)
    return phone
