"""WebKit and Firefox through Selenium. They need the packages that `.ci/run` installs.

The test server is named as the browser's proxy, so its plain http:// name needs no DNS and is no
secure context. Firefox also needs `firefox-esr`, and `geckodriver` on the PATH.
"""

import pytest

from tests.engines.drivers import firefox, webkit


@pytest.fixture(params=[webkit, firefox])
def driver(request, server):
    with request.param(server.port) as driver:
        driver.set_window_size(400, 900)
        yield driver
