import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_privacy"),
    ]

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("submission", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("left", models.TextField()),
                ("outcome", models.CharField(max_length=200)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="key",
            name="invitation",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.key",
            ),
        ),
    ]
