"""The answer to a sender who has not seen the game as it is."""

from datetime import UTC, datetime
from http import HTTPStatus

from django.utils.translation import gettext as _
from rest_framework.response import Response

from games.reports.games.seen import SeenGame


def conflict(reading: SeenGame, after: int, *, id_reused: bool = False) -> Response:
    if id_reused:
        code, detail = "id_reused", _("That id was already used for another entry.")
    else:
        code, detail = "out_of_step", _("The game has changed since that entry was made.")
    missed, now = reading.sent[after:], datetime.now(UTC)
    answer = {
        "code": code,
        "detail": detail,
        "state": reading.state(),
        "missed": [sent.entry for sent in missed],
        "ages": [sent.age(now) for sent in missed],
    }
    return Response(answer, HTTPStatus.CONFLICT)
