import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("password", models.CharField(blank=True, max_length=200)),
                ("open_to_strangers", models.BooleanField(default=True)),
            ],
        ),
        migrations.CreateModel(
            name="GameRow",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("tournament_id", models.UUIDField(db_index=True, null=True)),
                ("scope", models.CharField(db_index=True, max_length=36)),
                ("version", models.PositiveIntegerField()),
                ("head", models.CharField(max_length=64)),
                ("status", models.CharField(max_length=10)),
                ("open_findings", models.PositiveIntegerField()),
                ("score", models.JSONField()),
                ("created", models.DateTimeField()),
                ("updated", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Key",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(db_index=True, max_length=64)),
                ("scope", models.CharField(db_index=True, max_length=36)),
                (
                    "role",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "stranger"), (1, "table"), (2, "referee"), (3, "organiser")]
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("phone", "Phone"),
                            ("link", "Link"),
                            ("invitation", "Invitation"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("waiting", "Waiting"),
                            ("shut_out", "Shut Out"),
                            ("revoked", "Revoked"),
                        ],
                        default="active",
                        max_length=10,
                    ),
                ),
                ("label", models.CharField(blank=True, max_length=60)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Person",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("member", models.BooleanField(db_index=True, default=False)),
                ("erased", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="TournamentRow",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("day", models.DateField()),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("head", models.CharField(max_length=64)),
                ("format", models.CharField(max_length=16)),
                ("entrants", models.PositiveIntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("finished", models.BooleanField(db_index=True, default=False)),
                ("finishers", models.JSONField(default=list)),
                (
                    "name",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.note",
                    ),
                ),
            ],
            options={
                "ordering": ["-day", "-created"],
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("best", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "name",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.note",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("bucket", models.CharField(max_length=100)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
            options={
                "indexes": [models.Index(fields=["bucket", "expires"], name="attempts_by_bucket")],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "stream",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("stream", models.UUIDField()),
                ("number", models.PositiveIntegerField()),
                ("format", models.PositiveSmallIntegerField()),
                ("at", models.CharField(max_length=32)),
                ("actor", models.TextField()),
                ("body", models.TextField()),
                ("client_digest", models.CharField(max_length=64)),
                ("hash", models.CharField(max_length=64)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("stream", "client_digest"), name="event_sent_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Printing",
            fields=[
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.tournamentrow",
                    ),
                ),
                ("address", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="MatchRow",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.tournamentrow",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="tournamentrow",
            name="season",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="tournaments",
                to="games.season",
            ),
        ),
        migrations.CreateModel(
            name="TableCode",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(null=True)),
                ("fixture", models.UUIDField(null=True, unique=True)),
                ("code", models.CharField(max_length=8, unique=True)),
                ("secret", models.CharField(max_length=32, unique=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.tournamentrow",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("tournament", "table"), name="one_card")
                ],
            },
        ),
    ]
