"""A bought life has a price, and a consolation bracket a prize."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_player_stats"),
    ]

    operations = [
        migrations.AddField(
            model_name="notice",
            name="consolation_prize",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.note",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="life_fee",
            field=models.DecimalField(decimal_places=2, max_digits=8, null=True),
        ),
    ]
