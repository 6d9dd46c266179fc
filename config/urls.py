"""Every route. Each folder of `games/pages` lists its own."""

from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import JavaScriptCatalog, set_language

from games.pages.common import errors, health

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("games.pages.api.urls")),  # first, since most requests are entries
    path("", include("games.pages.table.urls")),
    path("", include("games.pages.club.urls")),
    path("", include("games.pages.computer.urls")),
    path("", include("games.pages.desk.urls")),
    path("", include("games.pages.hall.urls")),
    path("", include("games.pages.careers.urls")),
    path("", include("games.pages.past.urls")),
    path("", include("games.pages.notice.urls")),
    path("", include("games.pages.sign_up.urls")),
    path("", include("games.pages.sharing.urls")),
    path("", include("games.pages.seating.urls")),
    path("", include("games.pages.referee.urls")),
    path("", include("games.pages.playout.urls")),
    path("", include("games.pages.help.urls")),
    path("health", health.health, name="health"),
    path("language", set_language, name="set_language"),
    path("catalog.js", JavaScriptCatalog.as_view(packages=["games"]), name="javascript-catalog"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
