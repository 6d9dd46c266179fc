"""What the feeds of a tournament's public pages share."""

import re
from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec
from uuid import UUID

from django.http import Http404
from django.utils.translation import get_language

from games.reports.tournaments.board import Board

P = ParamSpec("P")

INTERVAL = 0.8  # With the drawing itself, a change shows within a second.


def anyone(secret: str | None, topic: UUID) -> str:
    return "public"


def number(part: str) -> int:
    """The round, entrant or card that a screen names. Raises Http404."""
    if not re.fullmatch(r"[1-9][0-9]{0,8}", part):
        raise Http404
    return int(part)


def cached_on_board(
    draw: Callable[Concatenate[Board, P], str],
) -> Callable[Concatenate[Board, P], str]:
    """For each board and language: every phone that opens a page wakes its feed."""

    def drawn(board: Board, /, *args: P.args, **kwargs: P.kwargs) -> str:
        key: Hashable = draw, get_language(), args, *kwargs.items()
        if key not in board.drawn:
            board.drawn[key] = draw(board, *args, **kwargs)
        return board.drawn[key]

    return drawn
