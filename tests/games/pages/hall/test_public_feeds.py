"""Each public page takes its part from one snapshot, which is drawn once for each change."""

import re

import pytest
from django.test.signals import template_rendered
from django.urls import reverse

from config.feeds import FEEDS
from games.reports.tournaments import links
from games.server.live.snapshots import Viewer, draw
from games.store.people.models import Person
from games.store.tournaments import codes
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def sent(feed, evening, part):
    viewer = Viewer(None, "en", part)
    message = draw(FEEDS[feed], evening.id, [viewer])[viewer].decode()
    return message.removeprefix("data: ").replace("\ndata: ", "\n").strip()


@pytest.mark.parametrize("page", ["round", "entrant", "card"])
def test_a_pages_stream_carries_what_the_page_would_show(client, page):
    evening = Evening(2)
    [match] = evening.draw()
    card = codes.table_cards(evening.id, evening.now)[1]
    path = (
        links.card_path(card) if page == "card" else reverse(f"hall:{page}", args=[evening.id, 1])
    )
    feed, part = re.search(r'data-live="/live/(\w+)/[\w-]+/(.+?)"', client.get(path).text).groups()

    evening.score(match, 23, 17)

    assert ">23<" in sent(feed, evening, part)
    assert sent(feed, evening, part) in client.get(path).text


def test_a_part_is_drawn_once_for_each_language_until_the_tournament_changes():
    evening, drawn = Evening(4), []
    evening.draw()
    viewers = [Viewer(f"phone {n}", language, "1") for n in range(9) for language in ("en", "it")]

    def note(template, **signal):
        drawn.append(template.name)

    template_rendered.connect(note)
    for _wake in range(3):
        messages = draw(FEEDS["entrant"], evening.id, viewers)
    template_rendered.disconnect(note)

    assert drawn.count("hall/live/entrant.html") == len(set(messages.values())) == 2


def test_an_opponents_mended_name_reaches_an_entrants_matches():
    evening = Evening(2)
    [match] = evening.draw()
    evening.score(match, 23, 17)
    assert "Zanetti" not in sent("entrant", evening, "1")

    Person.objects.filter(pk=evening.now.entrants[2].players[0]).update(name="Ugo Zanetti")

    assert "Zanetti" in sent("entrant", evening, "1")


@pytest.mark.parametrize("feed", ["hall", "entrant", "card"])
def test_more_screens_cost_no_more_queries(feed, django_assert_max_num_queries):
    evening = Evening(32)
    evening.draw()
    cards = codes.table_cards(evening.id, evening.now).values()
    parts = {"hall": ["1", "standings", "players", "screen"], "entrant": range(1, 33)}
    viewers = [Viewer(None, "en", str(part)) for part in parts.get(feed, [c.pk for c in cards])]

    with django_assert_max_num_queries(6):
        assert len(draw(FEEDS[feed], evening.id, viewers)) == len(viewers)


@pytest.mark.parametrize("part", ["", "0", "01", "99", "²", "season", "9" * 5000], ids=range(7))
def test_a_part_that_does_not_exist_is_refused_and_the_others_carry_on(part):
    evening = Evening(2)
    evening.draw()
    lost, other = Viewer(None, "en", part), Viewer(None, "en", "1")

    for feed in ("hall", "entrant"):
        assert list(draw(FEEDS[feed], evening.id, [lost, other])) == [other]


def test_a_card_says_carry_on_only_for_the_match_that_the_phone_joined():
    evening = Evening(2)
    [match] = evening.draw()
    card = codes.table_cards(evening.id, evening.now)[1]

    assert "Carry on scoring" in sent("card", evening, f"{card.pk}/{match.id}")
    assert "Carry on scoring" not in sent("card", evening, f"{card.pk}/{evening.id}")
