"""The organiser's page for a season: its name, how it is counted, and deleting an empty one."""

import re

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from games.pages.common import stale_fields, stale_forms
from games.pages.common.guards import organiser_only
from games.pages.common.name_fields import NameField
from games.pages.common.stale_forms import Fact
from games.store.access import keys
from games.store.log import locks
from games.store.tournaments import seasons
from games.store.tournaments.models import Season
from games.words.seasons import scale_of

MOST_TOURNAMENTS = 365
_POINTS = re.compile(r"[0-9]{1,4}")


class SeasonForm(forms.Form):
    name = NameField(label=_("Name of the season"))
    points = forms.CharField(
        label=_("Points by place"),
        required=False,
        max_length=1000,
        help_text=_(
            "From first place down, such as 25, 18, 15, 10, 1. Later places earn the last number. "
            "Leave it empty for one point to last place, and one more to each place above it."
        ),
    )
    best = forms.IntegerField(
        label=_("Results that count for each player"),
        required=False,
        min_value=1,
        max_value=MOST_TOURNAMENTS,
        help_text=_("Leave it empty to count them all."),
    )
    least = forms.IntegerField(
        label=_("Tournaments needed for a place"),
        required=False,
        min_value=1,
        max_value=MOST_TOURNAMENTS,
        help_text=_("Whoever has played fewer is listed last, without a place."),
    )

    def __init__(self, data: QueryDict | None, season: Season) -> None:
        counting = {"points": scale_of(season), "best": season.best, "least": season.least}
        super().__init__(data, initial={"name": str(season), **counting})
        self.season = season

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if "name" in self.changed_data and seasons.called(name) not in (None, self.season):
            raise ValidationError(_("Another season has this name."))
        return name

    def clean_points(self) -> list[int]:
        typed = re.findall(r"[^\s,;]+", self.cleaned_data["points"])
        if odd := next((word for word in typed if not _POINTS.fullmatch(word)), None):
            message = _("“%(word)s” is not a whole number from 0 to 9999.")
            raise ValidationError(message, params={"word": odd})
        points = list(map(int, typed))
        if points != sorted(points, reverse=True):
            raise ValidationError(_("No place can earn more than the place above it."))
        return points


@require_http_methods(["GET", "POST"])
@organiser_only
def edit(request: HttpRequest, season_id: int) -> HttpResponse:
    def facts() -> list[Fact]:
        return stale_fields.facts_of(SeasonForm(None, Season.objects.get(pk=season_id)))

    def save() -> str | None:
        if not form.is_valid():
            return None
        seasons.change(season, **form.cleaned_data)
        return "saved"

    if request.POST.get("do") == "delete":
        return _delete(request, season_id)
    season = get_object_or_404(Season, pk=season_id)
    form = SeasonForm(request.POST or None, season)
    try:
        if form.is_bound and stale_forms.once(request, keys.LOCK, facts, save):
            return redirect("hall:season", season_id)
    except stale_forms.ChangedError as changed:
        stale_fields.catch_up(request, form)
        form.add_error(None, changed)
    context = {"season": season, "form": form, "is_empty": seasons.is_empty(season)}
    context["etag"] = stale_forms.etag(stale_fields.facts_of(form))
    return render(request, "club/season.html", context, status=422 if form.errors else 200)


def _delete(request: HttpRequest, season_id: int) -> HttpResponse:
    with locks.writing(keys.LOCK):
        if season := Season.objects.select_for_update().filter(pk=season_id).first():
            if not seasons.is_empty(season):
                messages.warning(request, _("A tournament is in this season, so it stays."))
                return redirect("club:season", season_id)
            seasons.delete(season)
    messages.success(request, _("The season is deleted."))
    return redirect("hall:tournaments")
