"""The organiser, adding last year's places. Every name is made up."""

from django.urls import reverse

from games.store.tournaments.models import TournamentRow
from tests.games.pages.desk.buttons import button

PLACES = """Classifica
1. Gufi: Luc Roy - Pia Re
2. Eva Bo - Leo Sala
3. Ida Riva - Max Poli
3. Ugo Neri - Lea Monti"""


def press(phone, page, do, **typed):
    address, fields = button(page, do=do)
    return phone.post(address, fields | typed, follow=True)


def preview(phone, text=PLACES, **typed):
    typed = {"name": "Coppa 2024", "day": "2024-05-12", "text": text, **typed}
    return press(phone, phone.get(reverse("past:add")), "read", **typed)


def add(phone, text=PLACES, **typed):
    press(phone, preview(phone, text, **typed), "enter")
    return TournamentRow.objects.latest("created")


def correct(phone, row, **typed):
    return press(phone, phone.get(reverse("past:correct", args=[row.id])), "read", **typed)
