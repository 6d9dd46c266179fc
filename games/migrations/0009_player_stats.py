"""Careers gain statistics. Their cache is marked as stale, so it is filled from the log again."""

from typing import Any

from django.db import migrations, models


def read_every_tournament_again(apps: Any, schema_editor: Any) -> None:
    apps.get_model("games", "RatedTournament").objects.update(head="", basis="")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_cancelled_games"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="tournamentrow",
            name="order_of_play",
        ),
        migrations.AddField(
            model_name="appearance",
            name="stats",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="ratedtournament",
            name="late_entries",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="ratedtournament",
            name="stats",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="tournamentrow",
            name="late_entries",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="tournamentrow",
            index=models.Index(
                fields=["day", "created", "finished", "visibility", "head", "late_entries"],
                name="order_of_play",
            ),
        ),
        migrations.RunPython(read_every_tournament_again, migrations.RunPython.noop),
    ]
