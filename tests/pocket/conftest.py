"""One build, installed once. Each test gets a copy of that phone, with the host stopped."""

import os
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.pocket.phone import Phone
from tests.pocket.site import Host, build


@pytest.fixture(scope="package")
def playwright():
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright runs an event loop in this thread, which Django mistakes for async code.
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield playwright


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="package")
def installed(playwright, site, tmp_path_factory):
    host = Host(site)
    host.start()
    phone = Phone(playwright, tmp_path_factory.mktemp("installed"), host).switch_on()
    phone.install()
    phone.first_download = host.sent
    phone.switch_off()
    host.stop()
    return phone


@pytest.fixture
def phone(playwright, site, installed, tmp_path):
    """The test fails on any script error, breach of a policy, or request to another site."""
    host = installed.host
    host.folder, host.cuts_off_at = site, None
    shutil.copytree(installed.profile, tmp_path / "profile", symlinks=True)
    phone = Phone(playwright, tmp_path / "profile", host).switch_on()
    yield phone
    with suppress(Error):
        print(phone.page.url, phone.app.locator("body").inner_text(timeout=1000))  # if it failed
    phone.switch_off()
    host.stop()
    assert phone.errors == []
    assert [url for url in phone.asked if not url.startswith((host.url, "data:", "blob:"))] == []
