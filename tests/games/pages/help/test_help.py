"""Help shows the manual's own pages, and leads nowhere that needs the internet."""

import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from django.utils import translation

from games.pages.help import manual
from tests.games.pages.club.phones import organiser
from tests.games.pages.desk.pages import text

pytestmark = pytest.mark.django_db


def test_the_menu_opens_the_readers_own_page(client):
    assert 'href="/help/"' in client.get("/").text
    assert "Scan the card on your table" in text(client.get("/help/"))
    assert "Extract All" in text(organiser().get("/help/"))


@translation.override("en")  # or the request's language outlasts the test
@pytest.mark.parametrize(
    ("language", "words", "written_in"), [("it", "Estrai tutto", "it"), ("hr", "Extract All", "en")]
)
def test_it_is_in_italian_or_else_in_english(language, words, written_in):
    page = organiser().get("/help/", headers={"Accept-Language": language})

    assert words in text(page)
    assert f'class="manual stack" lang="{written_in}"' in page.text


@pytest.mark.parametrize("name", sorted(manual.PAGES))
def test_every_link_and_picture_is_served(client, name):
    article = re.search("<article.*</article>", client.get(f"/help/{name}").text, re.DOTALL)[0]
    targets = re.findall(r'(?:href|src)="(.*?)"', article)

    assert {client.get(urljoin("/help/", target)).status_code for target in targets} == {200}
    assert article.count("<a ") == article.count("</a>")


@pytest.mark.parametrize("name", ["running", "..", "first-evening/none.jpg"])
def test_nothing_else_of_the_folder_is_served(client, name):
    assert client.get(f"/help/{name}").status_code == 404


def test_a_name_that_windows_takes_for_a_device_is_never_opened(client, monkeypatch):
    monkeypatch.setattr(Path, "read_bytes", lambda path: b"what is typed at the console")
    assert client.get("/help/first-evening/con.jpg").status_code == 404
