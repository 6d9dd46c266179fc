"""What `serve` runs in each of its processes."""

import os

from django.core.wsgi import get_wsgi_application

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django = get_wsgi_application()

# These import models, which need Django set up.
from config.feeds import FEEDS  # noqa: E402
from games.server import running  # noqa: E402
from games.server.application import Application  # noqa: E402

running.stop_with_supervisor()
application = Application(django, FEEDS)
