from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_notices"),
    ]

    operations = [
        migrations.AddField(
            model_name="person",
            name="card_number",
            field=models.CharField(blank=True, default="", max_length=30),
        ),
        migrations.AddField(
            model_name="person",
            name="club",
            field=models.CharField(blank=True, default="", max_length=60),
        ),
    ]
