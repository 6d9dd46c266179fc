"""Reads a page as a person would: its words, without the markup."""

import html
import re

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def main(response):
    """The words of a page's main part."""
    return words(re.search(r"<main.*</main>", response.text, re.DOTALL)[0])


def get(route, *args):
    response = Client().get(reverse(route, args=args))
    assert response.status_code == 200
    return response


def read(route, *args):
    return main(get(route, *args))


def queries(route, *args):
    with CaptureQueriesContext(connection) as captured:
        get(route, *args)
    return len(captured)


def called(side):
    """A side of an `Evening` of pairs, as pages name it."""
    (entrant,) = side
    return f"Rossi{entrant} / Neri{entrant}"
