"""A friendly game with no entry can be cancelled."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_who_played"),
    ]

    operations = [
        migrations.AddField(
            model_name="gamerow",
            name="cancelled_at",
            field=models.PositiveIntegerField(null=True),
        ),
    ]
