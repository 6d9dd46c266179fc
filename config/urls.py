"""Every route. Each subpackage of `games` lists its own."""

from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import JavaScriptCatalog, set_language

from games.site import errors, views

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("games.api.urls")),  # first, since most requests are entries
    path("", include("games.tables.urls")),
    path("", include("games.access.urls")),
    path("", include("games.people.urls")),
    path("", include("games.backups.urls")),
    path("", include("games.exports.urls")),
    path("", include("games.desk.urls")),
    path("", include("games.hall.urls")),
    path("", include("games.seating.urls")),
    path("", include("games.refereeing.urls")),
    path("health", views.health, name="health"),
    path("language", set_language, name="set_language"),
    path("catalog.js", JavaScriptCatalog.as_view(packages=["games"]), name="javascript-catalog"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
