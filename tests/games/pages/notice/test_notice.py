"""The notice and its poster, and announcing, hiding and deleting a tournament."""

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from games.store import recording
from games.store.access.roles import Role
from games.store.people.models import Note
from games.store.tournaments import seasons
from scoring.tournament import draws
from scoring.tournament.objection import Objection
from tests.games.files import readers
from tests.games.files.readers import squeezed
from tests.games.pages.club import phones
from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.pages import text
from tests.games.pages.seating.phones import card_of, joined
from tests.games.store.tournaments.evening import REFEREE
from tests.scoring.notation import hand

WRITTEN = {
    "place": "Bar #Sport <b>",
    "fee": "20",
    "prizes": "A ham\r\n\r\n30%",
    "most": "16",
    "last_day": "2099-03-05",
}
SHOWN = ("Bar #Sport <b>", "for each pair", "A ham", "30% of the fees", "16 pairs", "2099, 23:59")


def is_public(cup):
    is_listed = "Friday cup" in Client().get("/").text
    assert is_listed == (Client().get(cup.url("hall:tournament")).status_code == 200)
    return is_listed


def test_the_notice_is_on_the_public_page_and_the_poster(announced):
    cup = announced()
    cup.press("notice:edit", do="notice", typed=WRITTEN)
    [poster] = readers.pages(Client().get(cup.url("notice:poster")).content)
    pages = [text(Client().get(cup.url(name))) for name in ("hall:tournament", "notice:notice")]
    for shown in (poster, *pages):
        assert [words for words in SHOWN if squeezed(words) not in squeezed(shown)] == []
    assert squeezed("Fixed pairs play.") in squeezed(poster)
    assert "Fixed pairs play." in pages[1]


@pytest.mark.parametrize(
    "typed", [{"prizes": "60%\n41 %"}, {"last_hour": "20:00"}, {"last_day": "0026-03-05"}]
)
def test_a_notice_that_cannot_be_meant_is_refused(announced, typed):
    assert announced().press("notice:edit", do="notice", typed=typed).status_code == 422


def test_a_private_tournament_is_public_once_it_is_announced(announced):
    cup = announced(visibility="private")
    cup.press("notice:edit", do="notice", typed=WRITTEN)
    assert not is_public(cup)
    cup.press("notice:visibility", do="show")
    assert is_public(cup)


@pytest.mark.parametrize(("visibility", "after"), [("private", True), ("hidden", False)])
def test_the_first_published_draw_announces_it_unless_it_was_hidden(announced, visibility, after):
    cup = announced(4, visibility)
    cup.evening.do(draws.draft, 1, cup.evening.rng)
    assert not is_public(cup)
    cup.evening.draw()
    assert is_public(cup) == after


def test_hiding_takes_it_out_of_its_season_until_it_is_shown_again(announced):
    season = seasons.create("Winter")
    cup = announced(4, season=season, rounds=1)
    cup.evening.play_to_the_end()
    cup.press("notice:visibility", do="hide")
    assert seasons.table(season).rows == []
    cup.press("notice:visibility", do="show")
    assert len(seasons.table(season).rows) == 8


def test_a_hidden_tournaments_table_plays_on_and_its_card_still_lets_a_phone_in(announced):
    cup = announced(4)
    match = cup.evening.draw()[0]
    early = joined(cup.evening, match)
    cup.press("notice:visibility", do="hide")
    card = Client().get(reverse("seating:card", args=[card_of(cup.evening, match).pk]))
    assert str(match.id) in card.text
    game = reverse("api:game", args=[cup.evening.game(match).id])
    for phone in (early, joined(cup.evening, match), phones.referee()):
        assert phone.get(game).status_code == 200
        assert phone.get(cup.url("hall:players")).status_code == 200
    assert Client().get(game).json()["code"] == "not_found"


def test_a_deleted_tournament_is_gone_for_everyone_and_the_log_verifies(announced, capsys):
    cup = announced(5)
    cup.sign_up()
    match = cup.evening.draw()[0]
    game = cup.evening.game(match)
    address, fields = button(cup.desk.get(cup.url("notice:visibility")), do="delete")
    page = text(cup.desk.post(address, fields | {"nobody_plays": "on"}, follow=True))
    assert "The tournament is deleted." in page
    assert "Friday cup" not in page
    assert cup.desk.get(cup.url("hall:tournament")).status_code == 404
    assert not Note.objects.filter(text__contains="555").exists()
    with pytest.raises(Objection):
        recording.record(game.id, hand(7, 4), client_id="late", after=0, holder=REFEREE)
    call_command("verify")
    assert "All sound" in capsys.readouterr().out


def test_a_page_from_before_the_first_hand_cannot_delete_it(announced):
    cup = announced(4)
    match = cup.evening.draw()[0]
    address, fields = button(cup.desk.get(cup.url("notice:visibility")), do="delete")
    cup.evening.record(match, hand(7, 4))
    answer = cup.desk.post(address, fields | {"nobody_plays": "on"})
    assert "hidden but not deleted" in text(answer)
    assert is_public(cup)


def test_tables_that_may_be_playing_on_paper_are_asked_about_before_a_deletion(announced):
    cup = announced(4)
    address, fields = button(cup.desk.get(cup.url("notice:visibility")), do="delete")
    cup.evening.draw()
    assert "Nobody is playing, not even on paper" in text(cup.desk.post(address, fields))
    assert is_public(cup)


def test_a_desk_helper_is_invited_and_removed_like_a_referee(announced):
    cup, page = announced(4), reverse("club:referees")
    invitation = cup.desk.post(page, {"name": "Ada Bo", "is_helper": "on"}).context["link"]
    helper = phones.open_link(invitation.partition("#key=")[2])
    assert phones.role(helper) is Role.HELPER
    assert "Draw round" not in text(helper.get(cup.url("desk:desk")))
    assert "Draw round" in text(cup.desk.get(cup.url("desk:desk")))
    cup.desk.post(*button(cup.desk.get(page)))
    assert phones.role(helper) is Role.STRANGER
