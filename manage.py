#!/usr/bin/env python
"""Arbitro's commands, and Django's own, from a checkout."""

from config.cli import manage

if __name__ == "__main__":
    manage()
