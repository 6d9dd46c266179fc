"""The desk at a glance: tables, phones, the clock, and who may look."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.pages.desk import urls
from games.pages.desk.evening import feeds
from games.store.access import keys, phones
from games.store.access.roles import Role
from games.store.games.models import GameRow
from games.store.people.models import Person
from games.store.tournaments import codes
from scoring.tournament.plan import Format
from tests.games.pages.club import phones as clients
from tests.games.pages.desk.pages import FormValues, letters, text

HAND = {"type": "hand", "points": [7, 4]}
UNDO = {"type": "correction", "changes": [{"entry": 1, "with": None}]}


def statuses(organiser):
    return [tile.status for tile in organiser.get("desk").context["overview"].sections[-1].tiles]


def join(match):
    """A new phone confirms the names. Gives its secret and its key."""
    request = clients.request()
    key = phones.join(request, match.id)
    return request.COOKIES[keys.COOKIE], key


def test_every_table_shows_how_it_stands(evening_of):
    evening, organiser = evening_of(14, tables=5)
    _, playing, disputed, silent, finished, *_ = organiser.draw()
    for match in (playing, disputed, silent):
        evening.record(match, HAND)
    evening.record(disputed, {"type": "protest", "seat": 0})
    long_ago = timezone.now() - timedelta(minutes=20)
    GameRow.objects.filter(pk=evening.game(silent).id).update(updated=long_ago)
    organiser.score(finished, 21, 3)
    assert statuses(organiser) == [
        "Not begun",
        "Playing",
        "Disputed",
        "Silent for 20 min",
        "Finished",
        "Not begun",
        "Waiting for a table",
    ]
    desk = organiser.read("desk")
    assert "1 table is waiting for the referee." in desk
    assert f"{organiser.name(playing.sides[0][0])} 7" in desk


def test_a_disputed_tables_page_leads_first_to_the_referee(evening_of):
    evening, organiser = evening_of(4)
    disputed, calm = organiser.draw()
    evening.record(disputed, HAND)
    evening.record(disputed, {"type": "protest", "seat": 0})

    assert "Settle the dispute" in organiser.read("match", disputed.id)
    assert "Settle the dispute" not in organiser.read("match", calm.id)


def test_the_desk_sees_a_tables_own_correction(evening_of):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    evening.record(match, HAND, UNDO)
    assert "1 correction" in organiser.read("desk")
    [correction] = organiser.get("match", match.id).context["corrections"]
    assert "7" in correction.struck[0]
    assert correction.struck[0] in organiser.read("match", match.id)


def test_the_desk_sees_a_second_phone_shuts_one_out_and_approves_the_next(evening_of):
    _, organiser = evening_of(4)
    match, other = organiser.draw()
    (first, dead), (second, _) = join(match), join(match)
    assert "2 phones" in organiser.read("desk")

    assert "not at this match" in text(organiser.post("match", other.id, do="phone", phone=dead.pk))
    organiser.post("match", match.id, do="phone", phone=dead.pk)
    third, waiting = join(match)
    assert "A phone asks to join" in organiser.read("desk")
    roles = [keys.holder(secret, match.id).role for secret in (first, second, third)]
    assert roles == [Role.STRANGER, Role.TABLE, Role.STRANGER]

    organiser.post("match", match.id, do="phone", phone=waiting.pk, let_in="true")
    assert keys.holder(third, match.id).role is Role.TABLE


def test_the_clock_is_started_and_time_is_called_but_not_from_last_rounds_page(evening_of):
    evening, organiser = evening_of(4, minutes=40)
    organiser.draw()
    assert "Start the clock" in organiser.read("desk")
    desk = organiser.post("desk", do="start_clock", minutes=40)
    assert timedelta(minutes=39) < organiser.now.clock_ends - timezone.now() < timedelta(minutes=40)
    assert 'role="timer"' in desk.text
    shown = FormValues(desk, "minutes").values["shown"]
    assert "Time is called" in text(organiser.post("desk", do="call_time", shown=shown))
    evening.play()
    organiser.draw()
    assert "Time is called" not in text(organiser.post("desk", do="call_time", shown=shown))


def test_a_changed_address_is_pointed_out_until_new_cards_are_printed(evening_of, settings):
    _, organiser = evening_of(2)
    cards = reverse("hall:paper", args=[organiser.id, "table-cards.pdf"])
    settings.PUBLIC_URL = "http://192.168.1.5:8000"
    organiser.phone.get(cards)
    assert "address has changed" not in organiser.read("desk")
    settings.PUBLIC_URL = "http://192.168.1.9:8000"
    desk = organiser.get("desk")
    assert "lead to http://192.168.1.5:8000, but Arbitro is now at http://192.168.1.9" in text(desk)
    assert cards in desk.text
    organiser.phone.get(cards)
    assert "address has changed" not in organiser.read("desk")


@pytest.mark.parametrize(
    "options", [{}, {"format": Format.ROUND_ROBIN, "first_day": date(2027, 1, 8)}]
)
def test_a_matchs_page_has_the_code_that_opens_that_match(evening_of, options):
    _, organiser = evening_of(4, **options)
    _, match = organiser.draw()
    page = organiser.get("match", match.id)
    card = codes.by_code(page.context["card"]["code"])
    assert codes.match_for(card, organiser.now) == match
    assert card.secret in text(page)


def test_a_match_moved_to_a_busy_table_swaps_with_it(evening_of):
    _, organiser = evening_of(4)
    one, two = organiser.draw()
    asked = organiser.post("match", one.id, do="move", table=2)
    organiser.post("match", one.id, do="move", table=2, sure=asked.context["move"].unconfirmed)
    assert [organiser.now.match(match.id).table for match in (one, two)] == [2, 1]


@pytest.mark.parametrize("who", [Client, clients.referee])
def test_only_the_organiser_opens_a_page_or_a_feed(evening_of, who):
    evening, organiser = evening_of(2)
    [match] = organiser.draw()
    phone = who()
    values = {"tournament_id": evening.id, "entrant_id": 1, "number": 1, "match_id": match.id}
    for route in urls.urlpatterns:
        arguments = {name: values[name] for name in route.pattern.converters}
        address = reverse(f"desk:{route.name}", kwargs=arguments)
        assert phone.get(address).status_code == 403
        assert phone.post(address).status_code in (403, 405)
    for feed in (feeds.DESK, feeds.ENTRANTS, feeds.MATCH):
        assert feed.audience(clients.cookie(phone), evening.id) is None
        assert feed.audience(clients.cookie(organiser.phone), evening.id)


def test_no_pages_queries_grow_with_its_rows(evening_of):
    def queries(size):
        evening, organiser = evening_of(size)
        matches = organiser.draw()
        for match in matches:
            join(match)
            evening.record(match, HAND, UNDO)
        evening.play()
        for match in matches:
            evening.score(match, 15, 21, reason="Sides swapped")
        organiser.post("desk", do="draw", round=2)
        known = "\n".join(f"{a} - {b}" for a, b in zip(*[iter(members(size))] * 2, strict=True))
        pages = [("desk",), ("entrants",), ("round", 1), ("draw",), ("more",), ("settings",)]
        pages += [("match", matches[0].id), ("entrant", 1)]
        counts = {page[0]: count(organiser.get, *page) for page in pages}
        counts["preview"] = count(organiser.preview, known)
        counts["feed"] = count(feeds.DESK.render, evening.id, "organiser")
        return counts | {"list": count(organiser.phone.get, reverse("desk:list"))}

    def members(size):
        names = [f"Carla Bo{size}{ending}" for ending in letters(2 * size)]
        Person.objects.bulk_create(Person(name=name, member=True) for name in names)
        return names

    def count(action, *args):
        with CaptureQueriesContext(connection) as captured:
            action(*args)
        return len(captured)

    assert queries(4) == queries(24)
