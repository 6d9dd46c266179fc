"""Benchmarks, each run as `python -m tests.benchmarks.NAME`. See docs/benchmarks.md."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()
