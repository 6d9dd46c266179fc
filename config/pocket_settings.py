"""What differs in a browser. Its worker gives the site's address and the phone's time zone."""

import os
from urllib.parse import unquote, urlsplit

from config.settings import *  # noqa: F403
from config.settings import DATABASES, INSTALLED_APPS, MIDDLEWARE, REST_FRAMEWORK

HOST = "games.pocket.host.BROWSER"
TIME_ZONE = os.environ["POCKET_TIME_ZONE"]

_address = urlsplit(os.environ["POCKET_ADDRESS"])
PUBLIC_URL = f"{_address.scheme}://{_address.netloc}"
FORCE_SCRIPT_NAME = unquote(_address.path.rstrip("/"))
STATIC_URL = f"{_address.path}static/"

# The service worker has the static files, and nothing crosses a network.
_NEEDLESS = ("spectacular", "sidecar", "staticfiles", "WhiteNoiseMiddleware", "compress")
INSTALLED_APPS = [name for name in INSTALLED_APPS if not name.endswith(_NEEDLESS)]
MIDDLEWARE = [
    "games.pocket.middleware.in_the_shell",
    *(name for name in MIDDLEWARE if not name.endswith(_NEEDLESS)),
    "games.pocket.middleware.OnePhone",
]

# No program can reach the API to read its schema, whose makers are slow to load.
REST_FRAMEWORK["DEFAULT_SCHEMA_CLASS"] = "rest_framework.schemas.inspectors.ViewInspector"

# The files are in memory, and are stored between requests, all of a change or none.
DATABASES["default"]["OPTIONS"]["init_command"] = DATABASES["default"]["OPTIONS"][
    "init_command"
].replace("journal_mode=WAL", "journal_mode=MEMORY")
