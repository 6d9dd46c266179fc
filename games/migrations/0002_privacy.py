"""What erasure must remember, and what a club shows the internet."""

from typing import Any

from django.db import migrations, models


def mark_redacted_notes(apps: Any, schema_editor: Any) -> None:
    apps.get_model("games", "Note").objects.filter(text__contains="[…]").update(redacted=True)


def keep_friendly_games_open(apps: Any, schema_editor: Any) -> None:
    """A club that never saved its settings has no row, and was open to strangers."""
    if apps.get_model("games", "Event").objects.exists():
        apps.get_model("games", "Club").objects.get_or_create(pk=1)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField("person", "former_names", models.JSONField(default=list)),
        migrations.AddField("note", "redacted", models.BooleanField(default=False)),
        migrations.AddField("club", "open_to_search_engines", models.BooleanField(default=False)),
        migrations.RunPython(mark_redacted_notes, migrations.RunPython.noop),
        migrations.RunPython(keep_friendly_games_open, migrations.RunPython.noop),
    ]
