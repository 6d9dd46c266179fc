"""What must be on no page, feed or file: keys, the open hand, a draft, an erased name, markup."""

import re

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.store.access import keys
from games.store.access.models import Key
from games.store.tournaments.models import TableCode
from scoring.tournament import draws
from tests.games.files import readers
from tests.scoring.notation import correct, napoletana, three, trick
from tests.security.club import Club, undone
from tests.security.readers import holding, seen_by

# Hashes, form tokens and times, which differ between any two readings.
PASSING = re.compile(r"\u200b|\b[0-9a-f]{4,}\b|\b\w{64}\b|\d+:\d\d[:.\d]*( [ap]\.m\.| [AP]M)?")


def differing(one, other):
    return [path for path in one if PASSING.sub("", one[path]) != PASSING.sub("", other[path])]


def test_only_the_organiser_sees_a_tables_code_and_nobody_sees_a_key(club):
    by_organiser, backup = seen_by(club, "organiser"), reverse("club:backup")
    codes = [text for card in TableCode.objects.values_list("code", "secret") for text in card]
    secrets = [*filter(None, club.secrets.values()), club.friendly.key, club.password]
    digests = Key.objects.values_list("digest", flat=True)
    assert holding(by_organiser, *codes)
    assert holding(by_organiser, *secrets) == []
    assert holding(by_organiser, *digests) == [backup]
    for role in ("stranger", "this table", "referee"):
        assert holding(seen_by(club, role), *codes, *secrets, *digests) == []


def test_to_an_outsider_two_different_open_hands_look_the_same(club):
    def seen_after(*entries):
        with undone():
            club.evening.record(club.match, correct({5: None}), *entries)
            return seen_by(club, "another table"), seen_by(club, "this table")

    outside, inside = seen_after(napoletana(0, "D"), trick("3D 2D AD 4D", volo=1))
    other_outside, other_inside = seen_after(three(1, "2"), trick("4C 5C 6C 7C"))
    assert differing(outside, other_outside) == []
    assert "/live/game" in differing(inside, other_inside)


def test_a_draft_changes_nothing_that_anyone_but_the_organiser_sees(club):
    before = {role: seen_by(club, role) for role in ("referee", "organiser")}
    club.evening.do(draws.draft, 3, club.evening.rng, anyway=True)
    assert differing(before["referee"], seen_by(club, "referee")) == []
    assert differing(before["organiser"], seen_by(club, "organiser"))


@pytest.mark.usefixtures("db", "shortcuts")
def test_an_erased_name_is_nowhere_and_every_log_still_verifies(capsys):
    club = Club("Zenobia Quagliarulo")
    assert len(holding(seen_by(club, "organiser"), "Quagliarulo")) > 50
    for member in club.members:
        phone, page = club.phone("organiser"), reverse("club:erase", args=[member.pk])
        phone.post(page, {"also": re.findall(r'name="also" value="(\w+)"', phone.get(page).text)})
    for role in ("organiser", "this table"):
        assert holding(seen_by(club, role), "Zenobia", "Quagliarulo") == []
    call_command("verify")
    assert "All sound" in capsys.readouterr().out


@pytest.mark.usefixtures("db", "shortcuts")
def test_a_name_is_never_markup_or_a_formula():
    club = Club('=1+1 "onx=<xss>')
    seen, phone = seen_by(club, "organiser"), club.phone("organiser")
    pages = {
        path: shown
        for path, shown in seen.items()
        if "<html" in shown or (path.startswith("/live/") and path != "/live/game")
    }
    assert len(holding(pages, "&lt;xss&gt;")) > 30
    assert holding(pages, "<xss", ' "onx') == []
    for path in seen:
        if path.endswith(".xlsx"):
            assert readers.sheets(phone.get(path).content)  # which fails on any formula
        elif path.endswith(".csv"):
            rows = readers.csv_rows(phone.get(path).content)
            assert not [cell for row in rows for cell in row if cell.startswith("=")]


def test_keys_reach_neither_the_servers_log_nor_a_referrer(server, shortcuts):
    club = Club()
    secret, card = club.secrets["organiser"], club.card
    with server.client(cookies={keys.COOKIE: secret}) as phone, server.client() as stranger:
        desk = f"/live/desk/{club.evening.id}"
        assert (phone.head(desk).status_code, stranger.head(desk).status_code) == (200, 403)
        answers = [
            phone.get(f"/join/{card.pk}?card={card.secret}"),
            phone.get(f"/join/{card.code}"),
            phone.post("/keys/exchange", data={"key": club.invitation}),
            phone.post("/club/sign-in", data={"password": club.password}),
            phone.post(club.friendly.url, headers={"Authorization": f"Bearer {club.friendly.key}"}),
        ]
    assert {answer.headers["Referrer-Policy"] for answer in answers} == {"same-origin"}
    sent = (secret, card.secret, card.code, club.invitation, club.password, club.friendly.key)
    assert holding({"log": server.output}, *sent) == []
