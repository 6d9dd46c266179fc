"""`refresh_translations`, for developers: brings the .po files in line with the source."""

from contextlib import chdir
from pathlib import Path
from typing import Any

import polib
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.core.management.commands import makemessages

PLURAL_FORMS = {
    "it": "nplurals=2; plural=(n != 1);",
    "fr": "nplurals=2; plural=(n > 1);",
    "hr": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 :"
    " n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
}
NOT_SOURCE = ["tests", "docs", "dist", "requirements.txt"]


class Command(BaseCommand):
    help = "Add new strings to games/locale/*/LC_MESSAGES/*.po and drop unused ones."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        locale = Path(settings.BASE_DIR, "games", "locale")
        settings.LOCALE_PATHS = [locale]  # where strings from templates/ go
        locale.mkdir(exist_ok=True)
        for domain in ("django", "djangojs"):
            extract = makemessages.Command()
            extract.msgmerge_options = [*extract.msgmerge_options, "--no-fuzzy-matching"]
            with chdir(settings.BASE_DIR):
                call_command(
                    extract,
                    domain=domain,
                    locale=list(PLURAL_FORMS),
                    ignore_patterns=NOT_SOURCE,
                    no_location=True,
                    no_obsolete=True,
                    verbosity=0,
                )
        for file in sorted(locale.glob("*/LC_MESSAGES/*.po")):
            left = _tidy(file, language=file.parent.parent.name)
            self.stdout.write(f"{file.relative_to(settings.BASE_DIR)}: {left} to translate")


def _tidy(file: Path, language: str) -> int:
    """Write a header with no dates, so that a file changes only when its strings do."""
    catalog = polib.pofile(str(file), wrapwidth=100)
    catalog.header = "Model-written. A native speaker's corrections are welcome."
    catalog.metadata_is_fuzzy = False
    catalog.metadata = {
        "Project-Id-Version": "Arbitro",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": PLURAL_FORMS[language],
    }
    catalog.save()
    return len(catalog) - len(catalog.translated_entries())
