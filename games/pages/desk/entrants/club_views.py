"""Saying which club each entrant plays for, all on one page."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.pages.common.guards import desk_only
from games.pages.common.name_fields import NameField
from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import DecisionForm, page
from games.pages.desk.desk import Desk
from games.store.people.text import fold
from games.store.tournaments import clubs
from scoring.tournament.events import Event
from scoring.tournament.state import Tournament


class ClubsForm(DecisionForm):
    action = "clubs"

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        super().__init__(request, desk)
        club_of = clubs.of_entrants(desk.tournament)
        self.known = sorted(set().union(*club_of.values()), key=fold)
        for entrant in sorted(club_of, key=lambda one: fold(str(desk.names[one]))):
            own = sorted(club_of[entrant])
            mixed = _("Their clubs differ: %(clubs)s. Say which they play for.")
            self.fields[f"club_{entrant}"] = NameField(
                label=str(desk.names[entrant]),
                required=False,
                initial=own[0] if len(own) == 1 else "",
                help_text=mixed % {"clubs": ", ".join(own)} if len(own) > 1 else "",
                widget=forms.TextInput({"list": "known-clubs"}),
            )

    def rests_on(self, desk: Desk) -> list[Fact]:
        listed = [(one, sorted(own)) for one, own in clubs.of_entrants(desk.tournament).items()]
        return [Fact(("clubs", listed), _("The entrants or their clubs have changed."))]

    def decide(self, tournament: Tournament) -> list[Event]:
        typed = {name: self.cleaned_data[name] for name in self.changed_data}
        names = {int(name.removeprefix("club_")): club for name, club in typed.items()}
        return clubs.assign(tournament, names)


@require_http_methods(["GET", "POST"])
@desk_only
def entrants_clubs(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    form = ClubsForm(request, desk)
    if form.save():
        messages.success(request, _("The list of entrants is saved."))
        return redirect("desk:entrants", desk.id)
    return page(request, "desk/clubs.html", {"desk": desk, "form": form}, [form])
