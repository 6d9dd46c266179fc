"""The `organiser` command: the way back in after a lost password."""

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.pages.club import account
from games.pages.common.addresses import USUAL_PORT
from games.server import welcome
from games.store import start


class Command(BaseCommand):
    help = "Print a one-time link with which to choose the organiser's password."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        start.prepare()
        address = welcome.likely_address(USUAL_PORT)
        self.stdout.write("While Arbitro is running, open this link to choose a new password.")
        self.stdout.write("It works once.")
        if not settings.PUBLIC_URL and not welcome.last_address():
            self.stdout.write(f"If you run Arbitro with --port, put that port for {USUAL_PORT}.")
        self.stdout.write(f"\n{address}{account.new_link()}")
