"""What a club shows the internet before its organiser has chosen."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import reverse

from games.store.access import club
from games.store.access.models import Club
from tests.games.pages.club.phones import organiser
from tests.games.pages.referee.bench import Bench


@pytest.mark.parametrize(("is_https", "status"), [(False, 200), (True, 403)])
def test_strangers_may_start_games_in_a_new_club_unless_it_is_under_https(
    db, settings, is_https, status
):
    settings.BEHIND_HTTPS = is_https
    pages = [reverse("table:new"), reverse("table:import")]
    assert [Client().get(page).status_code for page in pages] == [status] * 2
    club.change(name="Circolo")
    assert [Client().get(page).status_code for page in pages] == [status] * 2


@pytest.mark.parametrize("saved", [None, True, False])
def test_a_club_of_the_first_release_keeps_what_it_had(transactional_db, settings, saved):
    Bench()
    if saved is not None:
        Club.objects.create(pk=1, open_to_strangers=saved)
    MigrationExecutor(connection).migrate([("games", "0001_initial")])
    settings.BEHIND_HTTPS = True
    upgrade = MigrationExecutor(connection)
    upgrade.migrate(upgrade.loader.graph.leaf_nodes())
    assert club.current().open_to_strangers == (saved is not False)


def test_search_engines_are_kept_out_until_the_club_lets_them_in(db):
    game = Bench().id
    pages = ["/", reverse("table:table", args=[game]), f"/api/v1/games/{game}/scorecard.txt"]
    assert [Client().get(page)["X-Robots-Tag"] for page in pages] == ["noindex"] * 3

    phone, page = organiser(), reverse("club:settings")
    phone.post(page, {"name": "Circolo", "open_to_search_engines": "on"})
    assert not any(Client().get(page).has_header("X-Robots-Tag") for page in pages)
    assert phone.get(page).context["form"]["open_to_search_engines"].value() is True
