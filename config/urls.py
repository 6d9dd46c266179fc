"""Every route. Each subpackage of `games` lists its own."""

from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import JavaScriptCatalog, set_language

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("games.access.urls")),
    path("", include("games.people.urls")),
    path("language", set_language, name="set_language"),
    path("catalog.js", JavaScriptCatalog.as_view(packages=["games"]), name="javascript-catalog"),
]
