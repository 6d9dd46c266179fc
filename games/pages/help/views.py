"""The players' page and the organiser's, for anyone."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import host
from games.pages.help import manual
from games.store.access import keys
from games.store.access.roles import Role


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    is_at_the_desk = keys.holder_of(request).role >= Role.HELPER
    subject = _organisers_page() if is_at_the_desk else manual.PLAYERS
    return page(request, manual.in_language(subject, get_language()))


@require_safe
def page(request: HttpRequest, name: str) -> HttpResponse:
    if name not in manual.PAGES:
        raise Http404
    shown, _dot, language = name.partition(".")
    labels = {manual.PLAYERS: _("For players"), _organisers_page(): _("For the organiser")}
    tabs = [
        (manual.in_language(subject, get_language()), label, subject == shown)
        for subject, label in labels.items()
    ]
    context = {"text": manual.html(name), "written_in": language or "en", "tabs": tabs}
    return render(request, "help/page.html", context)


@require_safe
def picture(request: HttpRequest, name: str) -> HttpResponse:
    # Found in the listing, since on Windows a name such as con.jpg opens a device in any folder.
    for file in (manual.folder() / manual.FIRST_EVENING).glob("*.jpg"):
        if file.stem == name:
            return HttpResponse(file.read_bytes(), content_type="image/jpeg")
    raise Http404


def _organisers_page() -> str:
    return manual.FIRST_EVENING if host.current().has_other_phones else manual.ONE_PHONE
