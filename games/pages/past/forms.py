"""What the organiser says of a finished tournament: its name and day, and who came where."""

from collections import Counter
from datetime import date
from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.files.rosters import places
from games.files.rosters.roster import RosterEntrant
from games.pages.common.name_fields import NameField
from games.pages.desk.desk import Desk
from games.pages.desk.entrants.entry_list import ListForm
from games.pages.desk.entrants.list_people import ListedPeople
from games.pages.desk.setup.days_form import DayField
from games.store.people import joins
from games.store.people.names import names_of
from games.store.tournaments import past, seasons
from games.store.tournaments.models import Season, TournamentRow, Visibility
from scoring.tournament.entrants import Newcomer
from scoring.tournament.plan import MOST_ENTRANTS


class AboutForm(forms.Form):
    """With a desk it corrects that tournament, and has a field for each of its places."""

    name = NameField(label=_("Name of the tournament"))
    day = DayField(label=_("Day"))
    size = forms.TypedChoiceField(
        label=_("Who played"),
        choices={2: _("Pairs"), 1: _("Single players")},
        coerce=int,
        initial=2,
        widget=forms.RadioSelect,
    )
    season = forms.ModelChoiceField(
        Season.objects.select_related("name"),
        label=_("Season"),
        required=False,
        empty_label=pgettext_lazy("season", "None"),
    )
    new_season = NameField(label=_("Or start a season called"), required=False)
    hidden = forms.BooleanField(
        label=_("Hide the tournament"),
        required=False,
        help_text=_("It then counts for nothing, and only the club's officials see it."),
    )
    replaces = forms.BooleanField(label=_("This list replaces all the places"), required=False)

    def __init__(self, request: HttpRequest, desk: Desk | None) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.desk = desk
        self.places: dict[int, forms.BoundField] = {}
        for name in ("size",) if desk else ("replaces", "hidden"):
            del self.fields[name]
        if desk:
            self.initial = {
                "name": str(desk.row),
                "day": desk.row.day,
                "season": desk.row.season_id,
                "hidden": desk.row.visibility == Visibility.HIDDEN,
            }
            for one in desk.tournament.places:
                self._add_place(desk, one.entrant, one.place)

    def stored_fields(self) -> list[forms.BoundField]:
        """Those that open with a stored value, which a colleague may change meanwhile."""
        return [*(self[name] for name in self.initial), *self.places.values()]

    def _add_place(self, desk: Desk, entrant: int, place: int) -> None:
        name, field = desk.names[entrant], f"place-{entrant}"
        label = ": ".join(filter(None, [name.team, name.full]))
        self.fields[field] = forms.IntegerField(
            label=label, initial=place, required=False, min_value=1, max_value=MOST_ENTRANTS
        )
        self.places[entrant] = self[field]

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day > timezone.localdate():
            raise ValidationError(_("This day is still to come."))
        return day

    @property
    def entrant_size(self) -> int:
        if self.desk:
            return self.desk.tournament.plan.entrant_size
        return 1 if self["size"].data == "1" else 2

    def staying(self) -> dict[int, int]:
        """The places of the listed entrants that keep one."""
        if self.cleaned_data.get("replaces"):
            return {}
        typed = {
            entrant: self.cleaned_data.get(field.name) for entrant, field in self.places.items()
        }
        return {entrant: place for entrant, place in typed.items() if place}

    def sides(self) -> list[set[int]]:
        """The members of each entrant that stays."""
        joined, listed = joins.current(), self.desk.tournament.entrants if self.desk else {}
        return [set(joined.of(listed[entrant].players)) for entrant in self.staying()]

    def check_not_there(self) -> None:
        """Added twice, it would give its title twice."""
        same = TournamentRow.objects.kept().filter(day=self.cleaned_data["day"])
        others = (same.exclude(pk=self.desk.id) if self.desk else same).select_related("name")
        if self.cleaned_data["name"].casefold() in (str(row).casefold() for row in others):
            raise ValidationError(_("A tournament with this name and day is here already."))

    def save(self, people: ListedPeople, *, actor: str) -> UUID:
        """Call it under the lock. Raises ValidationError."""
        self.check_not_there()
        added = [(newcomer, line.place or 1) for newcomer, line in people.keep(is_old=True)]
        self._check_places(added)
        typed = self.cleaned_data
        season = seasons.create(typed["new_season"]) if typed["new_season"] else typed["season"]
        shown = Visibility.HIDDEN if typed.get("hidden") else Visibility.PUBLIC
        heading = past.Heading(typed["name"], typed["day"], season, shown)
        if not self.desk:
            return past.add(heading, self.entrant_size, added, actor=actor)
        past.correct(self.desk.row, heading, self.staying(), added, actor=actor)
        return self.desk.id

    def _check_places(self, added: list[tuple[Newcomer, int]]) -> None:
        every = [*self.staying().values(), *(place for _newcomer, place in added)]
        if 1 not in every:
            raise ValidationError(_("Somebody must have first place."))
        if len(every) > MOST_ENTRANTS:
            limit = _("The list is too long: the limit is %(limit)d entrants.")
            raise ValidationError(limit, params={"limit": MOST_ENTRANTS})
        sides = [*self.sides(), *(newcomer.players for newcomer, _place in added)]
        [(person, times)] = Counter(one for side in sides for one in side).most_common(1)
        if times > 1:
            twice = _("%(name)s is on the list twice.")
            raise ValidationError(twice, params={"name": names_of([person])[person]})


class PlacesForm(ListForm):
    has_places = True

    def __init__(self, request: HttpRequest, about: AboutForm) -> None:
        super().__init__(request, about.entrant_size)
        self.about = about
        self.follows_the_order = False

    def clean(self) -> dict[str, Any]:
        """A correction may need no list."""
        has_a_list = self.data.get("text", "").strip() or self.data.get("carried") or self.files
        if self.about.desk and not has_a_list and not self.about["replaces"].data:
            return {"entrants": []}
        return super().clean()

    def as_kept(self, found: list[RosterEntrant]) -> list[RosterEntrant]:
        if self.about.desk and not self.about["replaces"].data:
            return places.of_a_part(found)
        self.follows_the_order = found[0].place is None
        return places.of_a_whole_list(found)
