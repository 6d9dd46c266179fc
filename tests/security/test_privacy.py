"""What only some may see: a contact number, and a tournament that is not public."""

import re

import pytest
from django.urls import reverse

from games.store.tournaments.models import TournamentRow
from tests.security.club import NUMBER
from tests.security.readers import holding, seen_by
from tests.security.routes import routes


def test_only_the_desks_own_pages_show_a_contact_number(club):
    at_the_desk = [
        reverse("sign_up:list", args=[club.announced.id]),
        reverse("sign_up:answer", args=[club.announced.id, club.sign_up.pk]),
        "/live/desk-sign-ups",
    ]
    assert holding(seen_by(club, "referee"), NUMBER) == []
    assert holding(seen_by(club, "helper"), NUMBER) == at_the_desk


@pytest.mark.parametrize(
    ("visibility", "role"), [("private", "stranger"), ("hidden", "phone shut out")]
)
def test_no_page_file_or_feed_tells_an_outsider_of_a_tournament_that_is_not_public(
    club, visibility, role
):
    secrets = ("Friday cup", "Neri", "Lupo")
    assert holding(seen_by(club, role), *secrets)
    TournamentRow.objects.update(visibility=visibility)
    assert holding(seen_by(club, role), *secrets) == []


@pytest.mark.parametrize("role", ["this table", "referee"])
def test_hiding_takes_nothing_of_tonight_from_a_table_or_an_official(club, role):
    def open_to_them():
        ids = [str(one) for one in (club.evening.id, club.match.id, club.game.id)]
        public_only = f"/api/v1/tournaments/{club.evening.id}"
        pages = [path for path in holding(seen_by(club, role), "Neri") if path != public_only]
        return [path for path in pages if "/live/" in path or any(one in path for one in ids)]

    before = open_to_them()
    TournamentRow.objects.filter(pk=club.evening.id).update(visibility="hidden")
    assert "/live/game" in before
    assert open_to_them() == before


def test_the_desk_offers_a_helper_no_link_that_would_be_refused(club):
    phone = club.phone("helper")
    pages = [one.path for one in routes(club) if "helper" in one.get and "/desk/" in one.path]
    pages += [reverse("desk:desk", args=[one.id]) for one in (club.announced, club.past)]
    offered = {
        (page, link)
        for page in pages
        for link in re.findall(r'<a [^>]*href="(/[^"#?]*)', phone.get(page).text)
    }
    refused = {one for one in {link for _, link in offered} if phone.get(one).status_code == 403}
    assert [(page, link) for page, link in offered if link in refused] == []
