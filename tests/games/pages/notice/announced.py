"""A tournament that takes sign-ups."""

from django.test import Client
from django.urls import reverse

from games.store.notices import notices, sign_ups
from tests.games.pages.club import phones
from tests.games.pages.desk.buttons import button
from tests.games.store.tournaments.evening import Evening


class Announced:
    def __init__(self, size=0, visibility="public", notice=(), **plan):
        self.evening = Evening(size, visibility=visibility, **plan)
        self.id, self.desk = self.evening.id, phones.organiser()
        notices.change(self.id, **{"takes_sign_ups": True, **dict(notice)})

    def url(self, name, *args):
        return reverse(name, args=[self.id, *args])

    def press(self, name, *args, typed=(), **having):
        address, fields = button(self.desk.get(self.url(name, *args)), **having)
        return self.desk.post(address, fields | dict(typed), follow=True)

    def sign_up(self, player="Pia Re", partner="Ivo Lupo", contact="000 555 0100", **more):
        sent = {"contact": contact, **more}
        for field, name in {"player": player, "partner": partner}.items():
            sent[field], _, sent[f"{field}_surname"] = name.partition(" ")
        return Client().post(self.url("sign_up:form"), sent, follow=True)

    def answer(self, index, do="accept", **typed):
        return self.press("sign_up:answer", sign_ups.of(self.id)[index].pk, do=do, typed=typed)
