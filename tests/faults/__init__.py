"""The fault harness. `python -m tests.faults` runs it in full."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()
