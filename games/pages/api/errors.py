"""Every failure of the API has one shape: a `code` for programs and a `detail` for people."""

from http import HTTPStatus
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.response import Response

from games.reports.tournaments.objections import explain
from games.store.access.throttle import TooManyAttemptsError
from games.store.recording import RefereeNeededError
from games.words.refusals import refusal_text
from games.words.seat_names import SeatNames
from scoring.refusal import INVALID, Refusal
from scoring.tournament.objection import Objection


class ApiError(Exception):
    def __init__(self, status: HTTPStatus, code: str, detail: str) -> None:
        self.status, self.code, self.detail = status, code, detail


def refused(refusal: Refusal, seat_names: SeatNames | None = None) -> ApiError:
    malformed = refusal.code == INVALID
    status = HTTPStatus.BAD_REQUEST if malformed else HTTPStatus.UNPROCESSABLE_ENTITY
    return ApiError(status, refusal.code, refusal_text(refusal, seat_names))


def handle(exception: Exception, context: dict[str, Any]) -> Response | None:
    """None leaves the exception to Django, which knows a full disk from a fault of ours."""
    error = as_api_error(exception)
    if error is None:
        return None
    response = Response({"code": error.code, "detail": error.detail}, status=error.status)
    if error.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if isinstance(exception, TooManyAttemptsError):
        response["Retry-After"] = exception.seconds
    return response


def as_api_error(exception: Exception) -> ApiError | None:
    match exception:
        case ApiError():
            return exception
        case Refusal():
            return refused(exception)
        case ValidationError():
            return ApiError(HTTPStatus.BAD_REQUEST, INVALID, " ".join(exception.messages))
        case ObjectDoesNotExist() | Http404():
            # The words of any other 404, so that none tells a private thing from a missing one.
            detail = _("Check the address, or scan the code again.")
            return ApiError(HTTPStatus.NOT_FOUND, "not_found", detail)
        case RefereeNeededError():
            detail = _("Only the referee can make or correct a ruling.")
            return ApiError(HTTPStatus.FORBIDDEN, "referee_needed", detail)
        case Objection():
            return ApiError(HTTPStatus.FORBIDDEN, "referee_needed", explain(exception))
        case TooManyAttemptsError():
            return ApiError(HTTPStatus.TOO_MANY_REQUESTS, "too_many", str(exception))
        case exceptions.ParseError():
            return ApiError(HTTPStatus.BAD_REQUEST, INVALID, str(exception.detail))
        case exceptions.APIException():
            status = HTTPStatus(exception.status_code)
            return ApiError(status, exception.default_code, str(exception.detail))
    return None
