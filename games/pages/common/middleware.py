"""What every request and response passes through: the size limit, policy headers, compression."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from games.pages.common import errors, size_limits

View = Callable[[HttpRequest], HttpResponseBase]

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
ONE_PACKET = 1400

_TEXT = ("text/", "application/json", "application/vnd.oai.openapi", "image/svg+xml")


def size_limit(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if int(request.META.get("CONTENT_LENGTH") or 0) > size_limits.largest_body(request):
            return errors.too_large(request)
        return view(request)

    return middleware


def policy_headers(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = view(request)
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        # A page depends on who asks, and a score must never come from a cache.
        response.setdefault("Cache-Control", "private, no-cache")
        # For a club's website. With "*", a browser hands it no answer that a cookie opened.
        if request.method in ("GET", "HEAD") and request.path_info.startswith("/api/v1/"):
            response["Access-Control-Allow-Origin"] = "*"
        return response

    return middleware


def compress(view: View) -> View:
    """Gzip for text, since the bar's wifi is the slowest part of a request."""
    gzip = GZipMiddleware(view)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Gzip marks an ETag as weak, and WhiteNoise would then never answer "not modified".
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        response = view(request)
        if isinstance(response, HttpResponse) and response.content:
            response["Content-Length"] = len(response.content)
        is_text = response.get("Content-Type", "").startswith(_TEXT)
        is_long = int(response.get("Content-Length", "0")) > ONE_PACKET
        if not is_text or not is_long or response.has_header("Content-Range"):
            return response
        return gzip.process_response(request, response)

    return middleware
