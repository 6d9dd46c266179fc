"""Every route and feed, tried by every role."""

import pytest
from django.urls import get_resolver, reverse

from config.feeds import FEEDS
from games.files.papers import catalog
from games.server.live.snapshots import Viewer, draw
from games.store.access import club as settings
from tests.scoring.notation import correct
from tests.security.club import everything_stored, undone
from tests.security.routes import ANYONE, OUTSIDERS, PAPERS, REFEREES, Route, feeds, routes
from tests.security.urls import route_names


def trespasses(club, walked):
    """Each answer that departs from the table, in words."""
    before = everything_stored()
    for route in walked:
        for method, welcome in (("get", route.get), ("post", route.post)):
            for role in sorted(ANYONE):
                with undone():
                    status = route.ask(club.phone(role), method).status_code
                    is_write = method == "post" or role not in welcome
                    stored = is_write and everything_stored() != before
                if role not in welcome:
                    is_right = status in (401, 403, 405) and not stored
                elif method == "post" and route.stores:
                    is_right = status < 400 and stored
                else:
                    is_right = status < 400 or (method, status) == ("post", 422)
                if not is_right:
                    yield f"{role}: {method} {route.name} {route.args}: {status}, {stored=}"


def test_the_table_knows_every_route_paper_and_feed(club):
    assert {route.name for route in routes(club)} == set(route_names(get_resolver()))
    assert PAPERS.keys() == catalog.BY_FILE.keys()
    assert {name.partition("/")[0] for name in feeds(club)} == FEEDS.keys()


def test_every_route_lets_in_whom_it_should_and_stores_nothing_for_the_rest(club):
    assert list(trespasses(club, routes(club))) == []


def test_the_walk_notices_a_door_left_open(club):
    found = list(trespasses(club, [Route("hall:tournaments", get=ANYONE - {"stranger"})]))
    assert found == ["stranger: get hall:tournaments (): 200, stored=False"]


def test_a_club_closed_to_strangers_has_no_other_way_to_a_new_game(club):
    settings.change(open_to_strangers=False)
    starts = ("table:new", "table:anew", "table:again", "table:next", "table:import", "api:games")
    closed = [
        route._replace(get=route.get & REFEREES, post=REFEREES)
        for route in routes(club)
        if route.name in starts
    ]
    assert list(trespasses(club, closed)) == []


def test_every_feed_is_drawn_for_whom_it_should_be(club):
    for name, (topic, welcome) in feeds(club).items():
        feed, _, part = name.partition("/")
        viewers = {role: Viewer(secret, "en", part) for role, secret in club.secrets.items()}
        messages = draw(FEEDS[feed], topic, viewers.values())
        assert {role for role in viewers if viewers[role] in messages} == welcome, name


def test_another_site_cannot_post_with_the_organisers_cookie(club):
    before = everything_stored()
    for route in (route for route in routes(club) if route.post):
        phone = club.phone("organiser", token=False)
        # Without asking us first, a browser sends only a form or plain text to another site.
        forged = phone.post(route.path, route.sent), phone.post(route.path, "{}", "text/plain")
        assert {answer.status_code for answer in forged} <= {403, 415}, route.name
    assert everything_stored() == before


def test_last_rounds_phone_cannot_change_its_own_old_result(club):
    old = next(m for m in club.evening.now.matches.values() if m.table == club.match.table)
    game = club.evening.game(old)
    sent = {"id": "late", "after": game.game.version, "entry": correct({1: None})}
    answer = Route("api:entries", (game.id,), sent=sent).ask(
        club.phone("last round's phone"), "post"
    )
    assert (answer.status_code, answer.json()["code"]) == (403, "referee_needed")


def test_an_id_opens_nothing_under_another_tournament_or_match(club):
    phone, before = club.phone("organiser"), everything_stored()
    elsewhere = reverse("desk:match", args=[club.past.id, club.match.id])
    assert phone.post(elsewhere, {"do": "forfeit", "absent": 0, "reason": "x"}).status_code == 404
    here = reverse("desk:match", args=[club.evening.id, club.match.id])
    assert phone.post(here, {"do": "phone", "phone": club.referee_key}).status_code == 422
    assert everything_stored() == before


@pytest.mark.parametrize("page", ["table:share", "table:again"])
def test_a_tournaments_table_cannot_make_keys_or_games_of_its_own(club, page):
    assert club.phone("this table").post(reverse(page, args=[club.game.id])).status_code == 404


@pytest.mark.parametrize("name", ["set_language", "club:sign_in"])
def test_no_form_leads_on_to_another_site(club, name):
    route = next(route for route in routes(club) if route.name == name)
    for target in ("//other.test", "/\\other.test", "https://other.test", "/\t/other.test"):
        answer = club.phone("stranger").post(route.path, route.sent | {"next": target})
        assert "other.test" not in answer["Location"]


def test_the_club_has_a_phone_in_every_role(club):
    assert club.secrets.keys() == ANYONE
    assert len({club.secrets[role] for role in OUTSIDERS}) == len(OUTSIDERS)
