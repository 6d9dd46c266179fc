"""What `serve` runs in each of its processes."""

import os

from django.core.wsgi import get_wsgi_application

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django = get_wsgi_application()

from games.site.front_door import FrontDoor  # noqa: E402 (it imports models)

application = FrontDoor(django)
