"""Chromium as a phone, at a plain http:// name so that it is not a secure context."""

import os
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from games.store.access import keys
from tests.browser.chromium import PHONE, find_chromium
from tests.server import HOST

PATIENCE_MS = 15_000

_FLAGS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
# A script that reads a field which the server does not send raises nothing: it writes this.
_REPORT_MISSING_VALUES = r"""
new MutationObserver(() => {
  const texts = [...document.querySelectorAll("#table, dialog")].map((part) => part.textContent);
  const [line] = texts.join().match(/.{0,40}(undefined|NaN|\[object )/) ?? [];
  if (line) console.error(`A value is missing: ${line}`);
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


@pytest.fixture(scope="package")
def browser():
    chromium = find_chromium()
    if not chromium:
        pytest.skip("Browser tests need Chrome or Chromium (on Debian: apt install chromium).")
    expect.set_options(timeout=PATIENCE_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright runs an event loop in this thread, which Django mistakes for async code.
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield playwright.chromium.launch(executable_path=chromium, args=_FLAGS)


@pytest.fixture
def new_phone(browser, server):
    """Opens a page on a phone of its own, perhaps holding a key. Options go to its context.

    The test fails if any page meets a script error, breaks the content security policy, or
    shows a table a missing value.
    """
    contexts, errors = [], []

    def note_error(message):
        # A refused or dropped request is something that pages are meant to handle.
        if message.type == "error" and not _is_network_noise(message.text):
            errors.append(message.text)

    def open_phone(key=None, **options):
        context = browser.new_context(
            **{**PHONE, "locale": "en", "base_url": server.url, **options}
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_MISSING_VALUES)
        context.on("console", note_error)
        context.on("weberror", lambda raised: errors.append(raised.error.stack or raised.error))
        if key:
            context.add_cookies([{"name": keys.COOKIE, "value": key, "url": server.url}])
        contexts.append(context)
        return context.new_page()

    already_printed = len(server.output)
    yield open_phone
    for context in contexts:
        _put_away(context)
    print(server.output[already_printed:])  # shown if the test fails
    assert errors == []


@pytest.fixture
def page(new_phone):
    return new_phone()


def _put_away(context):
    """Chromium may never finish closing a context in which a page is just arriving."""
    for page in context.pages:
        with suppress(Error):  # interrupted by that very page, or closed meanwhile
            page.goto("about:blank")
    context.close()


def _is_network_noise(text):
    noise = ("Failed to load resource", "Response Status Error Code", "htmx:")
    return text.startswith(noise)
