"""A club of made-up members, whose tournaments are one match long."""

from datetime import date, timedelta

from django.test import Client
from django.urls import reverse

from games.store.people.models import Person
from games.store.tournaments.models import TournamentRow
from scoring.tournament import entrants, progress
from scoring.tournament.entrants import Newcomer
from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.pages import text
from tests.games.store.tournaments.evening import Evening


def member(name):
    return Person.objects.get_or_create(name=name, member=True)[0].pk


def entered(*sides, day=None, **options):
    """Each side is a name, or two with "+" between them."""
    people = [[member(name) for name in side.split("+")] for side in sides]
    evening = Evening(0, entrant_size=len(people[0]), rounds=1, **options)
    evening.do(entrants.enter, map(Newcomer, people), evening.rng)
    day = day or date(2030, 1, 1) + timedelta(days=TournamentRow.objects.count())
    TournamentRow.objects.filter(pk=evening.id).update(day=day)
    return evening


def book(evening, winner, reason=""):
    [match] = evening.now.matches.values()
    evening.score(match, *(21 if winner in side else 9 for side in match.sides), reason=reason)


def beat(winners, losers, **options):
    evening = entered(winners, losers, **options)
    evening.draw()
    book(evening, 1)
    evening.do(progress.finish)
    return evening


def page_of(name, **query):
    return Client().get(reverse("careers:member", args=[member(name)]), query, follow=True)


def rating(name):
    return page_of(name).context["career"].ratings[-1]


def roll(**query):
    return text(Client().get(reverse("careers:honours"), query))


def press(phone, page, **typed):
    address, fields = button(page)
    return phone.post(address, fields | typed, follow=True)


def offer(phone, name, other):
    return phone.get(reverse("club:join", args=[member(name), member(other)]))


def join(phone, name, other):
    return press(phone, offer(phone, name, other))
