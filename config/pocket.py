"""What the pocket edition's worker runs."""

import gc
import os
from importlib import import_module

gc.disable()  # Code lives for ever, so looking for garbage in it only delays the start.

import django  # noqa: E402

os.environ["DJANGO_SETTINGS_MODULE"] = "config.pocket_settings"
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"  # there is one thread, and the loop is on it
django.setup()

# These import models, which need Django set up.
from config.feeds import FEEDS  # noqa: E402
from games.pocket.application import Application  # noqa: E402

import_module("config.urls")
application = Application(FEEDS)
gc.freeze()
gc.enable()
