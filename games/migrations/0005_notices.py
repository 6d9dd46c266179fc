"""Stored tournaments stay public, and the organiser's keys make room for the desk helper's."""

import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_careers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Notice",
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
                ("deadline", models.DateTimeField(null=True)),
                ("fee", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("currency", models.CharField(default="€", max_length=5)),
                ("most", models.PositiveSmallIntegerField(null=True)),
                ("takes_sign_ups", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Payment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("payer", models.CharField(max_length=24)),
                ("amount", models.DecimalField(decimal_places=2, max_digits=8)),
            ],
        ),
        migrations.CreateModel(
            name="SignUp",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "answer",
                    models.CharField(
                        choices=[
                            ("none", "None"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                        ],
                        default="none",
                        max_length=8,
                    ),
                ),
                ("people", models.JSONField(default=list)),
            ],
            options={
                "ordering": ["created", "pk"],
            },
        ),
        migrations.RemoveIndex(
            model_name="tournamentrow",
            name="order_of_play",
        ),
        migrations.AddField(
            model_name="tournamentrow",
            name="visibility",
            field=models.CharField(
                choices=[
                    ("private", "Private"),
                    ("public", "Public"),
                    ("hidden", "Hidden"),
                    ("deleted", "Deleted"),
                ],
                default="public",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="key",
            name="role",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (0, "stranger"),
                    (1, "table"),
                    (2, "referee"),
                    (3, "helper"),
                    (4, "organiser"),
                ]
            ),
        ),
        migrations.AddIndex(
            model_name="tournamentrow",
            index=models.Index(
                fields=["day", "created", "finished", "visibility", "head"], name="order_of_play"
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="place",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.note",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="prizes",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.note",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="remarks",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.note",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="times",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.note",
            ),
        ),
        migrations.AddField(
            model_name="payment",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.tournamentrow",
            ),
        ),
        migrations.AddField(
            model_name="signup",
            name="contact",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.note"
            ),
        ),
        migrations.AddField(
            model_name="signup",
            name="partner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.note",
            ),
        ),
        migrations.AddField(
            model_name="signup",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.note"
            ),
        ),
        migrations.AddField(
            model_name="signup",
            name="team",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.note",
            ),
        ),
        migrations.AddField(
            model_name="signup",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.tournamentrow",
            ),
        ),
        migrations.AddConstraint(
            model_name="payment",
            constraint=models.UniqueConstraint(fields=("tournament", "payer"), name="pays_once"),
        ),
        migrations.RunSQL(
            "UPDATE games_key SET role = 4 WHERE role = 3",
            "UPDATE games_key SET role = role - 1 WHERE role > 2",
        ),
    ]
